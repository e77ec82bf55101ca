import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {chanceAt, type Findings} from '../../review/findings.js';
import {useTerminal} from '../../terminal/context.js';
import {palette} from '../../terminal/palette.js';
import {range} from '../../utils/lists.js';
import {barOf} from '../../widgets/art/area-chart.js';
import {Muted} from '../../widgets/text/styled.js';

interface GraphProps {
	readonly findings: Findings;
	readonly width: number;
	/** Of the bars. The marks under them take one row more. */
	readonly height: number;
	/** The number of the move to point at. */
	readonly cursor: number;
}

const AXIS = 5;

/** The chance of winning from move to move, with a mark under each mistake. What is still to be judged stays empty. */
export function Graph({findings, width, height, cursor}: GraphProps): ReactNode {
	const middle = height > 4 ? Math.floor(height / 2) : undefined;
	return (
		<Box flexShrink={0}>
			<Box width={AXIS} height={height} paddingRight={1} flexDirection="column" alignItems="flex-end">
				<Box height={middle ?? height - 1}>
					<Muted>100%</Muted>
				</Box>
				{middle && (
					<Box flexGrow={1}>
						<Muted>50%</Muted>
					</Box>
				)}
				<Muted>0%</Muted>
			</Box>
			{columnsOf(findings, width - AXIS, cursor).map((column, index) => (
				<Bar key={index} {...column} height={height} middle={middle} />
			))}
		</Box>
	);
}

interface Column {
	/** `undefined` until its move has been judged. */
	readonly chance: number | undefined;
	/** The chance before its move, if that was a mistake. */
	readonly before: number | undefined;
	readonly isCursor: boolean;
	/** Of the columns that one move takes, only the middle one has a mark. */
	readonly isMarked: boolean;
}

function columnsOf(findings: Findings, columns: number, cursor: number): Column[] {
	const {first, last, points, blunders, progress} = findings;
	const count = last - first + 2;
	const judged = progress === 1 ? last : (points.at(-1)?.number ?? -1);
	const startOf = (number: number): number => Math.ceil(((number - first + 1) * columns) / count);
	return range(0, columns - 1).map(column => {
		const from = first - 1 + Math.floor((column * count) / columns);
		const to = Math.max(from, first - 2 + Math.floor(((column + 1) * count) / columns));
		const holds = (number: number): boolean => number >= from && number <= to;
		const blunder = blunders.find(({number}) => holds(number));
		const isCursor = holds(cursor);
		return {
			chance: from > judged ? undefined : chanceAt(findings, isCursor ? cursor : (blunder?.number ?? to)),
			before: blunder?.mistake.chance,
			isCursor,
			isMarked: columns < count || column === Math.floor((startOf(from) + startOf(from + 1) - 1) / 2),
		};
	});
}

interface BarProps extends Column {
	readonly height: number;
	/** The row of the dotted line at a half. */
	readonly middle: number | undefined;
}

const Bar = memo(function Bar({chance, before, isCursor, isMarked, height, middle}: BarProps): ReactNode {
	const {ascii} = useTerminal();
	// A lost game keeps a sliver, which tells it from one that is not judged yet.
	const bar = chance === undefined ? [] : barOf(chance, height, ascii);
	// What a mistake gave away stands over its bar.
	const lost = range(bar.length + 1, Math.round((before ?? 0) * height)).map(() => (ascii ? ':' : '░'));
	const cells = [...lost, ...bar.toReversed()];
	const color = palette[isCursor ? 'accent' : before === undefined ? 'teal' : 'coral'];
	return (
		<Box flexDirection="column" width={1} height={height + 1}>
			<Box height={height - cells.length} alignItems="flex-start">
				{middle && middle < height - cells.length && (
					<Box marginTop={middle}>
						<Text color={palette.line}>·</Text>
					</Box>
				)}
			</Box>
			<Text color={color}>{cells.join('\n')}</Text>
			{isMarked && (isCursor || before !== undefined) && (
				<Text bold color={color}>
					{isCursor ? '▲' : '?'}
				</Text>
			)}
		</Box>
	);
});
