import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {palette, type Swatch} from '../../terminal/palette.js';
import {range} from '../../utils/lists.js';

/** The characters of a bar that fills a share of so many rows, from the bottom up. Even 0 keeps a sliver. */
export function barOf(share: number, height: number, ascii: boolean): string[] {
	const steps = ascii ? ' .#' : ' ▁▂▃▄▅▆▇█';
	const grain = steps.length - 1;
	const level = Math.max(1, Math.round(share * height * grain));
	return range(0, Math.ceil(level / grain) - 1).map(row => steps.charAt(Math.min(grain, level - row * grain)));
}

interface AreaChartProps {
	/** From 0 to 1, a column each. */
	readonly shares: readonly number[];
	readonly height: number;
	readonly color: Swatch;
}

export function AreaChart({shares, height, color}: AreaChartProps): ReactNode {
	const {ascii} = useTerminal();
	const bars = shares.map(share => barOf(share, height, ascii));
	const rows = range(0, height - 1).map(row => bars.map(bar => bar[row] ?? ' ').join(''));
	return (
		<Box width={shares.length} height={height} flexShrink={0}>
			<Text color={palette[color]}>{rows.reverse().join('\n')}</Text>
		</Box>
	);
}
