import {graphemes, isSimple} from '../core/words.js';
import {widthOf} from './width.js';

/** The parameters of one escape code that sets a whole style, in 256 colours. Empty for plain text. */
export type Style = string;

/** A wide character is followed by a cell whose text is empty. */
export interface Cell {
	readonly text: string;
	readonly style: Style;
}

export const blank: Cell = {text: ' ', style: ''};

interface Pen {
	bold: string;
	underline: string;
	inverse: string;
	foreground: string;
	background: string;
}

const cleanPen: Readonly<Pen> = {bold: '', underline: '', inverse: '', foreground: '', background: ''};

const strokes: Readonly<Record<string, Partial<Pen>>> = {
	'': cleanPen,
	0: cleanPen,
	1: {bold: '1'},
	22: {bold: ''},
	4: {underline: '4'},
	24: {underline: ''},
	7: {inverse: '7'},
	27: {inverse: ''},
	39: {foreground: ''},
	49: {background: ''},
};

function changePen(pen: Pen, parameters: string): void {
	for (const code of parameters.match(/[34]8;5;\d+|\d+/g) ?? ['']) {
		if (code.length > 2) pen[code.startsWith('3') ? 'foreground' : 'background'] = code;
		else Object.assign(pen, strokes[code]);
	}
}

/** A line of one of Ink's frames, cell by cell. Only styles and visible characters get through. */
export function cellsOf(line: string): Cell[] {
	const cells: Cell[] = [];
	const pen = {...cleanPen};
	// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for escape codes
	for (const [index, part] of line.split(/\x1b\[([\d;]*)m/).entries()) {
		if (index % 2 === 1) changePen(pen, part);
		else if (part !== '') addText(cells, part, pen);
	}
	return cells;
}

function addText(cells: Cell[], part: string, pen: Pen): void {
	const style = Object.values(pen).filter(Boolean).join(';');
	// A space shows only its background, and treating it so saves repainting it.
	const space = pen.background || pen.inverse || pen.underline ? {text: ' ', style} : blank;
	const isNarrow = isSimple(part);
	for (const text of graphemes(part)) {
		const width = isNarrow ? 1 : widthOf(text);
		if (width > 0) cells.push(text === ' ' ? space : {text, style});
		for (let rest = 1; rest < width; rest++) cells.push({text: '', style});
	}
}
