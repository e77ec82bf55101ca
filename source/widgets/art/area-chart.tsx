import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {useTerminal} from '../../terminal/context.js';
import {palette, type Swatch} from '../../terminal/palette.js';
import {clamp, range} from '../../utils/lists.js';

interface AreaChartProps {
	/** From 0 to 1, a column each. Even 0 keeps a sliver. */
	readonly shares: readonly number[];
	readonly height: number;
	readonly color: Swatch;
}

export function AreaChart({shares, height, color}: AreaChartProps): ReactNode {
	const steps = useTerminal().ascii ? ' .#' : ' ▁▂▃▄▅▆▇█';
	const grain = steps.length - 1;
	const levels = shares.map(share => Math.max(1, Math.round(share * height * grain)));
	const rowAt = (row: number): string =>
		levels.map(level => steps.charAt(clamp(level - row * grain, 0, grain))).join('');
	return (
		<Box width={shares.length} height={height} flexShrink={0}>
			<Text color={palette[color]}>
				{range(0, height - 1)
					.map(rowAt)
					.reverse()
					.join('\n')}
			</Text>
		</Box>
	);
}
