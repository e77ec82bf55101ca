import {range} from '../../utils/lists.js';
import type {Point, Rect} from '../place.js';

export interface GridLayout {
	/** The number of cells along a side. */
	readonly size: number;
	readonly cellWidth: number;
	readonly cellHeight: number;
	/** Whether there are lines between the cells. */
	readonly isRuled: boolean;
	readonly width: number;
	readonly height: number;
}

const MAX_CELL_HEIGHT = 12;
/** So many fit the smallest window. */
const MIN_CELLS_SHOWN = 9;

/** Whether the strokes of its mark are one pixel thick, so that a line across them would leave a blot. */
export const isFine = (cellHeight: number): boolean => cellHeight <= 3;

/** For a grid of grids, give the inner one's width and height as the cell's. */
export function gridOf(size: number, cellWidth: number, cellHeight: number, isRuled = true): GridLayout {
	const rules = isRuled ? size - 1 : 0;
	return {size, cellWidth, cellHeight, isRuled, width: size * cellWidth + rules, height: size * cellHeight + rules};
}

/**
 * The largest cells that fit and look about square; or else the smallest that there are. On a board of many cells the
 * rules take up to half of the rows, so it gives them up for larger marks, but not in ASCII, whose strokes would
 * run together. Where even the smallest do not fit, the layout is of a part of the board.
 */
export function largestGrid(size: number, width: number, height: number, ascii = false): GridLayout {
	const tall = range(3, MAX_CELL_HEIGHT)
		.toReversed()
		.flatMap(rows => [gridOf(size, 2 * rows + 3, rows), gridOf(size, 2 * rows + 1, rows)]);
	const layouts = [
		...tall,
		...(size >= 7 && !ascii ? [gridOf(size, 7, 3, false)] : []),
		gridOf(size, 6, 2),
		...(size >= 5 && !ascii ? [gridOf(size, 5, 2, false)] : []),
		gridOf(size, 5, 1),
		gridOf(size, 3, 1),
	];
	const shown = Math.min(size, Math.max(MIN_CELLS_SHOWN, Math.min(Math.floor(width / 3), height)));
	return layouts.find(layout => layout.width <= width && layout.height <= height) ?? gridOf(shown, 3, 1, false);
}

/** Cells are numbered row by row. */
export function cellRect({size, cellWidth: width, cellHeight: height, isRuled}: GridLayout, index: number): Rect {
	const rule = Number(isRuled);
	return {x: (index % size) * (width + rule), y: Math.floor(index / size) * (height + rule), width, height};
}

/** The column and the row on which a cell's label belongs. */
export function middleOf(layout: GridLayout, index: number): Point {
	const {x, y, width, height} = cellRect(layout, index);
	return {x: x + Math.floor((width - 1) / 2), y: y + Math.floor((height - 1) / 2)};
}

/** The columns that a cell keeps free on each side, for the cursor. */
export function marginOf(cellWidth: number, cellHeight: number): number {
	return cellHeight > 1 && cellWidth >= 2 * cellHeight + 3 ? 2 : 1;
}
