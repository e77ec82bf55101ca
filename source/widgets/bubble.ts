import {shorten} from '../terminal/text.js';
import type {Line} from './spans.js';

/** Somebody's words, by their seat. The quotes keep them from passing for a move where there is no colour. */
export function bubbleLine(said: string, width: number): Line {
	return width < 4 ? [] : [{text: `"${shorten(said, width - 2)}"`, background: 'bubble', color: 'black'}];
}
