const standIns = new Map<string, string>(
	Object.entries({
		'-': '─━·–',
		'|': '│┃▏▕',
		'+': '┼╋╭╮╰╯┏┓┗┛',
		'>': '►→›',
		'<': '◄←‹',
		'^': '▲↑',
		v: '▼↓',
		'#': '█',
		'"': '▀',
		'.': '▄',
		'*': '★•◆■',
		x: '×',
		X: '⊖',
		'~': '…',
	}).flatMap(([ascii, others]) => [...others].map((other): [string, string] => [other, ascii])),
);

/** One ASCII character for one cell, so that columns stay where they are. A letter loses its accents. */
export function toAscii(character: string): string {
	const plain = standIns.get(character) ?? character.normalize('NFD').charAt(0);
	return plain >= ' ' && plain <= '~' ? plain : '?';
}
