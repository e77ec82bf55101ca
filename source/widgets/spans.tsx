import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {Focus} from '../terminal/caret.js';
import {palette, type Swatch} from '../terminal/palette.js';
import {widthOf} from '../terminal/width.js';

export interface Tone {
	readonly color?: Swatch;
	readonly background?: Swatch;
	readonly bold?: boolean;
	readonly inverse?: boolean;
}

export interface Span extends Tone {
	readonly text: string;
	/** Whether this is what Enter would act on. */
	readonly isFocus?: boolean;
}

export type Line = readonly Span[];

export const muted = (text: string): Span => ({text, color: 'muted'});
export const strong = (text: string): Span => ({text, bold: true});
export const gap = (width: number): Span => ({text: ' '.repeat(Math.max(0, width))});

export function lineWidth(line: Line): number {
	return line.reduce((sum, {text}) => sum + widthOf(text), 0);
}

/** As many of the spans as fit whole. */
export function fitting(line: Line, width: number): Line {
	let left = width;
	return line.filter(({text}) => {
		left -= widthOf(text);
		return left >= 0;
	});
}

/** Two lines' worth of spans, at the two ends of one line. */
export function spread(left: Line, right: Line, width: number): Line {
	return [...left, gap(width - lineWidth(left) - lineWidth(right)), ...right];
}

export function centred(line: Line, width: number): Line {
	return [gap(Math.floor((width - lineWidth(line)) / 2)), ...line];
}

/** Lines that already fit their place. They are one string to React and Ink, whose work grows with each element. */
export function Lines({lines}: {readonly lines: readonly Line[]}): ReactNode {
	if (lines.length === 0) return null;
	const text = (
		<SameText>{lines.map(line => (line.length === 0 ? ' ' : line.map(styled).join(''))).join('\n')}</SameText>
	);
	const row = lines.findIndex(line => line.some(({isFocus}) => isFocus));
	const line = lines[row];
	if (!line) return text;
	return (
		<Box>
			{text}
			<Focus
				row={row}
				column={lineWidth(
					line.slice(
						0,
						line.findIndex(({isFocus}) => isFocus),
					),
				)}
			/>
		</Box>
	);
}

/** Lines that are made anew, and come out the same, are neither rendered nor drawn again. */
const SameText = memo(Text);

const indexOf = (swatch: Swatch): string => palette[swatch].slice('ansi256('.length, -1);

/** Ends each style with the code that chalk would use, so that a box's background resumes after it. */
function styled({text, color, background, bold, inverse}: Span): string {
	if (text === '') return text;
	if (text.includes('\n')) {
		return text
			.split('\n')
			.map(part => styled({text: part, color, background, bold, inverse}))
			.join('\n');
	}
	let result = text;
	if (color) result = `\x1b[38;5;${indexOf(color)}m${result}\x1b[39m`;
	if (background) result = `\x1b[48;5;${indexOf(background)}m${result}\x1b[49m`;
	if (bold) result = `\x1b[1m${result}\x1b[22m`;
	return inverse ? `\x1b[7m${result}\x1b[27m` : result;
}
