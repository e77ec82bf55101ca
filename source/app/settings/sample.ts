import type {Swatch} from '../../terminal/palette.js';
import {gap, type Line, muted} from '../../widgets/spans.js';

const cards: readonly (readonly [text: string, background: Swatch, color: Swatch])[] = [
	['R 7', 'red', 'white'],
	['Y 2', 'yellow', 'black'],
	['G 5', 'green', 'white'],
	['B 9', 'blue', 'white'],
	['wild', 'wild', 'white'],
];

const rule = {text: '─'.repeat(8), color: 'line'} as const;

const lines: readonly Line[] = [
	[rule, muted(' How games will look '), rule],
	cards
		.flatMap(([text, background, color]): Line => [gap(1), {text: ` ${text} `, background, color, bold: true}])
		.slice(1),
	[
		{text: '★ ', color: 'gold'},
		{text: 'X', color: 'coral', bold: true},
		{text: ' │ ', color: 'line'},
		{text: 'O', color: 'sky', bold: true},
		{text: '  Ann', color: 'leaf', bold: true},
		{text: '  Bob', color: 'orchid', bold: true},
		muted('  ←↑↓→ move'),
	],
];

/** Some of what a game shows, to judge the colours and the characters by, if it fits in `rows`. */
export function sampleLines(rows: number): readonly Line[] | undefined {
	const spaced = [...lines.flatMap(line => [line, []]), [{...rule, text: '─'.repeat(37)}]];
	return [spaced, lines].find(({length}) => length <= rows);
}
