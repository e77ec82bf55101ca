import {graphemes} from '../utils/text.js';
import {widthOf} from './width.js';

/** The longest start of a text that fits, and the rest. */
function splitAt(text: string, width: number): [string, string] {
	let start = '';
	let left = width;
	for (const character of graphemes(text)) {
		left -= widthOf(character);
		if (left < 0) break;
		start += character;
	}
	return [start, text.slice(start.length)];
}

export function shorten(text: string, width: number): string {
	if (widthOf(text) <= width) return text;
	return width < 1 ? '' : `${splitAt(text, width - 1)[0].trimEnd()}…`;
}

/** Exactly `width` cells wide. */
export function fit(text: string, width: number, align: 'left' | 'right' | 'centre' = 'left'): string {
	const short = shorten(text, width);
	const spare = Math.max(0, width - widthOf(short));
	const before = {left: 0, right: spare, centre: Math.floor(spare / 2)}[align];
	return ' '.repeat(before) + short + ' '.repeat(spare - before);
}

/** Shortens the names of one table, keeping apart those that begin alike. */
export function shortenNames(names: readonly string[], width: number): string[] {
	const short = names.map(name => shorten(name, width));
	return names.map((name, seat) => {
		const isUnique = short.filter(other => other === short[seat]).length === 1;
		if (isUnique || short[seat] === name) return shorten(name, width);
		const ending = graphemes(name).at(-1) ?? '';
		const isTelling = names.every(
			(other, index) => index === seat || short[index] !== short[seat] || !other.endsWith(ending),
		);
		const mark = isTelling ? ending : `${seat + 1}`;
		return `${splitAt(name, width - 1 - widthOf(mark))[0]}…${mark}`;
	});
}

/** Breaks at spaces. Screens wrap text themselves because they must know how many rows it takes. */
export function wrap(text: string, width: number): string[] {
	const lines: string[] = [];
	let line = '';
	for (const word of text.split(' ')) {
		const longer = line === '' ? word : `${line} ${word}`;
		if (line !== '' && widthOf(longer) > width) lines.push(line);
		line = widthOf(longer) > width ? word : longer;
		while (widthOf(line) > width && width > 1) {
			const [start, rest] = splitAt(line, width);
			lines.push(start || '…');
			line = start ? rest : '';
		}
	}
	return [...lines, line];
}

/** Like `wrap`, but what does not fit in `height` rows is shortened. */
export function wrapWithin(text: string, width: number, height: number): string[] {
	const lines = wrap(text, width);
	return lines.length <= height
		? lines
		: [...lines.slice(0, height - 1), shorten(lines.slice(height - 1).join(' '), width)];
}
