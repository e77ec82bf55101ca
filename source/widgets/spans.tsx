import {Text} from 'ink';
import {Fragment, type ReactNode} from 'react';
import {palette, type Swatch} from '../terminal/palette.js';
import {widthOf} from '../terminal/text.js';

export interface Tone {
	readonly color?: Swatch;
	readonly background?: Swatch;
	readonly bold?: boolean;
	readonly inverse?: boolean;
}

export interface Span extends Tone {
	readonly text: string;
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

/** Lines that already fit their place. They are one text to Ink, whose work grows with the number of texts. */
export function Lines({lines}: {readonly lines: readonly Line[]}): ReactNode {
	if (lines.length === 0) return null;
	return (
		<Text>
			{lines.map((line, row) => (
				<Fragment key={row}>
					{row > 0 && '\n'}
					{line.length === 0 ? ' ' : line.map(draw)}
				</Fragment>
			))}
		</Text>
	);
}

function draw({text, color, background, bold, inverse}: Span, key: number): ReactNode {
	if (!color && !background && !bold && !inverse) return text;
	return (
		<Text
			key={key}
			color={color && palette[color]}
			backgroundColor={background && palette[background]}
			bold={bold}
			inverse={inverse}
		>
			{text}
		</Text>
	);
}
