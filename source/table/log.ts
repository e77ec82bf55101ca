import type {SeatAids} from '../core/aids.js';
import {fail} from '../core/errors.js';
import {decide, reduce} from '../core/reducer.js';
import type {Standing} from '../core/standing.js';
import {type StoryLine, storySentence} from '../core/story.js';
import type {View} from '../core/view.js';
import {type Message, msg, sentences} from '../messages/message.js';
import {itemAt, range} from '../utils/lists.js';
import {getOrAdd} from '../utils/maps.js';
import {type Random, seededRandom} from '../utils/random.js';
import {type Entrant, namesOf, type Seat, type Setup} from './setup.js';

export interface Move {
	/** Somebody who is dealt in or out counts as a move of their seat. */
	readonly type: 'move' | 'join' | 'leave';
	readonly seat: number;
	/** As its player gave it. Games from before format 3 have only the events. */
	readonly move?: string | undefined;
	readonly events: readonly unknown[];
	/** Whether a bot made this one move for the seat's person, who had run out of time. */
	readonly isByBot?: true | undefined;
}

/** A move, with who held the seats when it was made. */
interface MadeMove extends Move {
	readonly seats: readonly Seat[];
	/** With the newcomer, if it brought one. */
	readonly seatsAfter: readonly Seat[];
}

/** What others may ask of a log. Changes go through the table. */
export type ReadonlyLog = Omit<
	Log,
	'append' | 'decideSeating' | 'noteAid' | 'noteTip' | 'random' | 'reseat' | 'rewind' | 'setRaces'
>;

/** A state is kept every so many moves, so that any other is a short fold away. */
const MOVES_PER_CHECKPOINT = 64;

/** How many moves' story lines are cached at most. */
const MAX_TOLD = 100;

const aidsOf = (seats: readonly Entrant[]): SeatAids => seats.map(({aids}) => aids);

/**
 * A game's moves as events, the states that they reduce to, and who holds its seats. Undone moves stay until another
 * move is made.
 */
export class Log {
	readonly #setup: Setup;
	readonly #opening: readonly unknown[];
	readonly #moves: MadeMove[] = [];
	readonly #checkpoints: unknown[];
	/** The undos and redos that the story mentions, by the number of moves that they left standing. */
	readonly #rewinds = new Map<number, StoryLine>();
	/** The keys of `#rewinds`, in rising order. */
	readonly #rewound: number[] = [];
	/** The present position's views by seat, kept because every member of a party asks for the same ones. */
	readonly #views = new Map<number | undefined, View>();
	/** The latest moves' story lines, kept because they are asked for again after every move. */
	readonly #told = new Map<MadeMove, readonly StoryLine[]>();
	/** The seat that each holder has had in this round, by the holder's id. */
	readonly #held = new Map<string, number>();
	readonly #undid = new Set<number>();
	readonly #tipped = new Set<number>();
	#isAided = false;
	#hasRaces = true;
	#seats: readonly Seat[] = [];
	#length = 0;
	/** The length after the last move that dealt somebody in or out. */
	#lastSeating = 0;
	#state: unknown;
	#standing: Standing;

	/** Without the `opening` events of a saved game, the game is set up anew. */
	constructor(setup: Setup, opening?: readonly unknown[]) {
		const {game, players, rules} = setup;
		const blank = game.create(namesOf(players), rules);
		this.#setup = setup;
		this.#opening = opening ?? game.start(game.clone(blank), this.random('opening'), aidsOf(players));
		this.#state = reduce(game, blank, this.#opening);
		this.#standing = game.standing(this.#state);
		this.#checkpoints = [this.#state];
		this.reseat(players);
	}

	get setup(): Setup {
		return this.#setup;
	}

	get opening(): readonly unknown[] {
		return this.#opening;
	}

	/** The number of moves that stand. */
	get length(): number {
		return this.#length;
	}

	get standing(): Standing {
		return this.#standing;
	}

	/** Who controls each seat. This is the one place where that is kept. */
	get seats(): readonly Seat[] {
		return this.#seats;
	}

	get names(): string[] {
		return namesOf(this.#seats);
	}

	/** The seats that have had a move taken back. A redo changes nothing, since they have seen what came of it. */
	get undid(): number[] {
		return [...this.#undid];
	}

	/** The seats that have been given a tip. */
	get tipped(): number[] {
		return [...this.#tipped];
	}

	noteTip(seat: number): void {
		if (seat >= this.#seats.length) fail(msg('log.noSeat', {seat}));
		this.#tipped.add(seat);
	}

	/** Whether anybody has had an aid for small children, or the hands have been open. */
	get isAided(): boolean {
		return this.#isAided;
	}

	noteAid(): void {
		this.#isAided = true;
	}

	/** Without races, the calls are made for every seat and nobody acts out of turn. The events alone record that. */
	get hasRaces(): boolean {
		return this.#hasRaces;
	}

	setRaces(hasRaces: boolean): void {
		this.#hasRaces = hasRaces;
	}

	/** Who held the seats after `length` moves. */
	seatsAt(length: number): readonly Seat[] {
		return length < this.#length ? itemAt(this.#moves, length).seats : this.#seats;
	}

	/** The numbered move, from 1. It stays the same object. */
	moveAt(number: number): MadeMove {
		return itemAt(this.#moves, number - 1);
	}

	standingAt(length: number): Standing {
		return length === this.#length ? this.#standing : this.#setup.game.standing(this.#stateAt(length));
	}

	/** The seat whose hand somebody has seen in this round, if any. */
	seatHeldBy(id: string): number | undefined {
		return this.#held.get(id);
	}

	/** A random stream that depends only on the game, the move's number and the purpose, so that an undo changes no luck. */
	random(purpose: string): Random {
		return seededRandom(this.#setup.seed, this.#setup.number, purpose, this.#length);
	}

	/** What a seat, or a spectator, could know after that many moves. */
	view(seat: number | undefined, length: number = this.#length): View {
		if (length !== this.#length) return this.#setup.game.view(this.#stateAt(length), seat);
		return getOrAdd(this.#views, seat, () => this.#setup.game.view(this.#state, seat));
	}

	/** What a seat's move would cause after that many moves. Throws if it is illegal. */
	decide(seat: number, move: string, length: number = this.#length): unknown[] {
		const {game, rules} = this.#setup;
		const called = this.#hasRaces ? undefined : game.aiding?.usable({isUnoCalled: true}, rules);
		const aids = aidsOf(this.seatsAt(length)).map(own => (called ? {...own, ...called} : own));
		return decide(game, this.#stateAt(length), seat, move, this.random('move'), aids);
	}

	/** What dealing a newcomer in, or a seat out, would cause. Throws if the game does not allow it. */
	decideSeating(change: Entrant | {readonly seat: number}): unknown[] {
		const {seating, clone, title} = this.#setup.game;
		if (!seating) fail(msg('log.fixedSeats', {game: title}));
		const [state, random] = [clone(this.#state), this.random('move')];
		return 'name' in change
			? seating.join(state, change.name, random, aidsOf([...this.#seats, change]))
			: seating.leave(state, change.seat, random);
	}

	/** Throws unless the holders are those of the seats that the events have made. Only a file can fail this. */
	expectSeatsToMatch(): void {
		const {game, players} = this.#setup;
		const vacancies = game.seating?.vacancies(this.#state) ?? players.map(() => false);
		const isSound = ({isGone = false, bot}: Seat, seat: number): boolean =>
			isGone === vacancies[seat] && !(isGone && bot);
		if (this.#seats.length !== vacancies.length || !this.#seats.every(isSound)) {
			fail(msg('log.playersMismatch'));
		}
	}

	expectTurn(seat: number): void {
		const {turn, outcome} = this.#standing;
		if (outcome) fail(msg('game.isOver'));
		if (turn !== seat) {
			fail(msg('game.notYourTurn', {name: itemAt(this.#seats, turn).name}));
		}
	}

	/** `seatsAfter` is for a move that deals somebody in or out. */
	append(move: Move, seatsAfter: readonly Seat[] = this.#seats): void {
		const {outcome, others} = this.#standing;
		if (outcome || (move.type === 'move' && !others.includes(move.seat))) this.expectTurn(move.seat);
		const beginsRound = move.type === 'move' && this.#standing.interval !== undefined;
		this.#goTo(reduce(this.#setup.game, this.#state, move.events));
		this.#moves.length = this.#length;
		this.#checkpoints.length = Math.floor(this.#length / MOVES_PER_CHECKPOINT) + 1;
		this.#length = this.#moves.push({...move, seats: this.#seats, seatsAfter});
		if (this.#length % MOVES_PER_CHECKPOINT === 0) this.#checkpoints.push(this.#state);
		if (move.type !== 'move') this.#lastSeating = this.#length;
		if (beginsRound) this.#held.clear();
		if (beginsRound || seatsAfter !== this.#seats) this.reseat(seatsAfter);
	}

	reseat(seats: readonly Seat[]): void {
		this.#seats = seats;
		if (seats.some(({aids}) => aids)) this.noteAid();
		for (const [seat, {id}] of seats.entries()) this.#held.set(id, seat);
	}

	/** The length just before the last move that a person made. Nobody's coming or going is undone. */
	get undoLength(): number | undefined {
		for (let index = this.#length - 1; this.#moves[index]?.type === 'move'; index--) {
			if (this.#isPersonsMove(index)) return index;
		}
		return undefined;
	}

	/** The move that an undo would take back, as a sentence. */
	get moveToUndo(): Message | undefined {
		const {undoLength} = this;
		if (undoLength === undefined) return undefined;
		const [line] = this.tell(undoLength + 1);
		return sentences(line && storySentence(line));
	}

	/** The length after the next undone move and the bots' answers to it. */
	get redoLength(): number | undefined {
		if (this.#length === this.#moves.length) return undefined;
		let length = this.#length + 1;
		while (length < this.#moves.length && !this.#isPersonsMove(length)) length++;
		return length;
	}

	/** Undoes or redoes moves until that many stand. */
	rewind(length: number): void {
		if (length === this.#length || length > this.#moves.length || length < this.#lastSeating) {
			fail(msg('log.impossibleRewind', {from: this.#length, to: length}));
		}
		const first = Math.min(length, this.#length);
		const {seat, seats} = itemAt(this.#moves, first);
		if (length < this.#length) this.#undid.add(seat);
		while ((this.#rewound.at(-1) ?? -1) >= first) this.#rewinds.delete(this.#rewound.pop() as number);
		this.#rewound.push(length);
		const message = msg(length < this.#length ? 'story.undone' : 'story.redone', {name: itemAt(seats, seat).name});
		this.#rewinds.set(length, {message});
		this.#goTo(this.#stateAt(length));
		this.#length = length;
	}

	/** What the numbered move did; number 0 is the opening. */
	tell(number: number): readonly StoryLine[] {
		const {game, players} = this.#setup;
		if (number === 0) return game.tell(this.#opening, namesOf(players));
		const move = this.moveAt(number);
		const lines = this.#told.get(move) ?? game.tell(move.events, namesOf(move.seatsAfter));
		if (this.#told.size >= MAX_TOLD) this.#told.clear();
		this.#told.set(move, lines);
		return lines;
	}

	/** The line about the undo or redo that left `length` moves standing, if there was one. */
	tellRewind(length: number): StoryLine[] {
		return [this.#rewinds.get(length) ?? []].flat();
	}

	/** The story from one length to a later one. */
	linesBetween(from: number, to: number): StoryLine[] {
		return range(from + 1, to).flatMap(number => this.tell(number));
	}

	/** At least the last `count` lines of the story up to that many moves, if there are as many. */
	lastLines(count: number, length: number = this.#length): StoryLine[] {
		const lines: StoryLine[] = [];
		for (let number = length; number >= 0 && lines.length < count; number--) {
			lines.unshift(...this.tell(number), ...this.tellRewind(number));
		}
		return lines;
	}

	#goTo(state: unknown): void {
		this.#state = state;
		this.#standing = this.#setup.game.standing(state);
		this.#views.clear();
	}

	/** Whether a person made that move and still has the seat. A bot that has it by now would only make the move again. */
	#isPersonsMove(index: number): boolean {
		const {seat, seats} = itemAt(this.#moves, index);
		return !itemAt(seats, seat).bot && !itemAt(this.#seats, seat).bot;
	}

	#stateAt(length: number): unknown {
		if (length === this.#length) return this.#state;
		const {game} = this.#setup;
		const checkpoint = Math.floor(length / MOVES_PER_CHECKPOINT);
		const state = game.clone(itemAt(this.#checkpoints, checkpoint));
		for (const move of this.#moves.slice(checkpoint * MOVES_PER_CHECKPOINT, length)) game.apply(state, move.events);
		return state;
	}
}
