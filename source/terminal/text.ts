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

/** Breaks at spaces, for line mode, which has no Ink to do it. */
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
