// Draws what a terminal emulator shows as SVG. Blocks and lines are shapes, so that they join up in any font.
import type {IBufferCell, Terminal} from '@xterm/headless';
import {range} from '../source/utils/lists.js';

const CELL = {width: 10, height: 20};
const MARGIN = 16;
const PAPER = '#14161b';
const INK = '#dcdfe4';

/** Left, top, width and height within a cell. */
const blocks: Readonly<Record<string, string>> = {
	...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((bar, index) => [bar, `0 ${17.5 - 2.5 * index} 10 ${2.5 * (index + 1)}`])),
	'▀': '0 0 10 10',
	'▌': '0 0 5 20',
	'▐': '5 0 5 20',
	'▏': '0 0 1 20',
	'▕': '9 0 1 20',
};

/** Paths from a cell's top left corner. */
const strokes: Readonly<Record<string, string>> = {
	'─': 'm0 10h10',
	'│': 'm5 0v20',
	'┼': 'm0 10h10m-5-10v20',
	'╭': 'm10 10q-5 0-5 5v5',
	'╮': 'm0 10q5 0 5 5v5',
	'╰': 'm10 10q-5 0-5-5v-5',
	'╯': 'm0 10q5 0 5-5v-5',
};

/** One of the 256 colours above the first 16, which are all that Parlor uses. */
function colorOf(index: number): string {
	const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
	const channels = [36, 6, 1].map(unit =>
		index >= 232 ? 8 + 10 * (index - 232) : level(Math.floor((index - 16) / unit) % 6),
	);
	return `#${channels.map(channel => channel.toString(16).padStart(2, '0')).join('')}`;
}

function paintOf(cell: IBufferCell): {ink: string; paper: string} {
	const ink = cell.isFgDefault() ? INK : colorOf(cell.getFgColor());
	const paper = cell.isBgDefault() ? PAPER : colorOf(cell.getBgColor());
	return cell.isInverse() ? {ink: paper, paper: ink} : {ink, paper};
}

/** One row, as a few elements for each colour. */
function rowOf(cells: readonly IBufferCell[]): string {
	const [fills, lines] = [new Map<string, string>(), new Map<string, string>()];
	const texts = new Map<string, {xs: number[]; text: string}>();
	const add = (paths: Map<string, string>, color: string, path: string): unknown =>
		paths.set(color, (paths.get(color) ?? '') + path);
	const papers = new Map<string, string>();

	for (const [column, cell] of cells.entries()) {
		const x = column * CELL.width;
		const {ink, paper} = paintOf(cell);
		const character = cell.getChars().trim();
		const [left, top, width, height] = blocks[character]?.split(' ').map(Number) ?? [];
		if (paper !== PAPER) add(papers, paper, `M${x} 0h${CELL.width}v${CELL.height}H${x}z`);
		if (left !== undefined) add(fills, ink, `M${x + left} ${top}h${width}v${height}h-${width}z`);
		else if (strokes[character]) add(lines, ink, `M${x} 0${strokes[character]}`);
		else if (character) {
			const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
			const {xs = [], text = ''} = texts.get(style) ?? {};
			texts.set(style, {xs: [...xs, x], text: text + character.replace(/[<&]/, sign => `&#${sign.charCodeAt(0)};`)});
		}
	}
	return [
		...[...papers, ...fills].map(([color, path]) => `<path fill="${color}" shape-rendering="crispEdges" d="${path}"/>`),
		...[...lines].map(([color, path]) => `<path fill="none" stroke="${color}" d="${path}"/>`),
		...[...texts].map(([style, {xs, text}]) => `<text ${style} x="${xs.join(' ')}" y="15">${text}</text>`),
	].join('');
}

export interface Still {
	readonly columns: number;
	readonly rows: readonly string[];
	/** How long a recording shows it. */
	readonly seconds: number;
}

export function stillOf({cols, rows, buffer}: Terminal, seconds = 0): Still {
	const cellsIn = (row: number): IBufferCell[] =>
		range(0, cols - 1).flatMap(column => buffer.active.getLine(row)?.getCell(column) ?? []);
	return {columns: cols, rows: range(0, rows - 1).map(row => rowOf(cellsIn(row))), seconds};
}

/** Several stills make a recording that loops. They lie side by side on a strip, which jumps from one to the next. */
export function svgOf(stills: readonly [Still, ...Still[]]): string {
	const width = stills[0].columns * CELL.width + 2 * MARGIN;
	const height = stills[0].rows.length * CELL.height + 2 * MARGIN;
	const distinct = [...new Set(stills.flatMap(({rows}) => rows))];
	const strip = stills.flatMap(({rows}, index) =>
		rows.map((row, y) =>
			row
				? `<use href="#r${distinct.indexOf(row)}" x="${index * width + MARGIN}" y="${y * CELL.height + MARGIN}"/>`
				: '',
		),
	);
	const timeBefore = (index: number): number => stills.slice(0, index).reduce((sum, {seconds}) => sum + seconds, 0);
	const total = timeBefore(stills.length);
	const jumps = stills.map(
		(_, index) => `${((100 * timeBefore(index)) / total).toFixed(2)}%{transform:translateX(${-index * width}px)}`,
	);
	const animation = `<style>@keyframes play{${jumps.join('')}}#strip{animation:play ${total.toFixed(1)}s step-end infinite}</style>`;
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5">`,
		stills.length > 1 ? animation : '',
		`<defs>${distinct.map((row, index) => `<g id="r${index}">${row}</g>`).join('\n')}</defs>`,
		`<rect width="${width}" height="${height}" rx="10" fill="${PAPER}"/>`,
		`<g id="strip">${strip.join('')}</g></svg>\n`,
	].join('\n');
}
