import {setImmediate} from 'node:timers/promises';
import {type Clock, sleep} from '../core/clock.js';
import {IllegalArgumentException, refusalOf, refuse} from '../core/errors.js';
import type {BotLevel} from '../core/levels.js';
import {itemAt} from '../core/lists.js';
import {winnersOf} from '../core/standing.js';
import type {StoryLine} from '../core/story.js';
import type {Change, Journal} from './journal.js';
import type {Log, Move, ReadonlyLog} from './log.js';
import {type BotAction, jumpsIn, nextBotAction, peopleWhoMayJump} from './pacing.js';
import type {Seat} from './setup.js';

export interface TableOptions {
	readonly clock: Clock;
	/** The pause before a bot's move, in milliseconds. */
	readonly pace: number;
	/** Nobody races: whoever could jump in is asked, and the game waits for the answer. */
	readonly isTurnByTurn?: boolean | undefined;
	/** A move, an undo or a redo has been made and saved. */
	readonly onPlay: (lines: readonly StoryLine[]) => void;
	readonly onTip: () => void;
	/** Told if a bot fails, since nobody is waiting for its move who could be. */
	readonly onError: (error: unknown) => void;
}

/** Enough to say who overtook a move that is a few seconds late. */
const MOVERS_KEPT = 16;

/** One game in play. It checks a move, saves it, then tells of it, and runs the bots. */
export class Table {
	readonly #log: Log;
	readonly #journal: Journal | undefined;
	readonly #options: TableOptions;
	#version = 0;
	/** The version after the last change that was more than a call, and its time. */
	#step = {version: 0, time: 0};
	/** For the last few versions, the seat whose move led to it. */
	#movers: (number | undefined)[] = [];
	#declined: number[] = [];
	#action: BotAction | undefined;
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
		this.#step.time = options.clock.now();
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

	/** Like `version`, but a call leaves it as it is. */
	get step(): number {
		return this.#step.version;
	}

	/** The seat whose move made this version. */
	get lastMover(): number | undefined {
		return this.#movers.at(-1);
	}

	/** Turn by turn: the person's seat that is to say whether it jumps in, or else whether a bot is about to. */
	get jumper(): number | 'bot' | undefined {
		if (!this.#options.isTurnByTurn) return undefined;
		const asked = peopleWhoMayJump(this.#log).find(seat => !this.#declined.includes(seat));
		return asked ?? (this.#action?.move === undefined ? undefined : 'bot');
	}

	/** The last one asked for in this position. */
	get tip(): {readonly id: number; readonly move: string} | undefined {
		return this.#tip;
	}

	/** `version` is the one that the player was looking at. A refusal throws, and changes nothing. */
	move(seat: number, move: string, version: number): void {
		const log = this.#log;
		const {calls} = log.setup.game;
		const isCall = calls?.includes(move) ?? false;
		if (version !== this.#version) this.#expectStillGood(seat, move, version);
		// The game knows only the names that it began with, so whose turn it is gets said here.
		if (
			log.standing.outcome ||
			(!isCall && seat !== log.standing.turn && jumpsIn(log.view(seat), calls).length === 0)
		) {
			log.expectTurn(seat);
		}
		this.#append({type: 'move', seat, events: log.decide(seat, move)}, log.seats, isCall);
	}

	/** Turn by turn, lets the game go on without this seat jumping in. */
	decline(seat: number): void {
		if (this.jumper !== seat) refuse('Nobody was asked to jump in.');
		this.#declined.push(seat);
		this.#promptBot();
	}

	/** Deals somebody in, at a new last seat. */
	join(holder: Seat): void {
		const {seats} = this.#log;
		this.#append({type: 'join', seat: seats.length, events: this.#log.decideSeating(holder)}, [...seats, holder]);
	}

	leave(seat: number): void {
		const {seats} = this.#log;
		const empty = {id: `gone-${seat}`, name: itemAt(seats, seat).name, isGone: true};
		this.#append({type: 'leave', seat, events: this.#log.decideSeating({seat})}, seats.with(seat, empty));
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

	/** A move that is late still counts if only calls came between, and it is as legal as it was. */
	#expectStillGood(seat: number, move: string, version: number): void {
		const log = this.#log;
		const missed = this.#version - version;
		if (missed > 0 && version >= this.#step.version && !refusalOf(() => log.decide(seat, move))) return;
		const rival = missed > 0 ? this.#movers.slice(-missed).find(mover => mover !== seat) : undefined;
		refuse(rival === undefined ? 'The game moved on. Look again.' : `${log.names[rival]} was quicker.`);
	}

	#append(move: Move, seatsAfter: readonly Seat[], isCall = false): void {
		const log = this.#log;
		log.append(move, seatsAfter);
		this.#commit(move, log.tell(log.length), isCall);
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

	#commit(change: Change, lines: readonly StoryLine[], isCall = false): void {
		this.#save(change);
		this.#version++;
		this.#movers = [...this.#movers.slice(1 - MOVERS_KEPT), change.type === 'move' ? change.seat : undefined];
		if (!isCall) {
			this.#step = {version: this.#version, time: this.#options.clock.now()};
			this.#declined = [];
		}
		this.#tip = undefined;
		this.#position.abort();
		this.#position = new AbortController();
		this.#promptBot();
		this.#options.onPlay(lines);
	}

	#promptBot(): void {
		this.#botTurn?.abort();
		this.#botTurn = undefined;
		this.#action = undefined;
		if (!this.#isRunning || this.jumper !== undefined) return;
		this.#action = nextBotAction(this.#log, this.#options.isTurnByTurn ?? false);
		if (!this.#action) return;
		this.#botTurn = new AbortController();
		const {signal} = this.#botTurn;
		this.#playBot(this.#action, signal).catch((error: unknown) => {
			if (!signal.aborted) this.#options.onError(error);
		});
	}

	async #playBot({seat, level, paces, move: reaction}: BotAction, signal: AbortSignal): Promise<void> {
		const {clock, pace} = this.#options;
		const log = this.#log;
		// A call does not start a race afresh.
		const due = Math.max(clock.now() + pace, this.#step.time + pace * paces);
		// The move before this one is drawn first.
		await setImmediate(undefined, {signal});
		const move = reaction ?? (await log.setup.game.think(level, log.view(seat), log.random('bot'), signal));
		if (pace > 0) await sleep(clock, Math.min(pace * paces, due - clock.now()), signal);
		if (!signal.aborted) this.move(seat, move, this.#version);
	}
}
