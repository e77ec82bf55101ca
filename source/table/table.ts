import type {Advice} from '../core/coach.js';
import {fail} from '../core/errors.js';
import type {Level} from '../core/levels.js';
import type {StoryLine} from '../core/story.js';
import {inPlay} from '../core/view.js';
import {type Message, msg} from '../messages/message.js';
import {itemAt} from '../utils/lists.js';
import {type BotOptions, Bots} from './bots.js';
import {handicapOf} from './handicap.js';
import {type Change, type Journal, winnerEntryOf} from './journal.js';
import type {Log, Move, ReadonlyLog} from './log.js';
import {viewOfferedTo} from './moment.js';
import {jumpsIn, peopleWhoMayJump} from './pacing.js';
import type {Seat} from './setup.js';
import {Versions} from './versions.js';

interface TableOptions extends BotOptions {
	/** A move, an undo or a redo has been made and saved. */
	readonly onPlay: (lines: readonly StoryLine[]) => void;
	readonly onTip: () => void;
}

/** `id` differs each time that one is asked for. */
export interface Tip extends Advice {
	readonly id: number;
}

/** One game in play. It checks a move, saves it, then tells of it, and runs the bots. */
export class Table {
	readonly #log: Log;
	readonly #journal: Journal | undefined;
	readonly #options: TableOptions;
	readonly #versions = new Versions();
	readonly #bots: Bots;
	/** Turn by turn, the seats that have chosen not to jump in here. */
	#declined: number[] = [];
	#isRunning = false;
	#tips = 0;
	#tip: Tip | undefined;
	/** Aborted whenever the position changes, which drops whatever was being thought about it. */
	#position = new AbortController();

	/** The bots wait for `run()`. */
	constructor(log: Log, options: TableOptions, journal?: Journal) {
		this.#log = log;
		this.#options = options;
		this.#journal = journal;
		this.#bots = new Bots(log, options, (seat, move) => this.move(seat, move, this.version));
	}

	get log(): ReadonlyLog {
		return this.#log;
	}

	get journal(): Pick<Journal, 'reference' | 'problem'> | undefined {
		return this.#journal;
	}

	/** Goes up with every move, undo and redo. */
	get version(): number {
		return this.#versions.current;
	}

	/** Like `version`, but a call leaves it as it is. */
	get step(): number {
		return this.#versions.step;
	}

	/** The seat whose move made this version. */
	get lastMover(): number | undefined {
		return this.#versions.lastMover;
	}

	/** Where nobody races: the seat whose person is being asked whether to jump in, or `bot` if a bot is about to. */
	get jumper(): number | 'bot' | undefined {
		if (!this.#options.isTurnByTurn) return undefined;
		const asked = peopleWhoMayJump(this.#log).find(seat => !this.#declined.includes(seat));
		return asked ?? (this.#bots.isAboutToInterrupt ? 'bot' : undefined);
	}

	/** The last one asked for in this position. */
	get tip(): Tip | undefined {
		return this.#tip;
	}

	/** `version` is the one that the player was looking at. A refusal throws, and changes nothing. */
	move(seat: number, move: string, version: number, marks: Pick<Move, 'isByBot'> = {}): void {
		const log = this.#log;
		const {calls} = log.setup.game;
		const isCall = calls?.includes(move) ?? false;
		if (isCall && !log.hasRaces) fail(msg('table.noRaces'));
		if (version !== this.version) this.#expectStillGood(seat, move, version);
		// The game knows only the names that it began with, so whose turn it is gets said here.
		if (
			log.standing.outcome ||
			(!isCall && seat !== log.standing.turn && jumpsIn(viewOfferedTo(log, seat), calls).length === 0)
		) {
			log.expectTurn(seat);
		}
		this.#append({type: 'move', seat, move, events: log.decide(seat, move), ...marks}, log.seats, isCall);
	}

	/** How long a move of this seat's must wait, in milliseconds, for the race to be fair. */
	handicapOf(seat: number): number {
		return handicapOf(this.#log, seat, this.#options.roundTripOf ?? (() => 0));
	}

	setRaces(hasRaces: boolean): void {
		if (this.#log.hasRaces === hasRaces) return;
		this.#log.setRaces(hasRaces);
		this.#promptBot();
	}

	/** Turn by turn, lets the game go on without this seat jumping in. */
	decline(seat: number): void {
		if (this.jumper !== seat) fail(msg('table.notAsked'));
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
		const {name, avatar} = itemAt(seats, seat);
		const empty = {id: `gone-${seat}`, name, isGone: true, avatar};
		this.#append({type: 'leave', seat, events: this.#log.decideSeating({seat})}, seats.with(seat, empty));
	}

	/** Between rounds, begins the next. */
	proceed(): void {
		const {turn, interval} = this.#log.standing;
		if (interval !== undefined) this.move(turn, interval, this.version);
	}

	reseat(seat: number, holder: Seat): void {
		this.#log.reseat(this.#log.seats.with(seat, holder));
		this.#save({type: 'seats'});
		if (!this.#bots.isUndisturbed || this.jumper !== undefined) this.#promptBot();
	}

	/** Marks the game for the records. One that has no file yet gets none for this: its first move carries the mark. */
	noteAid(): void {
		if (this.#log.isAided) return;
		this.#log.noteAid();
		if (this.#journal?.reference !== undefined) this.#save({type: 'aid'});
	}

	/** Returns to the last decision that a person made. */
	undo(): void {
		this.#rewind('undo');
	}

	redo(): void {
		this.#rewind('redo');
	}

	whyNotRewind(type: 'undo' | 'redo'): Message | undefined {
		return this.#log[`${type}Length`] === undefined ? msg(`table.nothingTo.${type}`) : undefined;
	}

	whyNoTip(): Message | undefined {
		return this.#personToMove === undefined ? msg('table.tipNeedsTurn') : undefined;
	}

	askForTip(): void {
		const turn = this.#personToMove ?? fail(msg('table.tipNeedsTurn'));
		const show = (advice: Advice | undefined): void => {
			if (!advice) return;
			this.#tip = {id: ++this.#tips, move: advice.move, reason: advice.reason};
			this.#noteTip(turn);
			this.#options.onTip();
		};
		const log = this.#log;
		this.#thinkWhileCurrent(signal =>
			log.setup.game.coach.advise(inPlay(viewOfferedTo(log, turn)), log.names, log.random('tip'), signal),
		)
			.then(show)
			.catch(this.#options.onError);
	}

	/** What a bot would do in the seat to move; `undefined` if the game has moved on by the time it knows. */
	async advise(seat: number, level: Level): Promise<string | undefined> {
		const log = this.#log;
		log.expectTurn(seat);
		return this.#thinkWhileCurrent(async signal =>
			log.setup.game.think(level, inPlay(viewOfferedTo(log, seat)), log.random('tip'), signal),
		);
	}

	/** Lets the bots move, or has them wait. */
	run(isRunning = true): this {
		if (this.#isRunning === isRunning) return this;
		this.#isRunning = isRunning;
		// Whoever comes back to a race gets the whole of it.
		this.#bots.startRace();
		this.#bots.allowFor(this.#log.tell(this.#log.length));
		this.#promptBot();
		return this;
	}

	close(): void {
		this.run(false);
		this.#position.abort();
		this.#journal?.close();
	}

	get #personToMove(): number | undefined {
		const {turn, interval, outcome} = this.#log.standing;
		return outcome || interval !== undefined || itemAt(this.#log.seats, turn).bot ? undefined : turn;
	}

	/** Resolves to `undefined` if the game has moved on before `think` is done. */
	async #thinkWhileCurrent<Result>(think: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
		const {signal} = this.#position;
		try {
			const result = await think(signal);
			return signal.aborted ? undefined : result;
		} catch (error) {
			if (signal.aborted) return undefined;
			throw error;
		}
	}

	/** If only calls came between, a late move is judged like any other, unless one of them took its chance away. */
	#expectStillGood(seat: number, move: string, version: number): void {
		const log = this.#log;
		const calls = this.#versions.callsSince(version);
		const isListed = (length: number): boolean => {
			const {moves, interruptions} = log.view(seat, length);
			return moves.includes(move) || interruptions.includes(move);
		};
		if (calls !== undefined && (isListed(log.length) || !isListed(log.length - calls))) return;
		const rival = this.#versions.rivalSince(version, seat);
		fail(rival === undefined ? msg('table.movedOn') : msg('table.wasQuicker', {name: itemAt(log.names, rival)}));
	}

	/** A game that has no file yet gets none for a tip: its first move carries the mark. */
	#noteTip(seat: number): void {
		if (this.#log.tipped.includes(seat)) return;
		this.#log.noteTip(seat);
		if (this.#journal?.reference !== undefined) this.#save({type: 'tip'});
	}

	#append(move: Move, seatsAfter: readonly Seat[], isCall = false): void {
		const log = this.#log;
		log.append(move, seatsAfter);
		this.#commit(move, log.tell(log.length), isCall);
	}

	#rewind(type: 'undo' | 'redo'): void {
		const log = this.#log;
		const length = log[`${type}Length`] ?? fail(msg(`table.nothingTo.${type}`));
		const from = log.length;
		log.rewind(length);
		this.#commit({type}, [...log.tellRewind(length), ...log.linesBetween(from, length)]);
	}

	#save(change: Change): void {
		const {length, seats, setup, standing, undid, tipped, isAided} = this.#log;
		const {outcome} = standing;
		this.#journal?.write({
			...change,
			moves: length,
			players: seats === setup.players ? undefined : seats,
			winner: winnerEntryOf(outcome),
			places: outcome,
			undid: undid.length > 0 ? undid : undefined,
			tipped: tipped.length > 0 ? tipped : undefined,
			isAided: isAided || undefined,
		});
	}

	#commit(change: Change, lines: readonly StoryLine[], isCall = false): void {
		this.#save(change);
		this.#versions.advance(change.type === 'move' ? change.seat : undefined, isCall);
		if (!isCall) {
			this.#bots.startRace();
			this.#declined = [];
		}
		this.#bots.allowFor(lines);
		this.#tip = undefined;
		this.#position.abort();
		this.#position = new AbortController();
		this.#promptBot();
		this.#options.onPlay(lines);
	}

	#promptBot(): void {
		this.#bots.stop();
		if (this.#isRunning && this.jumper === undefined) this.#bots.prompt();
	}
}
