import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import type {Rating} from '../../records/rating.js';
import {palette} from '../../terminal/palette.js';
import {itemAt, range} from '../../utils/lists.js';
import {AreaChart} from '../../widgets/art/area-chart.js';
import {Muted} from '../../widgets/text/styled.js';

/** `▲24` or `▼8`, and nothing for no change. */
export function Trend({change}: {readonly change: number}): ReactNode {
	if (change === 0) return null;
	return (
		<Text color={change > 0 ? palette.leaf : palette.coral}>{`${change > 0 ? '▲' : '▼'}${Math.abs(change)}`}</Text>
	);
}

const AXIS = 5;
/** A smaller range would blow a steady rating's wobble up into peaks. */
const MIN_RANGE = 60;

interface RatingChartProps {
	readonly rating: Rating;
	readonly width: number;
	/** With a single row, it has no figures beside it. */
	readonly height: number;
}

/** A rating from game to game, stretched or squeezed to the width. */
export function RatingChart({rating: {history}, width, height}: RatingChartProps): ReactNode {
	const most = Math.max(...history);
	const least = Math.min(most - MIN_RANGE, ...history);
	const columns = height > 1 ? width - AXIS : width;
	const shares = range(1, columns)
		.map(column => itemAt(history, Math.ceil((column * history.length) / columns) - 1))
		.map(value => (value - least) / (most - least));
	return (
		<Box flexShrink={0}>
			{height > 1 && (
				<Box width={AXIS} paddingRight={1} flexDirection="column" alignItems="flex-end" justifyContent="space-between">
					<Muted>{most}</Muted>
					<Muted>{least}</Muted>
				</Box>
			)}
			<AreaChart shares={shares} height={height} color="sky" />
		</Box>
	);
}
