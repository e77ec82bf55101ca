import {type ReactNode, useMemo, useState} from 'react';
import {seatMarks} from '../../../core/cells.js';
import {useTerminal} from '../../../terminal/context.js';
import {widthOf} from '../../../terminal/text.js';
import type {BoardProps} from '../../../widgets/board.js';
import {arrange} from '../../../widgets/grid/arrangement.js';
import {GridPage, placeKey, whoseTurn} from '../../../widgets/grid/grid-page.js';
import {type Action, directionOf, keys} from '../../../widgets/keys/bindings.js';
import {useGuard} from '../../../widgets/keys/use-guard.js';
import {useViewport} from '../../../widgets/viewport.js';
import {boardName, cellOf, moveOf, nameOf} from '../places.js';
import type {Ultimate} from '../ultimate.js';
import {gameOf, type UltimateView} from '../view.js';
import {startingCell, stepped} from './cursor.js';
import {Field} from './field.js';
import {largestLayout} from './layout.js';

type Props = BoardProps<UltimateView>;

export function UltimateBoard(props: Props): ReactNode {
	const {view, lesson} = props;
	const {width, height} = useViewport('table');
	const {grid, panel} = useMemo(() => arrange(largestLayout, width, height), [width, height]);
	const {cursor: own, actions} = useCursor(props);
	// A review shows the move that was made as the cursor stood on it, with the board that it sent to.
	const cursor = lesson ? cellOf(lesson.played) : own;
	const next = cursor === undefined ? undefined : preview(view, cursor);
	const target = next?.result === undefined ? next?.due : undefined;
	return (
		<GridPage
			{...props}
			panel={panel}
			status={statusOf(props, cursor, next, width)}
			actions={actions}
			field={drawn => (
				<Field
					view={view}
					layout={grid}
					cursor={cursor}
					target={target}
					hint={lesson && cellOf(lesson.better)}
					drawn={drawn}
				/>
			)}
		/>
	);
}

/** The game after a mark there, if the cell is free. */
function preview(view: UltimateView, cell: number): Ultimate | undefined {
	const game = gameOf(view);
	if (game.whyNot(cell)) return undefined;
	game.play(cell);
	return game;
}

/** It shows only on this keyboard's turn, starts each in the due board, and goes to a tip. */
function useCursor({view, step, length, isYou, onMove, tip}: Props): {
	readonly cursor: number | undefined;
	readonly actions: readonly Action[];
} {
	const [moved, setMoved] = useState({step, tip, cell: startingCell(view)});
	if (moved.step !== step) setMoved({step, tip, cell: startingCell(view)});
	else if (tip && tip !== moved.tip) setMoved({step, tip, cell: cellOf(tip.move)});
	const {cell} = moved;
	const isMine = view.moves.length > 0;
	// At one keyboard the cursor lands on a free cell of the other player's, which a second Enter would mark.
	useGuard(onMove !== undefined && isMine && !isYou && length > 0 && step);
	const {guard} = useTerminal();
	if (!onMove || cell === undefined) return {cursor: undefined, actions: []};

	const move = moveOf(cell);
	const go = (key: string): void => {
		if (!isMine) return;
		guard?.lower();
		setMoved({...moved, cell: stepped(view, cell, directionOf(key))});
	};
	return {
		cursor: isMine ? cell : undefined,
		actions: [
			{binding: keys.move, hint: isMine && 'move', run: go},
			{
				binding: placeKey,
				hint: view.moves.includes(move) && `place ${seatMarks[view.turn ?? 0]}`,
				run: () => onMove(move),
			},
		],
	};
}

function statusOf(props: Props, cursor: number | undefined, next: Ultimate | undefined, width: number): string {
	const {
		view: {turn, due},
		seats,
	} = props;
	if (turn === undefined) return '';
	const where = `${whoseTurn(props)}, in ${due === undefined ? 'any open board' : boardName(due)}.`;
	if (cursor === undefined || !next) return where;
	if (next.result !== undefined) return `${where} ${nameOf(cursor)} ends the game.`;
	const rival = seats[next.turn]?.name;
	if (next.due === undefined) return `${where} ${nameOf(cursor)} lets ${rival} play anywhere.`;
	const sending = `${nameOf(cursor)} sends ${rival} to ${boardName(next.due)}.`;
	// Where to play now is marked on the grid too, so it gives way.
	const forms = [`${where} ${sending}`, `${whoseTurn(props)}. ${sending}`];
	return forms.find(form => widthOf(form) <= width) ?? `${where} ${sending}`;
}
