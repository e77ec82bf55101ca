import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {colored} from '../../terminal/colored.js';
import {useTerminal} from '../../terminal/context.js';
import {palette, type Swatch} from '../../terminal/palette.js';
import {chunks} from '../../utils/lists.js';
import type {Bitmap} from './bitmap.js';

/** The colour of each character of a bitmap. Any other is transparent. */
export type Paints = Readonly<Record<string, Swatch>>;

interface PixelsProps {
	readonly bitmap: Bitmap;
	readonly paints: Paints;
}

interface Run {
	text: string;
	readonly color: Swatch | undefined;
	readonly background: Swatch | undefined;
}

/** A picture, two pixels to a cell. Without colours, every painted pixel is the terminal's ink. */
export const Pixels = memo(function Pixels({bitmap, paints}: PixelsProps): ReactNode {
	const hasColor = useTerminal().colors > 0;
	// One string, since a `Text` for each of a picture's dozens of runs would be most of a table's tree.
	const runs = runsOf(bitmap, paints, hasColor).map(({text, color, background}) =>
		colored(colored(text, color && palette[color], false), background && palette[background], true),
	);
	return (
		<Box flexShrink={0}>
			<Text>{runs.join('')}</Text>
		</Box>
	);
});

/** The cells in reading order, with equal neighbours joined. */
function runsOf(bitmap: Bitmap, paints: Paints, hasColor: boolean): Run[] {
	const runs: Run[] = [];
	for (const [row, [upper = '', lower = '']] of chunks(bitmap, 2).entries()) {
		if (row > 0) runs.push({text: '\n', color: undefined, background: undefined});
		for (let x = 0; x < upper.length; x++) {
			const cell = cellOf(paints[upper.charAt(x)], paints[lower.charAt(x)], hasColor);
			const last = runs.at(-1);
			if (last && last.color === cell.color && last.background === cell.background) last.text += cell.text;
			else runs.push(cell);
		}
	}
	return runs;
}

function cellOf(upper: Swatch | undefined, lower: Swatch | undefined, hasColor: boolean): Run {
	const text = ' ▀▄█'.charAt(Number(Boolean(upper)) + 2 * Number(Boolean(lower)));
	if (!hasColor || !upper || !lower)
		return {text, color: hasColor ? (upper ?? lower) : undefined, background: undefined};
	// A background fills its whole cell, where a block can leave a hairline between rows.
	return upper === lower
		? {text: ' ', color: undefined, background: upper}
		: {text: '▀', color: upper, background: lower};
}
