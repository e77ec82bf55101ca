import {range} from '../../utils/lists.js';
import {halfBlocks} from '../art/pixels.js';
import {centreOf, type Point, type Rect} from '../place.js';
import type {Line, Span, Tone} from '../spans.js';
import {cellRect, type GridLayout, middleOf} from './layout.js';

/** The first and the last cell of a straight run. */
export type Run = readonly [from: number, to: number];

/** Lines through a grid, as rows of characters the size of the grid. A space is where there is none. */
export type Strike = readonly string[];

export const STRIKE_TONE = {color: 'gold', bold: true} as const satisfies Tone;

/** `share` is how much of each line has been drawn, up to 1. */
export function strikeThrough(layout: GridLayout, runs: readonly Run[], share: number, ascii: boolean): Strike {
	if (layout.cellHeight === 1) return inCharacters(layout, runs, share, ascii);
	const tests = runs.map(run => pixelTest(layout, run, share));
	const pixels = range(0, 2 * layout.height - 1).map(y =>
		range(0, layout.width - 1)
			.map(x => (tests.some(isOn => isOn({x: x + 0.5, y: y + 0.5})) ? '#' : ' '))
			.join(''),
	);
	return ascii ? halfBlocks(pixels).map(row => row.replace(/\S/g, '#')) : halfBlocks(pixels);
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
function inCharacters(layout: GridLayout, runs: readonly Run[], share: number, ascii: boolean): Strike {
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
	return rows.map(row => row.join(''));
}

/** What crosses a part of the grid, as one text so that equal parts are equal props; `undefined` if nothing does. */
export function partOf(strike: Strike | undefined, {x, y, width, height}: Rect): string | undefined {
	const part = strike
		?.slice(y, y + height)
		.map(row => row.slice(x, x + width))
		.join('\n');
	return part?.trim() ? part : undefined;
}

/** A part of a strike, without what falls in the `width` columns in its middle. */
export function parted(part: string | undefined, width: number): string | undefined {
	return part?.replace(/.+/g, row => {
		const side = Math.floor((row.length - width) / 2);
		return row.slice(0, side) + ' '.repeat(width) + row.slice(side + width);
	});
}

/** Rows of narrow characters, with a part of a strike through them. */
export function struck(lines: readonly Line[], part: string | undefined, hasColor: boolean): readonly Line[] {
	if (part === undefined) return lines;
	const rows = part.split('\n');
	return lines.map((line, y) =>
		line
			.flatMap(span => [...span.text].map((text): Span => ({...span, text})))
			.map((span, x) => crossed(span, rows[y]?.[x] ?? ' ', hasColor)),
	);
}

/** The line passes behind a mark, since in front it would take an arm off every x on a diagonal. */
function crossed(span: Span, text: string, hasColor: boolean): Span {
	if (text === ' ') return span;
	if (/[ ─━│┃┼╋]/.test(span.text)) return {text, ...STRIKE_TONE};
	const showsBehind = '▀▄'.includes(span.text) && text !== span.text;
	if (!showsBehind) return span;
	return hasColor ? {...span, background: STRIKE_TONE.color} : {text: '█'};
}
