import {memo, type ReactNode} from 'react';
import {seatMarks} from '../../../core/cells.js';
import {useTerminal} from '../../../terminal/context.js';
import {itemAt, range} from '../../../utils/lists.js';
import {Axes} from '../../../widgets/grid/axes.js';
import {Cell, dotFor} from '../../../widgets/grid/cell.js';
import {Grid} from '../../../widgets/grid/grid.js';
import {type GridLayout, isFine, middleOf} from '../../../widgets/grid/layout.js';
import type {Run} from '../../../widgets/grid/strike.js';
import {WinningLine} from '../../../widgets/grid/winning-line.js';
import {linesOf} from '../lines.js';
import type {TicTacToeView} from '../view.js';
import {originFor} from './scrolling.js';

interface FieldProps {
	readonly view: TicTacToeView;
	readonly layout: GridLayout;
	readonly cursor: number | undefined;
	/** The cell of a better move. */
	readonly hint: number | undefined;
	/** How much of the winning line has been drawn, up to 1. */
	readonly drawn: number;
}

/** The position: its marks, the cursor and the winning line. */
export const Field = memo(function Field({view, layout, cursor, hint, drawn}: FieldProps): ReactNode {
	const {ascii} = useTerminal();
	const {size, cells, standing, moves, lastMove, winner, winningCells} = view;
	const dot = dotFor(ascii);
	const followed = winner === undefined ? [lastMove ?? [], cursor ?? [], hint ?? []].flat() : winningCells;
	const origin = originFor(size, layout.size, followed);
	const steps = range(0, layout.size - 1);
	const shown = steps.flatMap(y => steps.map(x => origin.x + x + size * (origin.y + y)));
	const marks = shown.map(index => itemAt(cells, index)).map(cell => (cell === ' ' ? undefined : cell));

	return (
		<Axes
			middles={steps.map(step => middleOf(layout, step * (layout.size + 1)))}
			size={size}
			origin={origin}
			cursor={cursor === undefined ? undefined : {x: cursor % size, y: Math.floor(cursor / size)}}
		>
			<Grid layout={layout}>
				{shown.map((index, place) => (
					<Cell
						key={place}
						width={layout.cellWidth}
						height={layout.cellHeight}
						mark={marks[place]}
						blank={layout.isRuled ? undefined : dot}
						hasCursor={index === cursor}
						preview={index === cursor && moves.length > 0 && !standing.outcome ? seatMarks[standing.turn] : undefined}
						isHinted={index === hint}
						isFaded={winner !== undefined && isFine(layout.cellHeight) && !winningCells.includes(index)}
						isLast={index === lastMove && winner === undefined}
					/>
				))}
			</Grid>
			{winner !== undefined && (
				<WinningLine layout={layout} runs={winningRuns(view, shown)} marks={marks} share={drawn} />
			)}
		</Axes>
	);
});

/** By their places among the cells that are shown. One mark can complete several lines. */
function winningRuns({size, line, winningCells}: TicTacToeView, shown: readonly number[]): Run[] {
	return linesOf(size, line)
		.all.filter(({cells}) => cells.every(cell => winningCells.includes(cell) && shown.includes(cell)))
		.map(({cells}) => [shown.indexOf(itemAt(cells, 0)), shown.indexOf(itemAt(cells, line - 1))]);
}
