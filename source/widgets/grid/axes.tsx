import {Box} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../utils/lists.js';
import {columnLetter} from '../../utils/text.js';
import type {Point} from '../place.js';
import {gap, Lines, muted, type Span} from '../spans.js';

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
	const label = (text: string, isLit: boolean): Span => (isLit ? {text, color: 'accent', bold: true} : muted(text));
	const letters = middles.flatMap(({x}, column) => [
		gap(x - (middles[column - 1]?.x ?? -1 - AXES.width) - 1),
		label(columnLetter(column), column === cursor?.x),
	]);
	const numbers = range(0, middles.at(-1)?.y ?? 0).map(line => {
		const row = middles.findIndex(({y}) => y === line);
		return row < 0 ? [] : [label(`${row + 1}`, row === cursor?.y)];
	});
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Lines lines={[letters]} />
			<Box>
				<Box width={AXES.width} flexShrink={0}>
					<Lines lines={numbers} />
				</Box>
				{children}
			</Box>
		</Box>
	);
}
