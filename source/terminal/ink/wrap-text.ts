import cliTruncate from 'cli-truncate';
import type {TextProps} from 'ink';
import wrapAnsi from 'wrap-ansi';
import {memoized} from '../memo.js';
import {rowOf} from './row.js';

const positions: Readonly<Record<string, 'start' | 'middle'>> = {
	'truncate-start': 'start',
	'truncate-middle': 'middle',
};

// biome-ignore lint/suspicious/noControlCharactersInRegex: styles can come before the space
const spaceAfterBreak = /(\n(?:\x1b\[[\d;]*m)*) /g;

/** `wrap-ansi` carries the space after a full row over to the next, which would then look indented. */
function wrapParagraph(paragraph: string, width: number): string {
	return wrapAnsi(paragraph, width, {trim: false, hard: true}).replace(spaceAfterBreak, '$1');
}

/** `cli-truncate` keeps a wide character of which only half fits. */
function truncate(text: string, width: number, how: string): string {
	const cutTo = (columns: number): string => cliTruncate(text, columns, {position: positions[how] ?? 'end'});
	const short = cutTo(width);
	return rowOf(short).length > Math.ceil(width) ? cutTo(width - 1) : short;
}

const fitted = memoized(200, (key): string => {
	const [text, width, how] = JSON.parse(key) as [string, number, string];
	if (how === 'wrap') return text.replace(/.+/g, paragraph => wrapParagraph(paragraph, width));
	return how.startsWith('truncate') ? truncate(text, width, how) : text;
});

/** Stands in for Ink's own, which keeps every text that it has ever wrapped. */
export default function wrapText(text: string, width: number, how: TextProps['wrap'] = 'wrap'): string {
	// Yoga gives no number for a width that has no limit.
	return Number.isNaN(width) ? text : fitted(JSON.stringify([text, width, how]));
}
