import {best} from '../../../utils/lists.js';
import type {Work} from '../../../utils/slices.js';
import {type Mark, opponentOf} from '../events.js';
import type {Threats} from './threats.js';

/** Far above any lead. A win counts less the longer it takes. */
const WIN = 1_000_000;

/** Limits are counts, not times, so that a seeded game is the same on every machine. */
const MAX_POSITIONS = 20_000;
const MAX_WIDTH = 9;
const MAX_WIDTH_AT_ROOT = 16;
const MAX_FORCING_MOVES = 3;
const POSITIONS_PER_PAUSE = 50;

/** A search of ever greater depth with alpha-beta pruning. Past its depth it follows only forcing moves. */
export class Search {
	readonly #board: Threats;
	#positions = 0;
	#nextPause = POSITIONS_PER_PAUSE;
	#limit = Number.POSITIVE_INFINITY;

	constructor(board: Threats) {
		this.#board = board;
	}

	/** The cells that are equally best for the mark to move. */
	*bestCells(mark: Mark): Work<number[]> {
		const free = this.#board.free.length;
		// A small game is searched to its end at once, however long that takes.
		const isSmall = free <= MAX_WIDTH;
		const cells = this.#promising(mark, MAX_WIDTH_AT_ROOT);
		let choices = cells;
		for (let depth = isSmall ? free : 2; depth <= free; depth += 2) {
			const values = new Map<number, number>();
			let highest = -WIN;
			for (const cell of new Set([...choices, ...cells])) {
				// One below the best so far, so that an equal value is exact and not merely a bound.
				const value = yield* this.#valueAfter(mark, cell, depth, 0, highest - 1, WIN);
				if (this.#positions > this.#limit) return choices;
				values.set(cell, value);
				highest = Math.max(highest, value);
			}
			choices = best(cells, cell => values.get(cell) ?? -WIN);
			if (Math.abs(highest) > WIN / 2) break;
			this.#limit = MAX_POSITIONS;
		}
		return choices;
	}

	*#valueAfter(mark: Mark, cell: number, depth: number, ply: number, alpha: number, beta: number): Work<number> {
		if (++this.#positions >= this.#nextPause) {
			this.#nextPause = this.#positions + POSITIONS_PER_PAUSE;
			yield;
		}
		this.#board.put(mark, cell);
		const value = -(yield* this.#value(opponentOf(mark), depth - 1, ply + 1, -beta, -alpha));
		this.#board.takeBack(mark, cell);
		return value;
	}

	*#value(mark: Mark, depth: number, ply: number, alpha: number, beta: number): Work<number> {
		const board = this.#board;
		if (board.wins(mark).length > 0) return WIN - ply;
		const [block, second] = board.wins(opponentOf(mark));
		if (second !== undefined) return ply + 1 - WIN;
		if (block !== undefined) return yield* this.#valueAfter(mark, block, depth, ply, alpha, beta);
		if (this.#positions > this.#limit) return 0;
		if (depth <= 0)
			return this.#winsByForcing(mark, MAX_FORCING_MOVES) ? WIN - ply - 2 * MAX_FORCING_MOVES : board.lead(mark);

		const cells = this.#promising(mark, MAX_WIDTH);
		if (cells.length === 0) return 0;
		let highest = -WIN;
		for (const cell of cells) {
			highest = Math.max(highest, yield* this.#valueAfter(mark, cell, depth, ply, Math.max(alpha, highest), beta));
			if (highest >= beta) break;
		}
		return highest;
	}

	/** Whether a run of moves that must each be blocked ends in two threats at once. */
	#winsByForcing(mark: Mark, most: number): boolean {
		const board = this.#board;
		const opponent = opponentOf(mark);
		return board.forcingCells(mark).some(cell => {
			this.#positions++;
			board.put(mark, cell);
			const [block, second] = board.wins(mark);
			let isWon = second !== undefined;
			if (!isWon && block !== undefined && most > 1) {
				board.put(opponent, block);
				isWon = board.wins(opponent).length === 0 && this.#winsByForcing(mark, most - 1);
				board.takeBack(opponent, block);
			}
			board.takeBack(mark, cell);
			return isWon;
		});
	}

	/** The free cells that do most for either mark, best first. */
	#promising(mark: Mark, count: number): number[] {
		const board = this.#board;
		return board.free
			.map(cell => ({cell, worth: board.gain(mark, cell) + board.gain(opponentOf(mark), cell)}))
			.sort((one, other) => other.worth - one.worth)
			.slice(0, count)
			.map(({cell}) => cell);
	}
}
