import {type Cell, type Mark, opponentOf} from '../events.js';
import {linesOf} from '../lines.js';
import type {TicTacToe} from '../tic-tac-toe.js';

/** What a line is worth by the number of marks on it, while the other mark has none there. */
const worths = [0, 1, 6, 36, 216, 1296];

/** The same at the end of a search. It levels off, since a line that is nearly done and wins nothing gets blocked. */
const leads = [0, 1, 5, 12, 12];

/**
 * A board as a bot weighs it: how far each mark has come on each of the game's lines. Trying a move and taking
 * it back touches only the lines through one cell, which is what makes a deep search affordable.
 */
export class Threats {
	readonly #length: number;
	readonly #cells: Cell[];
	readonly #lines: readonly (readonly number[])[];
	/** For each cell, the numbers of its lines. */
	readonly #through: readonly (readonly number[])[];
	readonly #counts: Record<Mark, number[]>;
	/** For each mark, how many lines lack only one. */
	readonly #nearlyDone: Record<Mark, number> = {x: 0, o: 0};
	#leadOfX = 0;

	constructor(board: TicTacToe) {
		const {all, through} = linesOf(board.size, board.line);
		this.#length = board.line;
		this.#lines = all;
		this.#through = through.map(lines => lines.map(line => all.indexOf(line)));
		this.#cells = board.cells.map(() => ' ');
		this.#counts = {x: all.map(() => 0), o: all.map(() => 0)};
		for (const [index, cell] of board.cells.entries()) if (cell !== ' ') this.put(cell, index);
	}

	get free(): number[] {
		const free: number[] = [];
		for (let index = 0; index < this.#cells.length; index++) if (this.#cells[index] === ' ') free.push(index);
		return free;
	}

	/** The same for the same marks on the same cells. */
	get key(): string {
		return this.#cells.join('');
	}

	put(mark: Mark, index: number): void {
		this.#cells[index] = mark;
		this.#count(mark, index, 1);
	}

	takeBack(mark: Mark, index: number): void {
		this.#cells[index] = ' ';
		this.#count(mark, index, -1);
	}

	/** How much more the mark's open lines are worth than the opponent's. */
	lead(mark: Mark): number {
		return mark === 'x' ? this.#leadOfX : -this.#leadOfX;
	}

	/** The free cells that would complete a line for the mark. */
	wins(mark: Mark): number[] {
		return this.#nearlyDone[mark] === 0 ? [] : this.#gaps(mark, 1);
	}

	/** The free cells that would leave the mark one short of a line, so that the opponent must block. */
	forcingCells(mark: Mark): number[] {
		return this.#gaps(mark, 2);
	}

	/** In how many cells the mark could complete a line once it has taken this one. */
	threatsAfter(mark: Mark, index: number): number {
		this.put(mark, index);
		const count = this.wins(mark).length;
		this.takeBack(mark, index);
		return count;
	}

	/** What marking a free cell would add to the mark's own lines. */
	gain(mark: Mark, index: number): number {
		const [own, other] = [this.#counts[mark], this.#counts[opponentOf(mark)]];
		let gain = 0;
		for (const number of this.#through[index] ?? []) {
			if (other[number] === 0) gain += worths[(own[number] ?? 0) + 1] ?? 0;
		}
		return gain;
	}

	/** The free cells of the mark's open lines that lack this many. */
	#gaps(mark: Mark, lacking: number): number[] {
		const [own, other] = [this.#counts[mark], this.#counts[opponentOf(mark)]];
		const cells: number[] = [];
		for (let number = 0; number < own.length; number++) {
			if (own[number] !== this.#length - lacking || other[number] !== 0) continue;
			for (const index of this.#lines[number] ?? []) {
				if (this.#cells[index] === ' ' && !cells.includes(index)) cells.push(index);
			}
		}
		return cells;
	}

	#count(mark: Mark, index: number, change: 1 | -1): void {
		const counts = this.#counts[mark];
		for (const number of this.#through[index] ?? []) {
			this.#tally(number, -1);
			counts[number] = (counts[number] ?? 0) + change;
			this.#tally(number, 1);
		}
	}

	#tally(number: number, sign: 1 | -1): void {
		const x = this.#counts.x[number] ?? 0;
		const o = this.#counts.o[number] ?? 0;
		if (x > 0 === o > 0) return;
		this.#leadOfX += sign * ((leads[x] ?? 0) - (leads[o] ?? 0));
		if (x === this.#length - 1) this.#nearlyDone.x += sign;
		if (o === this.#length - 1) this.#nearlyDone.o += sign;
	}
}
