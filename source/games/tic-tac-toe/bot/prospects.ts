import {allCrossings, type ShapeTable, Threat} from './shapes.js';

export const DIRECTIONS = 4;
const units = [1, 10, 100, 1000];

/** What one mark could make of each free cell, kept up to date as the cells around it change. */
export class Prospects {
	readonly #table: ShapeTable;
	readonly #threats = allCrossings().threats;
	readonly #worths = allCrossings().worths;
	/** For each cell and direction, its neighbours as the table reads them. */
	readonly #codes: Int32Array;
	/** For each cell, the index of its crossing. A taken cell has 0, where every shape is dead. */
	readonly #crossings: Int16Array;
	/** How many cells there are with each threat. */
	readonly #counts = new Int16Array(Threat.five + 1);
	#total = 0;

	constructor(table: ShapeTable, codes: readonly number[]) {
		this.#table = table;
		this.#codes = Int32Array.from(codes);
		this.#crossings = new Int16Array(codes.length / DIRECTIONS);
		for (const cell of this.#crossings.keys()) this.open(cell);
	}

	/** The worth of all the cells together. */
	get total(): number {
		return this.#total;
	}

	/** Whether any cell would make a four, or more. */
	get canForce(): boolean {
		return this.count(Threat.four) + this.count(Threat.fourAndThree) + this.count(Threat.fork) > 0;
	}

	count(threat: number): number {
		return this.#counts[threat] ?? 0;
	}

	threatAt(cell: number): number {
		return this.#threats[this.#crossings[cell] ?? 0] ?? 0;
	}

	worthAt(cell: number): number {
		return this.#worths[this.#crossings[cell] ?? 0] ?? 0;
	}

	/** The cells with this threat or a greater one. It must be more than `none`. */
	cellsWith(threat: number): number[] {
		const cells: number[] = [];
		let count = 0;
		for (let each = threat; each <= Threat.five; each++) count += this.count(each);
		for (let cell = 0; cells.length < count; cell++) if (this.threatAt(cell) >= threat) cells.push(cell);
		return cells;
	}

	open(cell: number): void {
		let crossing = 0;
		for (let direction = 0; direction < DIRECTIONS; direction++) {
			crossing += this.#table.shapeOf(this.#codes[cell * DIRECTIONS + direction] ?? 0) * (units[direction] ?? 0);
		}
		this.#setCrossing(cell, crossing);
	}

	close(cell: number): void {
		this.#setCrossing(cell, 0);
	}

	/** Tells a free cell that its code along a direction has changed by so much. */
	shift(cell: number, direction: number, change: number): void {
		const before = this.#codes[cell * DIRECTIONS + direction] ?? 0;
		this.#codes[cell * DIRECTIONS + direction] = before + change;
		const growth = this.#table.shapeOf(before + change) - this.#table.shapeOf(before);
		if (growth !== 0) this.#setCrossing(cell, (this.#crossings[cell] ?? 0) + growth * (units[direction] ?? 0));
	}

	#setCrossing(cell: number, crossing: number): void {
		const before = this.#crossings[cell] ?? 0;
		this.#crossings[cell] = crossing;
		this.#total += (this.#worths[crossing] ?? 0) - (this.#worths[before] ?? 0);
		const lost = this.#threats[before] ?? 0;
		const gained = this.#threats[crossing] ?? 0;
		if (lost === gained) return;
		this.#counts[lost] = this.count(lost) - 1;
		this.#counts[gained] = this.count(gained) + 1;
	}
}
