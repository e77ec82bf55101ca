import {best, itemAt, range, wrapIndex} from '../../../utils/lists.js';
import type {Point} from '../../../widgets/place.js';
import {boardOf, cellAt, placeOf, pointOf, SIZE} from '../places.js';
import {playableBoards, type UltimateView} from '../view.js';

const fromCentre = (ninth: number): number => Math.abs((ninth % 3) - 1) + Math.abs(Math.floor(ninth / 3) - 1);

/** The most central free cell of the most central board that can be played in. */
export function startingCell(view: UltimateView): number | undefined {
	const free = playableBoards(view)
		.flatMap(board => range(9 * board, 9 * board + 8))
		.filter(cell => view.cells[cell] === ' ');
	return best(free, cell => -3 * fromCentre(boardOf(cell)) - fromCentre(placeOf(cell)))[0];
}

/**
 * One step, wrapping round within the boards that can be played in. Where the next board cannot, it goes to the
 * nearest in that row or column of boards that can: straight lines alone would leave some out of reach.
 */
export function stepped(view: UltimateView, cell: number, way: Point): number {
	const from = pointOf(cell);
	for (const distance of range(1, SIZE)) {
		const ahead = cellAt(wrapIndex(from.x + distance * way.x, SIZE), wrapIndex(from.y + distance * way.y, SIZE));
		const goal = pointOf(ahead);
		const abreast = playableBoards(view)
			.map(board => pointOf(9 * board + placeOf(ahead)))
			.filter(({x, y}) => (way.x === 0 ? y === goal.y : x === goal.x));
		if (abreast.length === 0) continue;
		const nearest = itemAt(
			best(abreast, ({x, y}) => -Math.hypot(x - goal.x, y - goal.y)),
			0,
		);
		return cellAt(nearest.x, nearest.y);
	}
	return cell;
}
