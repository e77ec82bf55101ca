import {range} from '../../../utils/lists.js';
import {cellRect, type GridLayout, gridOf, largestGrid, middleOf} from '../../../widgets/grid/layout.js';
import type {Point} from '../../../widgets/place.js';

export interface UltimateLayout {
	readonly small: GridLayout;
	readonly large: GridLayout;
	/** 1 if there is room round the grid to frame an outer board on all sides, or else 0. */
	readonly rim: number;
	readonly width: number;
	readonly height: number;
}

/** Neighbours share the column between them, for the brackets of whichever has some. */
export const TIGHT: GridLayout = {...gridOf(3, 2, 1, false), width: 7};

function layoutOf(small: GridLayout, rim: number): UltimateLayout {
	// Without a margin, the small rules would run into the large ones.
	const large = gridOf(3, small.width + (small.isRuled ? 2 : 0), small.height);
	return {small, large, rim, width: large.width + 2 * rim, height: large.height + 2 * rim};
}

/** The largest that fits, or else the smallest that there is. */
export function largestLayout(width: number, height: number): UltimateLayout {
	const largest = largestGrid(3, Math.floor((width - 4) / 3) - 2, Math.floor((height - 4) / 3));
	const [ruled, unruled] = [gridOf(3, 3, 1), gridOf(3, 3, 1, false)];
	const layouts = [
		...(largest.cellHeight > 1 ? [layoutOf(largest, 1)] : []),
		layoutOf(ruled, 1),
		layoutOf(unruled, 1),
		layoutOf(unruled, 0),
	];
	return layouts.find(layout => layout.width <= width && layout.height <= height) ?? layoutOf(TIGHT, 0);
}

/** Of the nine cells on the falling diagonal. */
export function middlesOf({small, large, rim}: UltimateLayout): Point[] {
	const margin = small === TIGHT ? 1 : (large.cellWidth - small.width) / 2;
	return range(0, 8).map(step => {
		const [board, cell] = [cellRect(large, 4 * Math.floor(step / 3)), middleOf(small, 4 * (step % 3))];
		return {x: rim + board.x + margin + cell.x, y: rim + board.y + cell.y};
	});
}
