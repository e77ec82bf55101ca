import {range} from '../../utils/lists.js';
import {type Bitmap, paint} from '../art/bitmap.js';
import {centreOf, type Point} from '../place.js';
import {cellRect, type GridLayout, isFine, marginOf, middleOf} from './layout.js';
import {drawingOf, type Mark} from './marks.js';

/** The first and the last cell of a straight run. */
export type Run = readonly [from: number, to: number];

/** The lines through a grid that has been won. */
export interface Strike {
	readonly layout: GridLayout;
	readonly runs: readonly Run[];
	/** What each cell holds. */
	readonly marks: readonly (Mark | undefined)[];
	/** How much of each line has been drawn, up to 1. */
	readonly share: number;
}

/** The pixel of a line. Those of a mark are its letter. */
export const LINE = '=';

/** The lines pass behind the marks, since in front they would take an arm off every x on a diagonal. */
export function strikeInPixels({layout, runs, marks, share}: Strike, ascii: boolean): Bitmap {
	const {cellWidth, cellHeight, isRuled, size} = layout;
	const tests = runs.map(run => pixelTest(layout, run, share));
	const drawings = {x: drawingOf('x', cellWidth, cellHeight, ascii), o: drawingOf('o', cellWidth, cellHeight, ascii)};
	const [across, down] = [cellWidth + Number(isRuled), 2 * (cellHeight + Number(isRuled))];
	// A line keeps clear of a fine mark altogether, and of one that is made of strokes.
	const inkWidth = Math.max(...drawings.x.rows.map(row => row.trim().length));
	const clearance = isFine(cellHeight) ? Math.min(cellWidth - 2, cellHeight + 2) / 2 : ascii ? inkWidth / 2 : 0;
	return paint(layout.width, 2 * layout.height, (x, y) => {
		const mark = marks[Math.floor(x / across) + size * Math.floor(y / down)];
		const [column, row] = [x % across, y % down];
		if (mark && row < 2 * cellHeight) {
			if (Math.abs(column + 0.5 - cellWidth / 2) < clearance) return ' ';

			const {rows, isBitmap} = drawings[mark];
			if (isBitmap && rows[row]?.[column - marginOf(cellWidth, cellHeight)] === '#') return mark;
		}
		return tests.some(isOn => isOn({x: x + 0.5, y: y + 0.5})) ? LINE : ' ';
	});
}

function pixelTest(layout: GridLayout, [first, last]: Run, share: number): (point: Point) => boolean {
	// These marks leave their cell's last pixel free, so their middle is above the cell's.
	const lift = layout.cellHeight === 3 || !layout.isRuled ? 0.5 : 0;
	const pixelOf = (index: number): Point => {
		const {x, y} = centreOf(cellRect(layout, index));
		// Off the edge between two pixels, where a thin line would get both or neither.
		return {x: x + 0.01, y: 2 * y - lift + 0.01};
	};
	const [from, to] = [pixelOf(first), pixelOf(last)];
	const length = Math.hypot(to.x - from.x, to.y - from.y);
	const way = {x: (to.x - from.x) / length, y: (to.y - from.y) / length};
	const overhang = layout.cellHeight * (Math.abs(way.x) + Math.abs(way.y));
	// Straight through cells of an even width, a line of one pixel would be off their middle.
	const isEven = way.x === 0 && layout.cellWidth % 2 === 0;
	const halfThickness = layout.cellHeight >= 7 || isEven ? 1 : 0.5;
	// With no rules there is no gap between a column's marks to show in, so it runs down both sides of them.
	const aside = way.x === 0 && !layout.isRuled ? (layout.cellWidth - 1) / 2 : 0;
	return ({x, y}) => {
		const along = (x - from.x) * way.x + (y - from.y) * way.y + overhang;
		const off = Math.abs((x - from.x) * way.y - (y - from.y) * way.x);
		return Math.abs(off - aside) <= halfThickness && along >= 0 && along <= share * (length + 2 * overhang);
	};
}

/** Cells of one row have no pixels to spare, so the line runs beside the marks and over the rules. */
export function strikeInCharacters({layout, runs, marks, share}: Strike, ascii: boolean): string[] {
	const rows = range(1, layout.height).map(() => new Array<string>(layout.width).fill(' '));
	for (const [first, last] of runs) {
		const [from, to] = [middleOf(layout, first), middleOf(layout, last)];
		const [across, down] = [to.x - from.x, to.y - from.y];
		const kind = down === 0 ? 0 : across === 0 ? 1 : across * down > 0 ? 2 : 3;
		const steps = Math.abs(down || across);
		for (const step of range(0, Math.floor(share * steps))) {
			const x = Math.round(from.x + (across * step) / steps);
			const row = rows[from.y + Math.sign(down) * step];
			const reach = down === 0 || !layout.isRuled ? 1 : 0;
			row?.fill((ascii ? '=#\\/' : '━┃╲╱').charAt(kind), x - reach, x + reach + 1);
		}
	}
	for (const index of marks.keys()) {
		const {x, y} = middleOf(layout, index);
		rows[y]?.fill(' ', x, x + 1);
	}
	return rows.map(row => row.join(''));
}
