import {itemAt} from '../../../utils/lists.js';
import {type Random, shuffle} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import {type Mark, opponentOf} from '../events.js';
import {Threat} from './shapes.js';
import type {Threats} from './threats.js';

/** Far above any lead. A win counts less the more marks the board has by then. */
const WIN = 1_000_000;
const isDecided = (value: number): boolean => Math.abs(value) > WIN / 2;

/** Counts, not times, so that a seeded game is the same on every machine. */
export const positionsSearched = {tricky: 2000, hard: 180_000} as const;

const MAX_DEPTH = 40;
const MAX_WIDTH = 14;
/** The longest run of fours that is tried at the end of a line of play. */
const MAX_FOURS = 8;
/** How far past its depth a search goes on while somebody must answer a threat. */
const MAX_OVERRUN = 2;
/** How much a quiet move is taken to change a lead at most. */
const MARGIN = 800;
/** How much depth a move loses each time that its place in the order doubles. */
const REDUCTION = 0.7;
/** What spoiling the opponent's cell counts for, beside gaining one's own. */
const DEFENCE = 0.7;
const POSITIONS_PER_PAUSE = 200;

/** What was found of a position. Its true value lies between the bounds. */
interface Finding {
	readonly depth: number;
	readonly least: number;
	readonly most: number;
	readonly bestCell: number;
}

/**
 * A search of ever greater depth with alpha-beta pruning. Forced moves use up little depth and unlikely ones much, so
 * that it follows threats a long way. Past its depth it still tries every run of fours.
 */
export class Search {
	readonly #board: Threats;
	readonly #limit: number;
	/** The transposition table: different orders of the same moves reach the same position. */
	readonly #known = new Map<number, Finding>();
	#positions = 0;
	#nextPause = POSITIONS_PER_PAUSE;
	#ply = 0;

	constructor(board: Threats, limit: number) {
		this.#board = board;
		this.#limit = limit;
	}

	/** The cells worth trying, with the best for the mark to move first. `random` decides between equals. */
	*rank(mark: Mark, random: Random): Work<number[]> {
		const board = this.#board;
		const free = board.free;
		shuffle(free, random);
		const isThreatened = board.of(opponentOf(mark)).count(Threat.fork) > 0;
		const cells = this.#inOrder(mark, isThreatened ? board.answersToFork(mark) : free, 2 * MAX_WIDTH);
		if (cells.length === 0) return free;
		for (let depth = 1; depth <= MAX_DEPTH && cells.length > 1; depth++) {
			const before = [...cells];
			let highest = -WIN;
			for (const [index, cell] of before.entries()) {
				const value = yield* this.#try(mark, cell, index, depth, highest, WIN);
				if (this.#positions > this.#limit) return cells;
				if (value > highest) cells.unshift(...cells.splice(cells.indexOf(cell), 1));
				highest = Math.max(highest, value);
			}
			if (highest > WIN / 2) break;
			// Where all is lost, the move that held up best until now is harder to beat than one that only puts the end off.
			if (highest < -WIN / 2 && depth > 2) return before;
		}
		return cells;
	}

	/** A later move is expected to be worse. It gets a shallower search, and the full one only if that surprises. */
	*#try(mark: Mark, cell: number, index: number, depth: number, alpha: number, beta: number): Work<number> {
		const opponent = opponentOf(mark);
		const isThreat = this.#board.of(mark).threatAt(cell) > Threat.none;
		const isAnswer = this.#board.of(opponent).count(Threat.fork) > 0;
		const next = depth - (isAnswer ? 0.5 : 1);
		this.#put(mark, cell);
		let value = alpha + 1;
		if (index > 0) {
			const reduction = (isThreat || isAnswer ? 0.5 : 1) * REDUCTION * Math.log2(index + 1);
			value = -(yield* this.#value(opponent, next - reduction, -alpha - 1, -alpha));
		}
		if (value > alpha) value = -(yield* this.#value(opponent, next, -beta, -alpha));
		this.#takeBack(mark, cell);
		return value;
	}

	*#value(mark: Mark, depth: number, alpha: number, beta: number): Work<number> {
		if (this.#positions >= this.#nextPause) {
			this.#nextPause = this.#positions + POSITIONS_PER_PAUSE;
			yield;
		}
		const board = this.#board;
		const own = board.of(mark);
		const other = board.of(opponentOf(mark));
		if (own.count(Threat.five) > 0) return WIN - this.#ply;
		if (other.count(Threat.five) > 1) return this.#ply + 1 - WIN;
		if (other.count(Threat.five) === 1) {
			const block = itemAt(board.wins(opponentOf(mark)), 0);
			this.#put(mark, block);
			const value = -(yield* this.#value(opponentOf(mark), depth, -beta, -alpha));
			this.#takeBack(mark, block);
			return value;
		}
		if (own.count(Threat.fork) > 0) return WIN - this.#ply - 2;
		if (own.count(Threat.doubleThree) > 0 && !other.canForce) return WIN - this.#ply - 4;
		if (this.#positions > this.#limit) return 0;

		const known = this.#known.get(board.key);
		if (known && known.least > WIN / 2) return known.least;
		if (known && known.depth >= depth) {
			if (known.least >= beta) return known.least;
			if (known.most <= alpha) return known.most;
		}
		const isThreatened = other.count(Threat.fork) > 0;
		const guess = board.lead(mark);
		if (!isThreatened && guess - MARGIN * Math.max(0, depth) >= beta) return guess;
		if (!known && this.#winsByFours(mark, MAX_FOURS)) return WIN - this.#ply - 2 * MAX_FOURS;
		if (depth <= (isThreatened ? -MAX_OVERRUN : 0)) return guess;

		const cells = this.#inOrder(
			mark,
			isThreatened ? board.answersToFork(mark) : board.free,
			MAX_WIDTH,
			known?.bestCell,
		);
		let [highest, bestCell] = [cells.length === 0 ? 0 : -WIN, -1];
		for (let index = 0; index < cells.length && highest < beta; index++) {
			if (!isThreatened && index > 3 + 2 * depth && !isDecided(highest)) break;
			const cell = itemAt(cells, index);
			const value = yield* this.#try(mark, cell, index, depth, Math.max(alpha, highest), beta);
			if (value > highest) [highest, bestCell] = [value, cell];
		}
		const [least, most] = [highest > alpha ? highest : -WIN, highest < beta ? highest : WIN];
		this.#known.set(board.key, {depth, least, most, bestCell: highest > alpha ? bestCell : (known?.bestCell ?? -1)});
		return highest;
	}

	/** Whether a run of moves that must each be blocked ends in a fork. Each four but the first uses the one before. */
	#winsByFours(mark: Mark, most: number, last?: number): boolean {
		const board = this.#board;
		const own = board.of(mark);
		const opponent = opponentOf(mark);
		if (own.count(Threat.fork) > 0) return true;
		if (most === 0 || !own.canForce) return false;
		const cells = own.cellsWith(Threat.four);
		for (const cell of cells) {
			if (last !== undefined && !board.isInLine(cell, last)) continue;
			this.#put(mark, cell);
			const [block] = board.wins(mark);
			let isWon = false;
			if (block !== undefined && board.of(opponent).threatAt(block) < Threat.four) {
				this.#put(opponent, block);
				isWon = this.#winsByFours(mark, most - 1, cell);
				this.#takeBack(opponent, block);
			}
			this.#takeBack(mark, cell);
			if (isWon) return true;
		}
		return false;
	}

	/** So many of the cells that do most for either mark, best first. They are inserted, since few of many are kept. */
	#inOrder(mark: Mark, cells: readonly number[], count: number, first?: number): number[] {
		const own = this.#board.of(mark);
		const other = this.#board.of(opponentOf(mark));
		const chosen: number[] = [];
		const worths: number[] = [];
		for (const cell of cells) {
			const worth = cell === first ? WIN : own.worthAt(cell) + DEFENCE * other.worthAt(cell);
			if (worth <= (worths[count - 1] ?? 0)) continue;
			let place = Math.min(chosen.length, count - 1);
			for (; place > 0 && (worths[place - 1] ?? 0) < worth; place--) {
				chosen[place] = chosen[place - 1] ?? 0;
				worths[place] = worths[place - 1] ?? 0;
			}
			chosen[place] = cell;
			worths[place] = worth;
		}
		return chosen;
	}

	#put(mark: Mark, cell: number): void {
		this.#positions++;
		this.#ply++;
		this.#board.put(mark, cell);
	}

	#takeBack(mark: Mark, cell: number): void {
		this.#ply--;
		this.#board.takeBack(mark, cell);
	}
}
