import {setImmediate, setTimeout} from 'node:timers/promises';
import {IllegalArgumentException} from '../core/errors.js';
import type {BotLevel} from '../core/levels.js';
import {itemAt} from '../core/lists.js';
import {Publisher} from '../core/publisher.js';
import type {Change, Journal} from './journal.js';
import type {Log} from './log.js';

export interface TableOptions {
	/** The pause before a bot's move, in milliseconds. */
	readonly pace: number;
	/** Told if a bot fails, since nobody is waiting for its move who could be. */
	readonly onError: (error: unknown) => void;
}

/** What clients may ask of the log. Changes go through the table. */
export type ReadonlyLog = Pick<
	Log,
	'setup' | 'length' | 'standing' | 'view' | 'tell' | 'tellRewind' | 'lastLines' | 'undoLength' | 'redoLength'
>;

/** How much longer bots pause between rounds when people only watch. */
const INTERVAL_PACES = 6;

/** One game in play, for every kind of client. It checks a move, saves it, then publishes it, and runs the bots. */
export class Table extends Publisher {
	readonly #log: Log;
	readonly #journal: Journal | undefined;
	readonly #options: TableOptions;
	readonly #standIns = new Set<number>();
	#version = 0;
	#isRunning = false;
	/** Aborted whenever the position changes, which drops whatever was being thought about it. */
	#position = new AbortController();
	/** Aborted also when the seat to move changes hands. */
	#botTurn: AbortController | undefined;

	/** The bots wait for `run()`. */
	constructor(log: Log, options: TableOptions, journal?: Journal) {
		super();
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

	/** The level of the bot that moves for a seat now, as its own or as a stand-in. */
	botAt(seat: number): BotLevel | undefined {
		return itemAt(this.#log.setup.players, seat).bot ?? (this.#standIns.has(seat) ? 'normal' : undefined);
	}

	/** The move of a bot that waits for `proceed()`, so that people can read the end of a round. */
	get heldMove(): string | undefined {
		const {turn} = this.#log.standing;
		if (turn === undefined || !this.botAt(turn)) return undefined;
		return this.#log.setup.players.some((_, seat) => !this.botAt(seat)) ? this.#interval : undefined;
	}

	/** `version` is the one that the player was looking at. A refusal throws, and changes nothing. */
	move(seat: number, move: string, version: number): void {
		this.#log.expectTurn(seat);
		if (version !== this.#version) throw new IllegalArgumentException('The game moved on. Look again.');
		const events = this.#log.decide(move);
		this.#log.append({seat, events});
		this.#commit({type: 'move', seat, events});
	}

	proceed(): void {
		const move = this.heldMove;
		const {turn} = this.#log.standing;
		if (move !== undefined && turn !== undefined) this.move(turn, move, this.#version);
	}

	/** Returns to the last decision that a person made. */
	undo(): void {
		this.#rewind('undo', this.#log.undoLength);
	}

	redo(): void {
		this.#rewind('redo', this.#log.redoLength);
	}

	/** What a bot would do in the seat to move; `undefined` if the game has moved on by the time it knows. */
	async advise(seat: number, level: BotLevel): Promise<string | undefined> {
		this.#log.expectTurn(seat);
		const {signal} = this.#position;
		try {
			const move = await this.#log.setup.game.think(level, this.#log.view(seat), this.#log.random('tip'), signal);
			return signal.aborted ? undefined : move;
		} catch (error) {
			if (signal.aborted) return undefined;
			throw error;
		}
	}

	/** Has a normal bot move for a person's seat, or gives the seat back. */
	setStandIn(seat: number, isStoodIn: boolean): void {
		if (this.#standIns.has(seat) === isStoodIn) return;
		if (isStoodIn) this.#standIns.add(seat);
		else this.#standIns.delete(seat);
		this.#promptBot();
		this.publish();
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

	get #interval(): string | undefined {
		return this.#log.setup.game.interval?.(this.#log.view(undefined));
	}

	#rewind(type: 'undo' | 'redo', length: number | undefined): void {
		if (length === undefined) throw new IllegalArgumentException(`There is nothing to ${type}.`);
		this.#log.rewind(length);
		this.#commit({type});
	}

	#commit(change: Change): void {
		const {turn, winner} = this.#log.standing;
		this.#journal?.write({
			...change,
			moves: this.#log.length,
			winner: turn === undefined ? (winner ?? null) : undefined,
		});
		this.#version++;
		this.#position.abort();
		this.#position = new AbortController();
		this.#promptBot();
		this.publish();
	}

	#promptBot(): void {
		this.#botTurn?.abort();
		this.#botTurn = undefined;
		const {turn} = this.#log.standing;
		const level = turn === undefined ? undefined : this.botAt(turn);
		if (!this.#isRunning || turn === undefined || !level || this.heldMove !== undefined) return;
		this.#botTurn = new AbortController();
		const {signal} = this.#botTurn;
		this.#playBot(turn, level, signal).catch((error: unknown) => {
			if (!signal.aborted) this.#options.onError(error);
		});
	}

	async #playBot(seat: number, level: BotLevel, signal: AbortSignal): Promise<void> {
		const pace = this.#options.pace * (this.#interval === undefined ? 1 : INTERVAL_PACES);
		const due = performance.now() + pace;
		// The move before this one is drawn first.
		await setImmediate(undefined, {signal});
		const move = await this.#log.setup.game.think(level, this.#log.view(seat), this.#log.random('bot'), signal);
		if (pace > 0) await setTimeout(Math.max(0, due - performance.now()), undefined, {signal});
		if (!signal.aborted) this.move(seat, move, this.#version);
	}
}
