import {range} from '../../../utils/lists.js';
import {getOrAdd} from '../../../utils/maps.js';

/**
 * What a mark would make along one direction by taking a free cell. The names are five-in-a-row's: with a shorter
 * line a `five` is still a whole line, and a `four` lacks one. An open shape can grow into a four with two ways to win.
 */
export const Shape = {
	dead: 0,
	one: 1,
	openOne: 2,
	two: 3,
	openTwo: 4,
	three: 5,
	openThree: 6,
	four: 7,
	openFour: 8,
	five: 9,
} as const;

/** What a cell's four shapes come to together. A `fork` makes two ways to win at once. */
export const Threat = {none: 0, three: 1, doubleThree: 2, four: 3, fourAndThree: 4, fork: 5, five: 6} as const;

/** What a neighbour is to a mark. Beyond the edge, every one is blocked. */
export const Neighbour = {free: 0, own: 1, blocked: 2} as const;

const UNKNOWN = 255;

/** The shape for every arrangement of a cell's neighbours along a direction, which are the digits of a code in base 3. */
export class ShapeTable {
	/** How far from the cell each neighbour lies, the lowest digit first. */
	readonly steps: readonly number[];
	readonly reach: number;
	readonly #line: number;
	readonly #isExact: boolean;
	readonly #known: Uint8Array;

	constructor(line: number, isExact: boolean) {
		// One step further shows whether a run would be too long.
		this.reach = isExact ? line : line - 1;
		this.steps = range(-this.reach, this.reach).filter(step => step !== 0);
		this.#line = line;
		this.#isExact = isExact;
		this.#known = new Uint8Array(3 ** this.steps.length).fill(UNKNOWN);
	}

	/** What a digit is worth for the neighbour that is so many steps away. */
	unitAt(step: number): number {
		return Math.round(3 ** this.steps.indexOf(step));
	}

	shapeOf(code: number): number {
		const known = this.#known[code] ?? Shape.dead;
		if (known !== UNKNOWN) return known;
		const shape = this.#workOut(code);
		this.#known[code] = shape;
		return shape;
	}

	#workOut(code: number): number {
		const neighbours = this.steps.map((_, place) => Math.floor(code / 3 ** place) % 3);
		const middle = neighbours.length / 2;
		const runOf = (side: readonly number[]): number => [...side, Neighbour.free].findIndex(is => is !== Neighbour.own);
		const run = runOf(neighbours.slice(0, middle).reverse()) + 1 + runOf(neighbours.slice(middle));
		if (run >= this.#line) return run === this.#line || !this.#isExact ? Shape.five : Shape.dead;

		const grown = neighbours.flatMap((is, place) => (is === Neighbour.free ? this.shapeOf(code + 3 ** place) : []));
		if (grown.filter(shape => shape === Shape.five).length > 1) return Shape.openFour;
		// Any other shape is two places below the best that one more mark makes of it.
		return Math.max(Shape.dead, ...grown.map(shape => shape - 2));
	}
}

const tables = new Map<number, ShapeTable>();

export function shapeTableFor(line: number, isExact: boolean): ShapeTable {
	const key = isExact ? -line : line;
	return getOrAdd(tables, key, () => new ShapeTable(line, isExact));
}
