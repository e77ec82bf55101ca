import type {Look} from '../terminal/look.js';
import {fit} from '../terminal/text.js';
import type {Line, Span, Tone} from './spans.js';

export interface CardShape {
	readonly width: number;
	readonly tone: Tone;
	/** What lies between the edges. Rows of spans are decoration, left blank where there is no colour. */
	readonly rows: readonly (string | Line)[];
	/** Written on the bottom edge. */
	readonly foot?: string;
	/** Whether the next card lies over its right edge. */
	readonly isOverlapped?: boolean;
	/** Whether it lies over another, and needs a line to tell them apart. */
	readonly hasSeam?: boolean;
}

/** A block of colour, or an outline where there is none. */
export function cardShape({tone, rows, foot = '', width, isOverlapped, hasSeam}: CardShape, look: Look): Line[] {
	const inner = width - (isOverlapped ? 1 : 2);
	const end = (edge: string): string => (isOverlapped ? '' : edge);
	if (look.colors === 0) {
		const body = rows.map(row => `│${fit(typeof row === 'string' ? row : '', inner)}${end('│')}`);
		return [`╭${'─'.repeat(inner)}${end('╮')}`, ...body, `╰${foot.padEnd(inner, '─')}${end('╯')}`].map(text => [
			{text},
		]);
	}

	const side: Span = {...tone, text: hasSeam ? '▏' : ' ', color: hasSeam ? 'black' : tone.color};
	const rowOf = (row: string | Line): Line => {
		if (typeof row !== 'string') return [side, ...row, {text: end(' '), ...tone}];
		const text = fit(row, inner) + end(' ');
		return hasSeam ? [side, {text, ...tone}] : [{text: ` ${text}`, ...tone}];
	};
	if (width < 9 || rows.length < 4 || look.ascii) return ['', ...rows, foot].map(rowOf);
	const edge = (corner: string, text: string): Line => [
		{text: corner, color: tone.background},
		{text: fit(text, inner, 'centre'), ...tone},
		{text: corner, color: tone.background},
	];
	return [edge('▄', ''), ...rows.map(rowOf), edge('▀', foot)];
}
