import {shorten, wrap, wrapWithin} from '../terminal/text.js';
import {widthOf} from '../terminal/width.js';
import {centred, type Line, lineWidth, spread, type Tone} from './spans.js';
import {STATUS_ROWS} from './viewport.js';

/** What a page says below its body. */
export interface Foot {
	/** Buttons, or a bar. */
	readonly controls?: Line | undefined;
	/** What to do now; or finished lines. */
	readonly status?: string | readonly Line[] | undefined;
	/** Takes the place of the status, and stands out. */
	readonly notice?: string | undefined;
	/** Stands out too, but leaves a row to the status if it can. */
	readonly news?: string | undefined;
	/** Somebody's words. They get one row, in a style of their own. */
	readonly said?: string | undefined;
}

const LOUD: Tone = {color: 'accent', bold: true};

const saidLine = (said: string, width: number): Line => [{text: shorten(`› ${said}`, width), color: 'sky'}];

const sentencesOf = (text: string): string[] => text.split(/(?<=[.!?]) (?=\S)/);

/** A text of two rows breaks between sentences, if both parts then fit. */
function bySentences(text: string, width: number, rows: number): string[] {
	const wrapped = wrapWithin(text, width, rows);
	if (wrapped.length !== 2) return wrapped;
	const breaks = sentencesOf(text).map((_, count, all) => [all.slice(0, count).join(' '), all.slice(count).join(' ')]);
	return breaks.findLast(parts => parts.every(part => widthOf(part) <= width)) ?? wrapped;
}

/** The controls, and the status under them, all centred. */
export function pageFoot({controls: row = [], status = [], notice, news, said}: Foot, width: number): Line[] {
	const controls = centred(row, width);
	const linesOf = (text: string, rows: number, tone?: Tone): Line[] =>
		bySentences(text, width, rows).map(row => centred([{text: row, ...tone}], width));
	const told = [notice, news].flatMap(text => (text ? linesOf(text, STATUS_ROWS, LOUD) : []));
	if (said) told.push(centred(saidLine(said, width), width));
	const rows = STATUS_ROWS - told.length;
	// Finished lines are what the keys act on, so nothing but a notice for this player takes their place.
	if (notice === undefined && typeof status !== 'string' && status.length > rows) return [controls, ...status];
	if (notice !== undefined || rows <= 0) return [controls, ...told.slice(0, STATUS_ROWS)];
	return [controls, ...told, ...(typeof status === 'string' ? linesOf(status, rows) : status)];
}

/**
 * The status at the left and the controls at the right of its last row. Sentences that find no room are dropped from
 * the end. A notice can take one row more, which is that of the hints.
 */
export function tableFoot({controls = [], status = '', notice}: Foot, width: number, rows: number): Line[] {
	if (notice !== undefined) {
		const lines = wrapWithin(notice, width, STATUS_ROWS).map((text): Line => [{text, ...LOUD}]);
		// The cursor may be among the controls, as it is after a tip.
		if (rows === 1 && widthOf(notice) + 2 + lineWidth(controls) <= width)
			return [spread(lines[0] ?? [], controls, width)];
		const narrow = wrap(notice, Math.max(4, width - lineWidth(controls) - 2));
		if (lines.length >= rows && narrow.length === STATUS_ROWS && controls.some(({text}) => text === '►')) {
			return narrow.map((text, row) => spread([{text, ...LOUD}], row === rows - 1 ? controls : [], width));
		}
		return lines.length < rows ? [...lines, spread([], controls, width)] : lines;
	}
	if (typeof status !== 'string') return [...status];
	const beside = width - lineWidth(controls) - (controls.length > 0 ? 2 : 0);
	const rowsOf = (text: string): string[] => {
		const [first = ''] = rows > 1 ? wrap(text, width) : [];
		const rest = text.slice(first.length).trim();
		return [
			...(rows > 1 ? [first] : []),
			...(beside > 3 || rest === '' ? wrap(rest, Math.max(4, beside)) : ['', rest]),
		];
	};
	// One row, where that is enough, and a gap between it and the table.
	if (rows > 1 && widthOf(status) <= beside) return [[], ...tableFoot({controls, status}, width, 1)];
	const sentences = sentencesOf(status);
	while (sentences.length > 1 && rowsOf(sentences.join(' ')).length > rows) sentences.pop();
	const texts = rowsOf(sentences.join(' '));
	const [lead = ''] = sentences;
	return texts.slice(0, rows).map((text, row): Line => {
		const isLast = row === rows - 1;
		const shown = isLast ? shorten(texts.slice(row).join(' '), beside) : text;
		const bold = row === 0 ? shown.slice(0, lead.length) : '';
		const line = [{text: bold, bold: true}, {text: shown.slice(bold.length)}];
		return isLast ? spread(line, controls, width) : line;
	});
}

/** At a table the header is where there is room for the news. */
export function newsLine({news, said}: Foot, width: number): Line | undefined {
	if (said) return saidLine(said, width);
	return news ? [{text: shorten(news, width), ...LOUD}] : undefined;
}
