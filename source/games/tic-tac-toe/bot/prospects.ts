import {allCrossings} from './crossings.js';
import {type ShapeTable, Threat} from './shapes.js';

const DIRECTIONS = 4;
const units = [1, 10, 100, 1000];

/** What one mark could make of each free cell, kept up to date as the cells around it change. */
export class Prospects {
	readonly #table: ShapeTable;
	readonly #threats = allCrossings().threats;
	readonly #worths = allCrossings().worths;
	readonly #valuesToMove = allCrossings().valuesToMove;
	readonly #valuesWaiting = allCrossings().valuesWaiting;
	/** For each cell and direction, its neighbours as the table reads them. */
	readonly #codes: Int32Array;
	/** For each cell, the index of its crossing. A taken cell has 0, where every shape is dead. */
	readonly #crossings: Int16Array;
	/** How many cells there are with each threat. */
	readonly #counts = new Int16Array(Threat.five + 1);
	#totalToMove = 0;
	#totalWaiting = 0;

	constructor(table: ShapeTable, codes: readonly number[]) {
		this.#table = table;
		this.#codes = Int32Array.from(codes);
		this.#crossings = new Int16Array(codes.length / DIRECTIONS);
		for (const cell of this.#crossings.keys()) this.open(cell);
	}

	/** The value of all the cells together, if the mark is to move. */
	get totalToMove(): number {
		return this.#totalToMove;
	}

	get totalWaiting(): number {
		return this.#totalWaiting;
	}

	/** Whether any cell would make a four, or more. */
	get canForce(): boolean {
		return this.count(Threat.four) + this.count(Threat.fourAndThree) + this.count(Threat.fork) > 0;
	}

	count(threat: number): number {
		return this.#counts[threat] ?? 0;
	}

	crossingAt(cell: number): number {
		return this.#crossings[cell] ?? 0;
	}

	threatAt(cell: number): number {
		return this.#threats[this.crossingAt(cell)] ?? 0;
	}

	worthAt(cell: number): number {
		return this.#worths[this.crossingAt(cell)] ?? 0;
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
		if (growth !== 0) this.#setCrossing(cell, this.crossingAt(cell) + growth * (units[direction] ?? 0));
	}

	#setCrossing(cell: number, crossing: number): void {
		const before = this.crossingAt(cell);
		this.#crossings[cell] = crossing;
		this.#totalToMove += (this.#valuesToMove[crossing] ?? 0) - (this.#valuesToMove[before] ?? 0);
		this.#totalWaiting += (this.#valuesWaiting[crossing] ?? 0) - (this.#valuesWaiting[before] ?? 0);
		const lost = this.#threats[before] ?? 0;
		const gained = this.#threats[crossing] ?? 0;
		if (lost === gained) return;
		this.#counts[lost] = this.count(lost) - 1;
		this.#counts[gained] = this.count(gained) + 1;
	}
}
