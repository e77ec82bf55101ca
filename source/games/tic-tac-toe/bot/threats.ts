import {type Cell, type Mark, opponentOf} from '../events.js';
import type {TicTacToe} from '../tic-tac-toe.js';
import {type Layout, layoutOf} from './layout.js';
import {Prospects} from './prospects.js';
import {Neighbour, shapeTableFor, Threat} from './shapes.js';
import weights from './weights.json' with {type: 'json'};

/**
 * A board as a bot weighs it: what each mark could make of each free cell. Trying a move touches only the cells in
 * line with it, which is what makes a deep search affordable. Moves are taken back in the reverse of their order.
 */
export class Threats {
	readonly #cells: Cell[];
	readonly #size: number;
	readonly #reach: number;
	readonly #layout: Layout;
	readonly #x: Prospects;
	readonly #o: Prospects;
	#key = 0;

	constructor({size, line, exact, cells}: Pick<TicTacToe, 'size' | 'line' | 'exact' | 'cells'>) {
		const table = shapeTableFor(line, exact);
		this.#cells = cells.map(() => ' ');
		this.#size = size;
		this.#reach = table.reach;
		this.#layout = layoutOf(size, table);
		this.#x = new Prospects(table, this.#layout.codes);
		this.#o = new Prospects(table, this.#layout.codes);
		for (const [index, cell] of cells.entries()) if (cell !== ' ') this.put(cell, index);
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

	/** How much better the mark to move stands than its opponent. Having the move counts, too. */
	lead(mark: Mark): number {
		return weights.tempo + this.of(mark).totalToMove - this.of(opponentOf(mark)).totalWaiting;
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
		const size = this.#size;
		const across = Math.abs((one % size) - (other % size));
		const down = Math.abs(Math.floor(one / size) - Math.floor(other / size));
		return (across === 0 || down === 0 || across === down) && Math.max(across, down) <= this.#reach;
	}

	/**
	 * A cell that is taken, or that a mark cannot reach this one from, can miss the news. It stays so until this move has
	 * been taken back.
	 */
	#tellWatchers(mark: Mark, index: number, sign: number): void {
		const own = this.of(mark);
		const other = this.of(opponentOf(mark));
		this.#key += sign * (this.#layout.keys[2 * index + Number(mark === 'o')] ?? 0);
		for (const ray of this.#layout.rays[index] ?? []) {
			let ownReaches = true;
			let otherReaches = true;
			for (const {cell, direction, unit} of ray) {
				const held = this.#cells[cell];
				if (held === mark) otherReaches = false;
				else if (held !== ' ') ownReaches = false;
				else {
					if (ownReaches) own.shift(cell, direction, sign * unit * Neighbour.own);
					if (otherReaches) other.shift(cell, direction, sign * unit * Neighbour.blocked);
				}
			}
		}
	}
}
