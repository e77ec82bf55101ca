import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {columnLetter} from '../../utils/text.js';
import type {Point} from '../place.js';
import {Loud, Muted} from '../text/styled.js';

/** What the labels take, left of a grid and above it. */
export const AXES = {width: 2, height: 1};

interface AxesProps {
	/** Where the middles of the diagonal's cells are, from the top left. They need not be evenly spaced. */
	readonly middles: readonly Point[];
	/** The column and the row to light up. */
	readonly cursor?: Point | undefined;
	readonly children: ReactNode;
}

/** Letters over a grid's columns, and numbers from 1 beside its rows. */
export function Axes({middles, cursor, children}: AxesProps): ReactNode {
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Box paddingLeft={AXES.width}>
				{middles.map(({x}, column) => (
					<Box key={column} width={x - (middles[column - 1]?.x ?? -1)} justifyContent="flex-end">
						<Label text={columnLetter(column)} isLit={column === cursor?.x} />
					</Box>
				))}
			</Box>
			<Box>
				<Box width={AXES.width} flexShrink={0} flexDirection="column">
					{middles.map(({y}, row) => (
						<Box key={row} height={y - (middles[row - 1]?.y ?? -1)} alignItems="flex-end">
							<Label text={`${row + 1}`} isLit={row === cursor?.y} />
						</Box>
					))}
				</Box>
				<Box flexShrink={0}>{children}</Box>
			</Box>
		</Box>
	);
}

const Label = memo(function Label({text, isLit}: {readonly text: string; readonly isLit: boolean}): ReactNode {
	return isLit ? <Loud>{text}</Loud> : <Muted>{text}</Muted>;
});
