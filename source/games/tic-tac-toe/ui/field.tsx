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
	const marks = cells.map(cell => (cell === ' ' ? undefined : cell));

	return (
		<Axes
			middles={range(0, size - 1).map(step => middleOf(layout, step * (size + 1)))}
			cursor={cursor === undefined ? undefined : {x: cursor % size, y: Math.floor(cursor / size)}}
		>
			<Grid layout={layout}>
				{marks.map((mark, index) => (
					<Cell
						key={index}
						width={layout.cellWidth}
						height={layout.cellHeight}
						mark={mark}
						blank={layout.isRuled ? undefined : dot}
						hasCursor={index === cursor}
						preview={index === cursor && moves.length > 0 && !standing.outcome ? seatMarks[standing.turn] : undefined}
						isHinted={index === hint}
						isFaded={winner !== undefined && isFine(layout.cellHeight) && !winningCells.includes(index)}
						isLast={index === lastMove && winner === undefined}
					/>
				))}
			</Grid>
			{winner !== undefined && <WinningLine layout={layout} runs={winningRuns(view)} marks={marks} share={drawn} />}
		</Axes>
	);
});

/** One mark can complete several lines. */
function winningRuns({size, line, winningCells}: TicTacToeView): Run[] {
	return linesOf(size, line)
		.all.filter(cells => cells.every(cell => winningCells.includes(cell)))
		.map(cells => [itemAt(cells, 0), itemAt(cells, line - 1)]);
}
