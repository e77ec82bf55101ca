import {fit, shorten, wrapWithin} from '../terminal/text.js';
import {widthOf} from '../terminal/width.js';
import type {Line, Tone} from './spans.js';

const BUBBLE: Tone = {background: 'bubble', color: 'black'};

/** Somebody's words, by their seat. The quotes keep them from passing for a move where there is no colour. */
export function bubbleLine(said: string, width: number): Line {
	return width < 4 ? [] : [{text: `"${shorten(said, width - 2)}"`, ...BUBBLE}];
}

/** The same on up to `rows` rows, as one block. */
export function bubbleLines(said: string, width: number, rows: number): Line[] {
	const texts = wrapWithin(said, width - 2, rows);
	const inner = Math.max(...texts.map(widthOf)) + 1;
	return texts.map((text, row) => [
		{text: (row === 0 ? '"' : ' ') + fit(row === texts.length - 1 ? `${text}"` : text, inner), ...BUBBLE},
	]);
}
