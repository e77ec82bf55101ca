import {setImmediate} from 'node:timers/promises';
import {type Clock, sleep} from '../core/clock.js';
import {IllegalArgumentException} from '../core/errors.js';
import type {BotLevel} from '../core/levels.js';
import {itemAt} from '../core/lists.js';
import {winnersOf} from '../core/standing.js';
import type {StoryLine} from '../core/story.js';
import type {Change, Journal} from './journal.js';
import type {Log, ReadonlyLog} from './log.js';
import type {Seat} from './setup.js';

export interface TableOptions {
	readonly clock: Clock;
	/** The pause before a bot's move, in milliseconds. */
	readonly pace: number;
	/** A move, an undo or a redo has been made and saved. */
	readonly onPlay: (lines: readonly StoryLine[]) => void;
	readonly onTip: () => void;
	/** Told if a bot fails, since nobody is waiting for its move who could be. */
	readonly onError: (error: unknown) => void;
}

/** How much longer bots pause between rounds when people only watch. */
const INTERVAL_PACES = 6;

/** One game in play. It checks a move, saves it, then tells of it, and runs the bots. */
export class Table {
	readonly #log: Log;
	readonly #journal: Journal | undefined;
	readonly #options: TableOptions;
	#version = 0;
	#isRunning = false;
	#tips = 0;
	#tip: {readonly id: number; readonly move: string} | undefined;
	/** Aborted whenever the position changes, which drops whatever was being thought about it. */
	#position = new AbortController();
	/** Aborted also when a seat changes hands. */
	#botTurn: AbortController | undefined;

	/** The bots wait for `run()`. */
	constructor(log: Log, options: TableOptions, journal?: Journal) {
		this.#log = log;
		this.#options = options;
		this.#journal = journal;
	}

	get log(): ReadonlyLog {
		return this.#log;
	}

	get journal(): Pick<Journal, 'reference' | 'problem'> | undefined {
		return this.#journal;
	}

	/** Goes up with every move, undo and redo. */
	get version(): number {
		return this.#version;
	}

	/** The last one asked for in this position. */
	get tip(): {readonly id: number; readonly move: string} | undefined {
		return this.#tip;
	}

	/** `version` is the one that the player was looking at. A refusal throws, and changes nothing. */
	move(seat: number, move: string, version: number): void {
		const log = this.#log;
		log.expectMayAct(seat);
		if (version !== this.#version) throw new IllegalArgumentException('The game moved on. Look again.');
		const events = log.decide(seat, move);
		log.append({seat, events});
		this.#commit({type: 'move', seat, events}, log.tell(log.length));
	}

	/** Between rounds, begins the next. */
	proceed(): void {
		const {turn, interval} = this.#log.standing;
		if (interval !== undefined) this.move(turn, interval, this.#version);
	}

	reseat(seat: number, holder: Seat): void {
		this.#log.reseat(this.#log.seats.with(seat, holder));
		this.#save({type: 'seats'});
		this.#promptBot();
	}

	/** Returns to the last decision that a person made. */
	undo(): void {
		this.#rewind('undo', this.#log.undoLength);
	}

	redo(): void {
		this.#rewind('redo', this.#log.redoLength);
	}

	askForTip(): void {
		const {turn, interval, outcome} = this.#log.standing;
		if (outcome || interval !== undefined || itemAt(this.#log.seats, turn).bot) {
			throw new IllegalArgumentException('A tip is for your own turn.');
		}
		const show = (move: string | undefined): void => {
			if (move === undefined) return;
			this.#tip = {id: ++this.#tips, move};
			this.#options.onTip();
		};
		this.advise(turn, 'hard').then(show).catch(this.#options.onError);
	}

	/** What a bot would do in the seat to move; `undefined` if the game has moved on by the time it knows. */
	async advise(seat: number, level: BotLevel): Promise<string | undefined> {
		this.#log.expectMayAct(seat);
		const {signal} = this.#position;
		try {
			const move = await this.#log.setup.game.think(level, this.#log.view(seat), this.#log.random('tip'), signal);
			return signal.aborted ? undefined : move;
		} catch (error) {
			if (signal.aborted) return undefined;
			throw error;
		}
	}

	/** Lets the bots move, or has them wait. */
	run(isRunning = true): this {
		if (this.#isRunning === isRunning) return this;
		this.#isRunning = isRunning;
		this.#promptBot();
		return this;
	}

	close(): void {
		this.run(false);
		this.#position.abort();
		this.#journal?.close();
	}

	#rewind(type: 'undo' | 'redo', length: number | undefined): void {
		if (length === undefined) throw new IllegalArgumentException(`There is nothing to ${type}.`);
		const log = this.#log;
		const from = log.length;
		log.rewind(length);
		this.#commit({type}, [...log.tellRewind(length), ...log.linesBetween(from, length)]);
	}

	#save(change: Change): void {
		const {length, seats, setup, standing} = this.#log;
		const {outcome} = standing;
		this.#journal?.write({
			...change,
			moves: length,
			players: seats === setup.players ? undefined : seats,
			winner: outcome && (winnersOf(outcome)[0] ?? null),
			places: outcome,
		});
	}

	#commit(change: Change, lines: readonly StoryLine[]): void {
		this.#save(change);
		this.#version++;
		this.#tip = undefined;
		this.#position.abort();
		this.#position = new AbortController();
		this.#promptBot();
		this.#options.onPlay(lines);
	}

	#promptBot(): void {
		this.#botTurn?.abort();
		this.#botTurn = undefined;
		const {standing, seats} = this.#log;
		if (!this.#isRunning || standing.outcome) return;
		const level = itemAt(seats, standing.turn).bot;
		// People read the end of a round for as long as they like.
		if (!level || (standing.interval !== undefined && seats.some(({bot}) => !bot))) return;
		this.#botTurn = new AbortController();
		const {signal} = this.#botTurn;
		this.#playBot(standing.turn, level, signal).catch((error: unknown) => {
			if (!signal.aborted) this.#options.onError(error);
		});
	}

	async #playBot(seat: number, level: BotLevel, signal: AbortSignal): Promise<void> {
		const {clock} = this.#options;
		const pace = this.#options.pace * (this.#log.standing.interval === undefined ? 1 : INTERVAL_PACES);
		const due = clock.now() + pace;
		// The move before this one is drawn first.
		await setImmediate(undefined, {signal});
		const move = await this.#log.setup.game.think(level, this.#log.view(seat), this.#log.random('bot'), signal);
		if (pace > 0) await sleep(clock, Math.min(pace, due - clock.now()), signal);
		if (!signal.aborted) this.move(seat, move, this.#version);
	}
}
