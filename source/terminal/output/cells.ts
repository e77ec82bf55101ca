import {graphemes, isSimple} from '../../utils/text.js';
import {widthOf} from '../width.js';
import {PLAIN, parametersOf, restyled, type Style, showsOnSpace} from './style.js';

/** A wide character is followed by a cell whose text is empty. */
export interface Cell {
	readonly text: string;
	readonly style: Style;
	/** Terminals disagree about the width of emoji and of some scripts, so nothing can be assumed after such a cell. */
	readonly isUncertain: boolean;
}

export type Row = readonly Cell[];

/** A picture of the stage. Its rows may be of any length. */
export type Frame = readonly Row[];

export const spaceIn = (style: Style): Cell => ({text: ' ', style, isUncertain: false});

export const blank = spaceIn(PLAIN);

export function isSame(one: Cell, other: Cell): boolean {
	return one === other || (one.text === other.text && one.style === other.style);
}

/** A line with escape codes, cell by cell. Only styles and visible characters get through. */
export function cellsOf(line: string): Cell[] {
	const cells: Cell[] = [];
	let style = PLAIN;
	// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for escape codes
	for (const [index, part] of line.split(/\x1b\[([\d;]*)m/).entries()) {
		if (index % 2 === 1) style = restyled(style, part);
		else if (part !== '') addText(cells, part, style);
	}
	return cells;
}

function addText(cells: Cell[], part: string, style: Style): void {
	// A space shows little of its style, and treating it so saves repainting it.
	const space = showsOnSpace(style) ? spaceIn(style) : blank;
	const isNarrow = isSimple(part);
	for (const text of graphemes(part)) {
		const width = isNarrow ? 1 : widthOf(text);
		const isUncertain = !isNarrow && (text.length > 1 || !isSimple(text));
		if (width > 0) cells.push(text === ' ' ? space : {text, style, isUncertain});
		for (let rest = 1; rest < width; rest++) cells.push({text: '', style, isUncertain: true});
	}
}

const colorCode = (index: number, isBackground: boolean): string => `${isBackground ? 48 : 38};5;${index}`;

/** The reverse of `cellsOf`. */
export function lineOf(cells: Row): string {
	let line = '';
	let current = PLAIN;
	for (const {text, style} of cells) {
		if (style !== current) line += style === PLAIN ? '\x1b[0m' : `\x1b[0;${parametersOf(style, colorCode)}m`;
		line += text;
		current = style;
	}
	return current === PLAIN ? line.trimEnd() : `${line}\x1b[0m`;
}
