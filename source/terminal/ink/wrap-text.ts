import cliTruncate from 'cli-truncate';
import type {TextProps} from 'ink';
import wrapAnsi from 'wrap-ansi';
import {memoized} from '../memo.js';

const positions: Readonly<Record<string, 'start' | 'middle'>> = {
	'truncate-start': 'start',
	'truncate-middle': 'middle',
};

const wrapped = memoized(200, (key): string => {
	const [text, width, how] = JSON.parse(key) as [string, number, string];
	if (how === 'wrap') return wrapAnsi(text, width, {trim: false, hard: true});
	return how.startsWith('truncate') ? cliTruncate(text, width, {position: positions[how] ?? 'end'}) : text;
});

/** Stands in for Ink's own, which keeps every text that it has ever wrapped. */
export default function wrapText(text: string, width: number, how: TextProps['wrap'] = 'wrap'): string {
	// Yoga gives no number for a width that has no limit.
	return Number.isNaN(width) ? text : wrapped(JSON.stringify([text, width, how]));
}
