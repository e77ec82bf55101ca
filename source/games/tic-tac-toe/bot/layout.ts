import {itemAt, range} from '../../../utils/lists.js';
import {getOrAdd} from '../../../utils/maps.js';
import {seededRandom} from '../../../utils/random.js';
import {directions} from '../lines.js';
import {Neighbour, type ShapeTable} from './shapes.js';

/** A cell that has another among its neighbours, and what a digit at that place of its code is worth. */
interface Watcher {
	readonly cell: number;
	readonly direction: number;
	readonly unit: number;
}

/** What is the same for every board of one size under the same rules. */
export interface Layout {
	/** For each cell, its watchers along each of the eight ways out, the nearest first. */
	readonly rays: readonly (readonly (readonly Watcher[])[])[];
	/** For each cell and direction, its code on an empty board. */
	readonly codes: readonly number[];
	/** For each cell, what an x and an o there add to a position's key. */
	readonly keys: readonly number[];
}

/** So small that the sum for a full board is still a whole number that a double holds exactly. */
const MAX_KEY = 2 ** 45;

const known = new WeakMap<ShapeTable, Map<number, Layout>>();

export function layoutOf(size: number, table: ShapeTable): Layout {
	const bySize = getOrAdd(known, table, () => new Map());
	return getOrAdd(bySize, size, () => workOut(size, table));
}

function workOut(size: number, table: ShapeTable): Layout {
	const cellAt = (from: number, direction: number, step: number): number | undefined => {
		const [right, down] = itemAt(directions, direction);
		const [x, y] = [(from % size) + right * step, Math.floor(from / size) + down * step];
		return Math.min(x, y) >= 0 && Math.max(x, y) < size ? x + size * y : undefined;
	};
	const rayFrom = (from: number, direction: number, way: number): Watcher[] =>
		range(1, table.reach).flatMap(distance => {
			const cell = cellAt(from, direction, way * distance);
			return cell === undefined ? [] : {cell, direction, unit: table.unitAt(-way * distance)};
		});
	const codeOf = (cell: number, direction: number): number =>
		table.steps
			.filter(step => cellAt(cell, direction, step) === undefined)
			.reduce((code, step) => code + Neighbour.blocked * table.unitAt(step), 0);

	const cells = range(0, size * size - 1);
	const ways = [...directions.keys()];
	const random = seededRandom('keys');
	return {
		rays: cells.map(cell => ways.flatMap(direction => [rayFrom(cell, direction, 1), rayFrom(cell, direction, -1)])),
		codes: cells.flatMap(cell => ways.map(direction => codeOf(cell, direction))),
		keys: range(1, 2 * cells.length).map(() => Math.floor(random() * MAX_KEY)),
	};
}
