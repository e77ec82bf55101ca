import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {useTerminal} from '../../../terminal/context.js';
import type {Swatch} from '../../../terminal/palette.js';
import {range} from '../../../utils/lists.js';
import {Cell, dotFor} from '../../../widgets/grid/cell.js';
import {Grid} from '../../../widgets/grid/grid.js';
import {cellRect, type GridLayout} from '../../../widgets/grid/layout.js';
import type {Mark} from '../../../widgets/grid/marks.js';
import {Place} from '../../../widgets/place.js';
import {TIGHT} from './layout.js';

interface SmallBoardProps {
	readonly layout: GridLayout;
	/** Nine characters, so that equal boards have equal props. */
	readonly cells: string;
	/** The mover's colour, if it can be played in now. */
	readonly color: Swatch | undefined;
	readonly isFull: boolean;
	readonly cursor: number | undefined;
	readonly preview: Mark | undefined;
	readonly hint: number | undefined;
	readonly last: number | undefined;
}

/** A board that nobody has won. A dot is on each cell that can be marked now. */
export const SmallBoard = memo(function SmallBoard({
	layout,
	cells,
	color,
	isFull,
	cursor,
	preview,
	hint,
	last,
}: SmallBoardProps): ReactNode {
	const {ascii} = useTerminal();
	const idle = layout.isRuled ? undefined : dotFor(ascii);
	const cellAt = (place: number): ReactNode => {
		const mark = cells[place];
		return (
			<Cell
				key={place}
				width={Math.max(3, layout.cellWidth)}
				height={layout.cellHeight}
				mark={mark === 'x' || mark === 'o' ? mark : undefined}
				blank={color ? '•' : idle}
				blankColor={color ?? 'line'}
				isFaded={isFull}
				hasCursor={place === cursor}
				preview={place === cursor ? preview : undefined}
				isHinted={place === hint}
				isLast={place === last}
			/>
		);
	};
	const places = range(0, 8);
	if (layout !== TIGHT) return <Grid layout={layout}>{places.map(cellAt)}</Grid>;
	const layer = (place: number): number => (place === cursor ? 2 : Number(place === last));
	return (
		<Box width={layout.width} height={layout.height}>
			{places
				.toSorted((one, other) => layer(one) - layer(other))
				.map(place => (
					<Place key={place} {...cellRect(layout, place)} width={3}>
						{cellAt(place)}
					</Place>
				))}
		</Box>
	);
});
