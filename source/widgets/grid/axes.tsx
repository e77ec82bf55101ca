import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {columnLetter} from '../../utils/text.js';
import {Place, type Point} from '../place.js';
import {Loud, Muted} from '../text/styled.js';

/** What the labels take, left of a board and above it. */
export function axesOf(size: number): {readonly width: number; readonly height: number} {
	return {width: `${size}`.length + 1, height: 1};
}

interface AxesProps {
	/** Where the middles of the diagonal's cells are, from the top left. They need not be evenly spaced. */
	readonly middles: readonly Point[];
	/** For a board that shows only in part: its size, and the cell at the top left. */
	readonly size?: number;
	readonly origin?: Point;
	/** The column and the row to light up. */
	readonly cursor?: Point | undefined;
	readonly children: ReactNode;
}

/** Letters over a grid's columns, and numbers from 1 beside its rows. Arrows point to where there are more. */
export function Axes({middles, size = middles.length, origin = {x: 0, y: 0}, cursor, children}: AxesProps): ReactNode {
	const {width} = axesOf(size);
	const last = middles.at(-1) ?? origin;
	const arrows = [
		{text: '◄', x: width, y: 0, isShown: origin.x > 0},
		{text: '►', x: width + last.x + 1, y: 0, isShown: origin.x + middles.length < size},
		{text: '▲', x: width - 1, y: 1, isShown: origin.y > 0},
		{text: '▼', x: width - 1, y: last.y + 1, isShown: origin.y + middles.length < size},
	];
	return (
		<Box flexDirection="column" flexShrink={0}>
			<Box paddingLeft={width}>
				{middles.map(({x}, column) => (
					<Box key={column} width={x - (middles[column - 1]?.x ?? -1)} justifyContent="flex-end">
						<Label text={columnLetter(origin.x + column)} isLit={origin.x + column === cursor?.x} />
					</Box>
				))}
			</Box>
			<Box>
				<Box width={width} flexShrink={0} flexDirection="column">
					{middles.map(({y}, row) => (
						<Box key={row} height={y - (middles[row - 1]?.y ?? -1)} alignItems="flex-end">
							<Label text={`${origin.y + row + 1}`.padStart(width - 1)} isLit={origin.y + row === cursor?.y} />
						</Box>
					))}
				</Box>
				<Box flexShrink={0}>{children}</Box>
			</Box>
			{arrows
				.filter(({isShown}) => isShown)
				.map(({text, x, y}) => (
					<Place key={text} x={x} y={y}>
						<Loud>{text}</Loud>
					</Place>
				))}
		</Box>
	);
}

const Label = memo(function Label({text, isLit}: {readonly text: string; readonly isLit: boolean}): ReactNode {
	return isLit ? <Loud>{text}</Loud> : <Muted>{text}</Muted>;
});
