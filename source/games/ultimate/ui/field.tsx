import {Box, type BoxProps} from 'ink';
import {memo, type ReactNode} from 'react';
import {seatMarks} from '../../../core/cells.js';
import {useTerminal} from '../../../terminal/context.js';
import {palette} from '../../../terminal/palette.js';
import {itemAt} from '../../../utils/lists.js';
import {Axes} from '../../../widgets/grid/axes.js';
import {Cell} from '../../../widgets/grid/cell.js';
import {Grid} from '../../../widgets/grid/grid.js';
import {cellRect} from '../../../widgets/grid/layout.js';
import {type Mark, markColors} from '../../../widgets/grid/marks.js';
import type {Run} from '../../../widgets/grid/strike.js';
import {WinningLine} from '../../../widgets/grid/winning-line.js';
import {Place} from '../../../widgets/place.js';
import {boardOf, lines, membersOf, placeOf, pointOf} from '../places.js';
import {playableBoards, type UltimateView} from '../view.js';
import {middlesOf, type UltimateLayout} from './layout.js';
import {SmallBoard} from './small-board.js';

interface FieldProps {
	readonly view: UltimateView;
	readonly layout: UltimateLayout;
	readonly cursor: number | undefined;
	/** The board that the cursor's cell would send the opponent to. */
	readonly target: number | undefined;
	/** A better cell than the cursor's. */
	readonly hint: number | undefined;
	/** How much of the winning line has been drawn, up to 1. */
	readonly drawn: number;
}

/** The position. The due board has a solid frame in the mover's colour, and the target a dashed one in the other's. */
export const Field = memo(function Field({view, layout, cursor, target, hint, drawn}: FieldProps): ReactNode {
	const {ascii} = useTerminal();
	const {small, large, rim, width, height} = layout;
	const {cells, boards, due, standing, lastMove, winner} = view;
	const marks = boards.map(state => (state === 'x' || state === 'o' ? state : undefined));
	const [mover, rival] = standing.outcome ? [] : [seatMarks[standing.turn], seatMarks[1 - standing.turn]];
	const playable = playableBoards(view);
	const boardAt = (board: number): ReactNode => {
		const within = (cell: number | undefined): number | undefined =>
			cell !== undefined && boardOf(cell) === board ? placeOf(cell) : undefined;
		const last = winner === undefined ? within(lastMove) : undefined;
		return marks[board] ? (
			<Cell
				key={board}
				width={large.cellWidth}
				height={large.cellHeight}
				mark={marks[board]}
				isLast={last !== undefined}
			/>
		) : (
			<SmallBoard
				key={board}
				layout={small}
				cells={cells.slice(9 * board, 9 * board + 9).join('')}
				color={mover && playable.includes(board) ? markColors[mover] : undefined}
				isFull={boards[board] === 'full'}
				cursor={within(cursor)}
				preview={mover}
				hint={within(hint)}
				last={last}
			/>
		);
	};
	return (
		<Axes middles={middlesOf(layout)} cursor={cursor === undefined ? undefined : pointOf(cursor)}>
			<Box width={width} height={height} flexShrink={0}>
				<Box margin={rim}>
					<Grid layout={large} color="muted" isHeavy>
						{boards.map((_, board) => boardAt(board))}
					</Grid>
					{winner !== undefined && <WinningLine layout={large} runs={winningRuns(view)} marks={marks} share={drawn} />}
				</Box>
				{rival && target !== undefined && (
					<Outline layout={layout} board={target} mark={rival} style={outline(ascii ? '++++.:' : '╭╮╰╯╌╎')} />
				)}
				{mover && due !== undefined && (
					<Outline layout={layout} board={due} mark={mover} style={outline(ascii ? '####=#' : '╔╗╚╝═║')} />
				)}
			</Box>
		</Axes>
	);
});

function outline(characters: string): BoxProps['borderStyle'] {
	const [topLeft = '', topRight = '', bottomLeft = '', bottomRight = '', top = '', left = ''] = characters;
	return {topLeft, topRight, bottomLeft, bottomRight, top, bottom: top, left, right: left};
}

interface OutlineProps {
	readonly layout: UltimateLayout;
	readonly board: number;
	readonly mark: Mark;
	readonly style: BoxProps['borderStyle'];
}

/** Over the rules round a board, and over the rim where there is one. */
function Outline({layout: {large, rim}, board, mark, style}: OutlineProps): ReactNode {
	const {x, y, width, height} = cellRect(large, board);
	const [left = 0, right = 0, top = 0, bottom = 0] = [board % 3 > 0, board % 3 < 2, board > 2, board < 6].map(
		isInner => (isInner ? 1 : rim),
	);
	return (
		<Place
			x={rim + x - left}
			y={rim + y - top}
			width={left + width + right}
			height={top + height + bottom}
			borderStyle={style}
			borderColor={palette[markColors[mark]]}
			borderLeft={left > 0}
			borderRight={right > 0}
			borderTop={top > 0}
			borderBottom={bottom > 0}
		/>
	);
}

/** One board can complete several lines. */
function winningRuns({boards, winner = 0}: UltimateView): Run[] {
	return lines
		.map(line => itemAt(membersOf, line))
		.filter(line => line.every(board => boards[board] === seatMarks[winner]))
		.map(line => [itemAt(line, 0), itemAt(line, 2)]);
}
