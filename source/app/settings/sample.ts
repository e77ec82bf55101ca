import type {Swatch} from '../../terminal/palette.js';
import {gap, type Line, muted} from '../../widgets/spans.js';

const cards: readonly (readonly [text: string, background: Swatch, color: Swatch])[] = [
	['R 7', 'red', 'white'],
	['Y 2', 'yellow', 'black'],
	['G 5', 'green', 'white'],
	['B 9', 'blue', 'white'],
	['wild', 'wild', 'white'],
];

/** Some of what a game shows, to judge the colours and the characters by. */
export const sampleLines: readonly Line[] = [
	cards
		.flatMap(([text, background, color]): Line => [gap(1), {text: ` ${text} `, background, color, bold: true}])
		.slice(1),
	[],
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
