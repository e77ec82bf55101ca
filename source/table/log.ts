import {IllegalArgumentException} from '../core/errors.js';
import type {View} from '../core/game-definition.js';
import {itemAt} from '../core/lists.js';
import {type Random, seededRandom} from '../core/random.js';
import {decide, reduce} from '../core/reducer.js';
import type {Standing, StoryLine} from '../core/story.js';
import {gamesIn, namesOf, type Setup} from './setup.js';

export interface Move {
	readonly seat: number;
	readonly events: readonly unknown[];
}

/** A state is kept every so many moves, so that any other is a short fold away. */
const MOVES_PER_CHECKPOINT = 64;

/** A game's moves as events, and the states that they reduce to. Undone moves stay until another move is made. */
export class Log {
	readonly #setup: Setup;
	readonly #opening: readonly unknown[];
	readonly #moves: Move[] = [];
	readonly #checkpoints: unknown[];
	/** The undos and redos that the story mentions, by the number of moves that they left standing. */
	readonly #rewinds = new Map<number, {readonly seat: number; readonly isUndo: boolean}>();
	#length = 0;
	#state: unknown;

	/** Without the `opening` events of a saved game, the game is set up anew. */
	constructor(setup: Setup, opening?: readonly unknown[]) {
		const {game, players, rules} = setup;
		const blank = game.create(namesOf(players), rules);
		this.#setup = setup;
		this.#opening = opening ?? game.start(game.clone(blank), this.random('opening'));
		this.#state = reduce(game, blank, this.#opening);
		this.#checkpoints = [this.#state];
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
		return this.#setup.game.standing(this.#state);
	}

	/** The same for one purpose at one point of one game, however often play comes back to it. */
	random(purpose: string): Random {
		return seededRandom(this.#setup.seed, gamesIn(this.#setup.tally), purpose, this.#length);
	}

	/** What a seat, or a spectator, could know after that many moves. */
	view(seat: number | undefined, length: number = this.#length): View {
		return this.#setup.game.view(this.#stateAt(length), seat);
	}

	/** What a move by the seat to move would cause. Throws if it is illegal. */
	decide(move: string): unknown[] {
		return decide(this.#setup.game, this.#state, move, this.random('move'));
	}

	expectTurn(seat: number): void {
		const {turn} = this.standing;
		if (turn === undefined) throw new IllegalArgumentException('The game is over.');
		if (turn !== seat) throw new IllegalArgumentException(`It's ${itemAt(this.#setup.players, turn).name}'s turn.`);
	}

	append(move: Move): void {
		this.expectTurn(move.seat);
		this.#state = reduce(this.#setup.game, this.#state, move.events);
		this.#moves.length = this.#length;
		this.#checkpoints.length = Math.floor(this.#length / MOVES_PER_CHECKPOINT) + 1;
		this.#length = this.#moves.push(move);
		if (this.#length % MOVES_PER_CHECKPOINT === 0) this.#checkpoints.push(this.#state);
	}

	/** The length just before the last move that a person made. */
	get undoLength(): number | undefined {
		for (let index = this.#length - 1; index >= 0; index--) if (this.#isHumans(index)) return index;
		return undefined;
	}

	/** The length after the next undone move and the bots' answers to it. */
	get redoLength(): number | undefined {
		if (this.#length === this.#moves.length) return undefined;
		let length = this.#length + 1;
		while (length < this.#moves.length && !this.#isHumans(length)) length++;
		return length;
	}

	/** Undoes or redoes moves until that many stand. */
	rewind(length: number): void {
		if (length === this.#length || length > this.#moves.length) {
			throw new IllegalArgumentException(`No undo or redo leads from move ${this.#length} to move ${length}.`);
		}
		const first = Math.min(length, this.#length);
		for (let later = first; later <= this.#length; later++) this.#rewinds.delete(later);
		this.#rewinds.set(length, {seat: itemAt(this.#moves, first).seat, isUndo: length < this.#length});
		this.#state = this.#stateAt(length);
		this.#length = length;
	}

	/** What the numbered move did; number 0 is the opening. */
	tell(number: number, names: readonly string[]): StoryLine[] {
		return this.#setup.game.tell(number === 0 ? this.#opening : itemAt(this.#moves, number - 1).events, names);
	}

	/** Says so if an undo or a redo led to that many moves. */
	tellRewind(length: number, names: readonly string[]): StoryLine[] {
		const rewind = this.#rewinds.get(length);
		if (!rewind) return [];
		return [{text: `${names[rewind.seat]}'s move was ${rewind.isUndo ? 'undone' : 'redone'}`}];
	}

	/** At least the last `count` lines of the story up to that many moves, if there are as many. */
	lastLines(count: number, names: readonly string[], length: number = this.#length): StoryLine[] {
		const lines: StoryLine[] = [];
		for (let number = length; number >= 0 && lines.length < count; number--) {
			lines.unshift(...this.tell(number, names), ...this.tellRewind(number, names));
		}
		return lines;
	}

	#isHumans(index: number): boolean {
		return !itemAt(this.#setup.players, itemAt(this.#moves, index).seat).bot;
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
