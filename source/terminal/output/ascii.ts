import {graphemes, withLigaturesSpelt} from '../../utils/text.js';

/** Turns a table of stand-ins, each with the glyphs that it replaces, into a map from a glyph to its stand-in. */
export function standInsFrom(table: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
	return new Map(Object.entries(table).flatMap(([standIn, glyphs]) => [...glyphs].map(glyph => [glyph, standIn])));
}

const standIns = standInsFrom({
	'-': '─━·–',
	'|': '│┃▏▕▌',
	'+': '┼╋╭╮╰╯┏┓┗┛',
	'>': '►→›»',
	'<': '◄←‹«',
	'^': '▲↑',
	v: '▼↓',
	'#': '█',
	'"': '▀„“”',
	"'": '‘’',
	' ': '\u00A0',
	o: 'ø',
	O: 'Ø',
	'.': '▄',
	'*': '★•◆■',
	x: '×',
	X: '⊖',
	'~': '…',
});

/** One ASCII character for one cell, so that columns stay where they are. A letter loses its accents. */
export function toAscii(character: string): string {
	const plain = standIns.get(character) ?? withLigaturesSpelt(character).normalize('NFD').charAt(0);
	return plain >= ' ' && plain <= '~' ? plain : '?';
}

/** For a line, which has no columns to keep. */
export function lineInAscii(line: string): string {
	return graphemes(withLigaturesSpelt(line)).map(toAscii).join('');
}
