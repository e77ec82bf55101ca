import {setImmediate} from 'node:timers/promises';
import {isDeepStrictEqual} from 'node:util';
import type {StoryLine} from '../core/story.js';
import {inPlay} from '../core/view.js';
import {type Clock, sleep} from '../utils/clock.js';
import {handicapOf} from './handicap.js';
import type {Log} from './log.js';
import {viewOfferedTo} from './moment.js';
import {type BotAction, MOMENT_PACES, nextBotAction} from './pacing.js';
import type {Seat} from './setup.js';

export interface BotOptions {
	readonly clock: Clock;
	/** The pause before a bot's move, in milliseconds. A function is asked before each. */
	readonly pace: number | (() => number);
	/** Nobody races: whoever could jump in is asked, and the game waits for the answer. */
	readonly isTurnByTurn?: boolean | undefined;
	/** In milliseconds, for the link of a seat's person. Without this, everybody is at the keyboard. */
	readonly roundTripOf?: (holder: Seat) => number;
	/** Told if a bot fails, since nobody is waiting for its move who could be. */
	readonly onError: (error: unknown) => void;
}

/** Has a table's bots think, wait and move, one action at a time. */
export class Bots {
	readonly #log: Log;
	readonly #options: BotOptions;
	readonly #move: (seat: number, move: string) => void;
	/** When people could first see the position. A call does not start a race afresh. */
	#raceBegan = 0;
	/** When the last moment in this race was shown. A catch is one, although it starts no race. */
	#momentBegan: number | undefined;
	#pending: {readonly action: BotAction; readonly stop: AbortController} | undefined;

	constructor(log: Log, options: BotOptions, move: (seat: number, move: string) => void) {
		this.#log = log;
		this.#options = options;
		this.#move = move;
	}

	/** Whether what comes next is a move out of turn. */
	get isAboutToInterrupt(): boolean {
		return this.#pending?.action.move !== undefined;
	}

	startRace(): void {
		this.#raceBegan = this.#options.clock.now();
		this.#momentBegan = undefined;
	}

	/** Has every bot wait longer if one of these lines is a moment. */
	allowFor(lines: readonly StoryLine[]): void {
		if (lines.some(({cue}) => cue?.isMoment)) this.#momentBegan = this.#options.clock.now();
	}

	/** Drops whatever was being thought. */
	stop(): void {
		this.#pending?.stop.abort();
		this.#pending = undefined;
	}

	/** Whether the same bot is still the one to act, after a seat has changed hands. It need not begin again then. */
	get isUndisturbed(): boolean {
		const next = nextBotAction(this.#log, this.#options.isTurnByTurn ?? false);
		return next !== undefined && isDeepStrictEqual(next, this.#pending?.action);
	}

	/** Call after `stop()`, with the position as it is now. */
	prompt(): void {
		const action = nextBotAction(this.#log, this.#options.isTurnByTurn ?? false);
		if (!action) return;
		const stop = new AbortController();
		this.#pending = {action, stop};
		this.#play(action, stop.signal).catch((error: unknown) => {
			if (!stop.signal.aborted) this.#options.onError(error);
		});
	}

	async #play({seat, level, paces, move: reaction}: BotAction, signal: AbortSignal): Promise<void> {
		const {clock, pace: given, roundTripOf = () => 0} = this.#options;
		const pace = typeof given === 'number' ? given : given();
		const log = this.#log;
		const racing = this.#raceBegan + pace * paces;
		const reading =
			this.#momentBegan === undefined ? racing : Math.max(racing, this.#momentBegan + pace) + pace * MOMENT_PACES;
		const due = Math.max(clock.now() + pace, reading) + handicapOf(log, seat, roundTripOf);
		// The move before this one is drawn first.
		await setImmediate(undefined, {signal});
		const move =
			reaction ?? (await log.setup.game.think(level, inPlay(viewOfferedTo(log, seat)), log.random('bot'), signal));
		if (pace > 0) await sleep(clock, due - clock.now(), signal);
		if (!signal.aborted) this.#move(seat, move);
	}
}
