import {clamp} from '../../../utils/lists.js';
import type {Point} from '../../../widgets/place.js';

/** How many cells stay in sight beyond one that is followed. */
const MARGIN = 2;

/**
 * The top-left cell of the part of a board that shows, which is `shown` cells each way. It leaves the middle only as far
 * as brings the `followed` cells into sight. Where not all of them fit, the later ones win.
 */
export function originFor(size: number, shown: number, followed: readonly number[]): Point {
	const follow = (positions: readonly number[]): number => {
		const middle = Math.floor((size - shown) / 2);
		const moved = positions.reduce((at, next) => clamp(at, next + MARGIN + 1 - shown, next - MARGIN), middle);
		return clamp(moved, 0, size - shown);
	};
	return {x: follow(followed.map(cell => cell % size)), y: follow(followed.map(cell => Math.floor(cell / size)))};
}
