import {type Message, msg} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import type {Swatch} from '../../terminal/palette.js';
import {gap, type Line, muted} from '../../widgets/spans.js';

const cards: readonly (readonly [label: Message, background: Swatch, color: Swatch])[] = [
	[msg('sample.red'), 'red', 'white'],
	[msg('sample.yellow'), 'yellow', 'black'],
	[msg('sample.green'), 'green', 'white'],
	[msg('sample.blue'), 'blue', 'white'],
	[msg('sample.wild'), 'wild', 'white'],
];

const rule = {text: '─'.repeat(8), color: 'line'} as const;

/** Some of what a game shows, to judge the colours and the characters by, if it fits in `rows`. */
export function sampleLines(rows: number, t: Translate): readonly Line[] | undefined {
	const lines: readonly Line[] = [
		[rule, muted(` ${t('sample.title')} `), rule],
		cards
			.flatMap(([label, background, color]): Line => [gap(1), {text: ` ${t(label)} `, background, color, bold: true}])
			.slice(1),
		[
			{text: '★ ', color: 'gold'},
			{text: 'X', color: 'coral', bold: true},
			{text: ' │ ', color: 'line'},
			{text: 'O', color: 'sky', bold: true},
			{text: `  ${t('sample.firstName')}`, color: 'leaf', bold: true},
			{text: `  ${t('sample.secondName')}`, color: 'orchid', bold: true},
			muted(`  ←↑↓→ ${t('hint.move')}`),
		],
	];
	const spaced = [...lines.flatMap(line => [line, []]), [{...rule, text: '─'.repeat(37)}]];
	return [spaced, lines].find(({length}) => length <= rows);
}
