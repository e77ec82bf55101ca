import {itemAt, range} from '../../../utils/lists.js';
import {Shape, Threat} from './shapes.js';
import weights from './weights.json' with {type: 'json'};

/** For every way in which four shapes can cross at a cell. The shapes are the decimal digits of the index. */
interface Crossings {
	readonly threats: Uint8Array;
	/** How promising the cell looks, which decides the order in which moves are tried. */
	readonly worths: Int16Array;
	/** What the cell adds to its mark's chances, where that mark is to move and where it has to wait. */
	readonly valuesToMove: Int16Array;
	readonly valuesWaiting: Int16Array;
}

/** The lead that multiplies the odds of winning by e. */
export const LEAD_UNIT = 1500;

export function shapesOf(crossing: number): number[] {
	return [1, 10, 100, 1000].map(unit => Math.floor(crossing / unit) % 10);
}

function pairsOf(shapes: readonly number[]): (readonly [number, number])[] {
	return shapes.flatMap((one, index) => shapes.slice(index + 1).map(other => [one, other] as const));
}

function threatOf(shapes: readonly number[]): number {
	const countOf = (shape: number): number => shapes.filter(each => each === shape).length;
	const [fours, threes] = [countOf(Shape.four), countOf(Shape.openThree)];
	if (shapes.includes(Shape.five)) return Threat.five;
	if (shapes.includes(Shape.openFour) || fours > 1) return Threat.fork;
	if (fours === 1) return threes > 0 ? Threat.fourAndThree : Threat.four;
	return Math.min(threes, Threat.doubleThree);
}

/** By shape: what it is worth alone, and what it is multiplied by where it crosses another. */
const alone = [0, 1, 2, 4, 8, 10, 24, 22, 40, 40];
const crossed = [0, 0, 0.5, 1, 2.5, 3, 6, 6, 6, 6];

function worthOf(shapes: readonly number[]): number {
	const crossings = pairsOf(shapes).map(([one, other]) => itemAt(crossed, one) * itemAt(crossed, other));
	return Math.round([...shapes.map(shape => itemAt(alone, shape)), ...crossings].reduce((sum, each) => sum + each));
}

/**
 * Where in a table of weights the terms of a cell's value are: one for each pair of shapes, in the row of the greater.
 * A shape also counts alone, as if paired with a dead one.
 */
export function termsOf(shapes: readonly number[]): (readonly [row: number, column: number])[] {
	const live = shapes.filter(shape => shape > Shape.dead).sort((one, other) => other - one);
	const pairs = pairsOf(live.filter(shape => shape > Shape.one).map(shape => Math.min(shape, Shape.four)));
	return [...live.map(shape => [Math.min(shape, Shape.openFour), Shape.dead] as const), ...pairs];
}

function valueBy(shapes: readonly number[], table: readonly (readonly number[])[]): number {
	return termsOf(shapes).reduce((sum, [row, column]) => sum + itemAt(itemAt(table, row), column), 0);
}

let crossings: Crossings | undefined;

export function allCrossings(): Crossings {
	if (crossings) return crossings;
	// The order of the shapes makes no difference, so of the 10,000 only the 715 that are sorted are worked out.
	const inOrder = range(0, 9999).map(index => Number(shapesOf(index).sort().join('')));
	const tableOf = (measure: (shapes: readonly number[]) => number): number[] => {
		const known = new Map([...new Set(inOrder)].map(index => [index, measure(shapesOf(index))]));
		return inOrder.map(index => known.get(index) ?? 0);
	};
	crossings = {
		threats: Uint8Array.from(tableOf(threatOf)),
		worths: Int16Array.from(tableOf(worthOf)),
		valuesToMove: Int16Array.from(tableOf(shapes => valueBy(shapes, weights.toMove))),
		valuesWaiting: Int16Array.from(tableOf(shapes => valueBy(shapes, weights.waiting))),
	};
	return crossings;
}
