import {range} from '../core/lists.js';
import {sentence} from '../core/story.js';
import {namesOf} from '../table/setup.js';
import type {Table} from '../table/table.js';
import {TurnClock} from './turn-clock.js';

/** How a seat is taken at the moment. */
export type Presence = 'bot' | 'here' | 'away' | 'vacated';

interface SittingOptions {
	readonly clock: number;
	/** How long a seat waits for its player before a bot stands in. */
	readonly graceMs: number;
	readonly announce: (text: string) => void;
	readonly onOver: () => void;
	readonly onError: (error: unknown) => void;
}

/** No one reads more than this of what they missed. */
const MOST_MOVES_RECAPPED = 100;

/** A table in play among people who come and go: it pauses, holds seats, has bots stand in, and runs the clock. */
export class Sitting {
	readonly table: Table;
	readonly #options: SittingOptions;
	readonly #clock: TurnClock;
	readonly #waits = new Map<number, {readonly timer: NodeJS.Timeout; readonly deadline: number}>();
	/** By seat, the number of moves made when a bot stood in. */
	readonly #standIns = new Map<number, number>();
	#isPlaying = false;

	constructor(table: Table, options: SittingOptions) {
		this.table = table;
		this.#options = options;
		const onTimeUp = (seat: number): void =>
			options.announce(`${this.#nameOf(seat)} ran out of time, so a bot made that move.`);
		this.#clock = new TurnClock(table, options.clock, onTimeUp, options.onError);
		let wasOver = this.isOver;
		table.subscribe(() => {
			this.#clock.update(this.#isPlaying);
			if (wasOver || !this.isOver) return;
			wasOver = true;
			options.onOver();
		});
	}

	get isOver(): boolean {
		return this.table.log.standing.turn === undefined;
	}

	get deadline(): number | undefined {
		return this.#clock.deadline;
	}

	/** When a bot will stand in for the player to move, if they are away. */
	get standInTime(): number | undefined {
		const {turn} = this.table.log.standing;
		return turn === undefined ? undefined : this.#waits.get(turn)?.deadline;
	}

	/** What has happened since a bot stood in for the seat, a sentence each. */
	missedBy(seat: number): string[] {
		const {log} = this.table;
		const since = Math.max(this.#standIns.get(seat) ?? log.length, log.length - MOST_MOVES_RECAPPED);
		return range(since + 1, log.length).flatMap(number => log.tell(number, namesOf(log.setup.players)).map(sentence));
	}

	/** Call whenever somebody comes or goes. With no player here, nothing moves and nobody's wait runs out. */
	update(presences: readonly Presence[]): void {
		this.#isPlaying = presences.includes('here');
		for (const [seat, presence] of presences.entries()) {
			if (presence === 'here') this.#standIns.delete(seat);
			this.table.setStandIn(seat, presence === 'vacated' || this.#standIns.has(seat));
			if (presence === 'away' && this.#isPlaying && !this.#standIns.has(seat)) this.#waitFor(seat);
			else this.#stopWaitingFor(seat);
		}
		this.table.run(this.#isPlaying);
		this.#clock.update(this.#isPlaying);
	}

	close(): void {
		for (const seat of this.#waits.keys()) this.#stopWaitingFor(seat);
		this.#clock.update(false);
		this.table.close();
	}

	#waitFor(seat: number): void {
		if (this.#waits.has(seat)) return;
		const standIn = (): void => {
			this.#waits.delete(seat);
			if (this.isOver) return;
			this.#standIns.set(seat, this.table.log.length);
			this.table.setStandIn(seat, true);
			this.#options.announce(`A bot stands in until ${this.#nameOf(seat)} is back.`);
		};
		const {graceMs} = this.#options;
		this.#waits.set(seat, {timer: setTimeout(standIn, graceMs), deadline: Date.now() + graceMs});
	}

	#stopWaitingFor(seat: number): void {
		clearTimeout(this.#waits.get(seat)?.timer);
		this.#waits.delete(seat);
	}

	#nameOf(seat: number): string {
		return this.table.log.setup.players[seat]?.name ?? '';
	}
}
