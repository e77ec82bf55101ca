import {range} from '../../../utils/lists.js';
import {seededRandom} from '../../../utils/random.js';
import {type Cell, type Mark, opponentOf} from '../events.js';
import {directions} from '../lines.js';
import type {TicTacToe} from '../tic-tac-toe.js';
import {Prospects} from './prospects.js';
import {Neighbour, shapeTableFor, Threat} from './shapes.js';

/** A cell that has another among its neighbours, and what a digit at that place of its code is worth. */
interface Watcher {
	readonly cell: number;
	readonly direction: number;
	readonly unit: number;
}

/** So small that the sum for a full board is still a whole number that a double holds exactly. */
const MAX_KEY = 2 ** 45;

/**
 * A board as a bot weighs it: what each mark could make of each free cell. Trying a move touches only the cells in
 * line with it, which is what makes a deep search affordable. Moves are taken back in the reverse of their order.
 */
export class Threats {
	readonly #cells: Cell[];
	readonly #watchers: Watcher[][];
	readonly #x: Prospects;
	readonly #o: Prospects;
	/** For each cell, what an x and an o there add to the key. */
	readonly #keys: readonly number[];
	#key = 0;

	constructor({size, line, exact, cells}: Pick<TicTacToe, 'size' | 'line' | 'exact' | 'cells'>) {
		const table = shapeTableFor(line, exact);
		const isOnBoard = (position: number): boolean => position >= 0 && position < size;
		this.#cells = cells.map(() => ' ');
		this.#watchers = cells.map(() => []);
		const codes = cells.flatMap((_, cell) =>
			directions.map(([right, down], direction) => {
				let code = 0;
				for (const [place, step] of table.steps.entries()) {
					const [x, y, unit] = [(cell % size) + right * step, Math.floor(cell / size) + down * step, 3 ** place];
					if (isOnBoard(x) && isOnBoard(y)) this.#watchers[x + size * y]?.push({cell, direction, unit});
					else code += Neighbour.blocked * unit;
				}
				return code;
			}),
		);
		this.#x = new Prospects(table, codes);
		this.#o = new Prospects(table, codes);
		const random = seededRandom('keys');
		this.#keys = range(1, 2 * cells.length).map(() => Math.floor(random() * MAX_KEY));
		for (const [index, cell] of cells.entries()) if (cell !== ' ') this.put(cell, index);
	}

	get cells(): readonly Cell[] {
		return this.#cells;
	}

	get free(): number[] {
		const free: number[] = [];
		for (let index = 0; index < this.#cells.length; index++) if (this.#cells[index] === ' ') free.push(index);
		return free;
	}

	/** The same for the same marks on the same cells, and as good as never for others. */
	get key(): number {
		return this.#key;
	}

	of(mark: Mark): Prospects {
		return mark === 'x' ? this.#x : this.#o;
	}

	put(mark: Mark, index: number): void {
		this.#cells[index] = mark;
		this.#x.close(index);
		this.#o.close(index);
		this.#tellWatchers(mark, index, 1);
	}

	takeBack(mark: Mark, index: number): void {
		this.#tellWatchers(mark, index, -1);
		this.#cells[index] = ' ';
		this.#x.open(index);
		this.#o.open(index);
	}

	/** How much more the mark's prospects are worth than the opponent's. */
	lead(mark: Mark): number {
		return this.of(mark).total - this.of(opponentOf(mark)).total;
	}

	/** The free cells that would complete a line for the mark. */
	wins(mark: Mark): number[] {
		return this.of(mark).count(Threat.five) === 0 ? [] : this.of(mark).cellsWith(Threat.five);
	}

	/** In how many cells the mark could complete a line once it has taken this one. */
	threatsAfter(mark: Mark, index: number): number {
		this.put(mark, index);
		const count = this.of(mark).count(Threat.five);
		this.takeBack(mark, index);
		return count;
	}

	/**
	 * All that the mark can do against a fork in the making: take a cell of its lines, or make a four and gain time.
	 * Any other move loses in two.
	 */
	answersToFork(mark: Mark): number[] {
		const [own, other] = [this.of(mark), this.of(opponentOf(mark))];
		const cells = other.cellsWith(Threat.four);
		return own.canForce ? [...cells, ...own.cellsWith(Threat.four).filter(cell => !cells.includes(cell))] : cells;
	}

	/** Whether a line could hold both cells. */
	isInLine(one: number, other: number): boolean {
		return this.#watchers[one]?.some(({cell}) => cell === other) ?? false;
	}

	#tellWatchers(mark: Mark, index: number, sign: number): void {
		const own = this.of(mark);
		const other = this.of(opponentOf(mark));
		this.#key += sign * (this.#keys[2 * index + Number(mark === 'o')] ?? 0);
		for (const {cell, direction, unit} of this.#watchers[index] ?? []) {
			// A taken cell can miss the news, since it is not free again until this move has been taken back.
			if (this.#cells[cell] !== ' ') continue;
			own.shift(cell, direction, sign * unit * Neighbour.own);
			other.shift(cell, direction, sign * unit * Neighbour.blocked);
		}
	}
}
