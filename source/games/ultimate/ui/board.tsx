import {type ReactNode, useMemo, useState} from 'react';
import {cellPiece, seatMarks} from '../../../core/cells.js';
import {isInPlay} from '../../../core/view.js';
import {msg, sentences} from '../../../messages/message.js';
import type {Translate} from '../../../messages/translate.js';
import {directionOf, type Intent} from '../../../settings/keymap.js';
import {useTerminal} from '../../../terminal/context.js';
import {widthOf} from '../../../terminal/width.js';
import {itemAt} from '../../../utils/lists.js';
import {type BoardProps, whoseTurn} from '../../../widgets/board.js';
import {arrange} from '../../../widgets/grid/arrangement.js';
import {GridPage, placeKey} from '../../../widgets/grid/grid-page.js';
import {type Action, bindings} from '../../../widgets/keys/bindings.js';
import {useGuard} from '../../../widgets/keys/use-guard.js';
import {useViewport} from '../../../widgets/page/viewport.js';
import {useTranslate} from '../../../widgets/text/translation.js';
import {boardName, cellOf, moveOf, SIZE} from '../places.js';
import type {Ultimate} from '../ultimate.js';
import {gameOf, type UltimateView} from '../view.js';
import {startingCell, stepped} from './cursor.js';
import {Field} from './field.js';
import {largestLayout} from './layout.js';

type Props = BoardProps<UltimateView>;

export function UltimateBoard(props: Props): ReactNode {
	const {view, lesson} = props;
	const t = useTranslate();
	const {width, height} = useViewport('table');
	const {grid, panel} = useMemo(() => arrange(SIZE, largestLayout, width, height), [width, height]);
	const {cursor: own, actions} = useCursor(props);
	// A review shows the move that was made as the cursor stood on it, with the board that it sent to.
	const cursor = lesson ? cellOf(lesson.played) : own;
	const next = cursor === undefined ? undefined : preview(view, cursor);
	const target = next?.result === undefined ? next?.due : undefined;
	return (
		<GridPage
			{...props}
			panel={panel}
			status={statusOf(props, cursor, next, width, t)}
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

/** The game after a mark there, if the cell can be marked now. */
function preview(view: UltimateView, cell: number): Ultimate | undefined {
	if (!isInPlay(view)) return undefined;
	const game = gameOf(view);
	return game.whyNot(cell) ? undefined : game.after(cell);
}

/** It shows only on this keyboard's turn, starts each in the due board, and goes to a tip. */
function useCursor({view, step, length, isYou, onMove, tip}: Props): {
	readonly cursor: number | undefined;
	readonly actions: readonly Action[];
} {
	const [moved, setMoved] = useState({step, tip, cell: tip ? cellOf(tip.move) : startingCell(view)});
	if (moved.step !== step) setMoved({step, tip, cell: startingCell(view)});
	else if (tip && tip !== moved.tip) setMoved({step, tip, cell: cellOf(tip.move)});
	const {cell} = moved;
	const t = useTranslate();
	const isMine = view.moves.length > 0;
	// At one keyboard the cursor lands on a free cell of the other player's, which a second Enter would mark.
	useGuard(onMove !== undefined && isMine && !isYou && length > 0 && step);
	const {guard} = useTerminal();
	if (!onMove || cell === undefined) return {cursor: undefined, actions: []};

	const move = moveOf(cell);
	const go = (intent: Intent): void => {
		if (!isMine) return;
		guard?.lower();
		setMoved({...moved, cell: stepped(view, cell, directionOf(intent))});
	};
	return {
		cursor: isMine ? cell : undefined,
		actions: [
			{binding: bindings.move, hint: isMine && t('hint.move'), run: go},
			{
				binding: placeKey,
				hint:
					isInPlay(view) && view.moves.includes(move) && t('hint.place', {mark: itemAt(seatMarks, view.standing.turn)}),
				run: () => onMove(move),
			},
		],
	};
}

function statusOf(
	props: Props,
	cursor: number | undefined,
	next: Ultimate | undefined,
	width: number,
	t: Translate,
): string {
	const {view, seats, isYou, home} = props;
	const {standing, due} = view;
	const {turn} = standing;
	if (turn === undefined) return '';
	const where = due === undefined ? msg('ultimate.screen.anyBoard') : boardName(due);
	const whose =
		isYou && turn === home
			? msg('ultimate.screen.yourTurn', {board: where})
			: msg('ultimate.screen.theirTurn', {name: itemAt(seats, turn).name, board: where});
	if (cursor === undefined || !next) return t(whose);
	const cell = cellPiece(moveOf(cursor));
	if (next.result !== undefined) return t(sentences(whose, msg('ultimate.screen.endsGame', {cell})));
	const {name} = itemAt(seats, next.turn);
	if (next.due === undefined) return t(sentences(whose, msg('ultimate.screen.frees', {cell, name})));
	const sending = msg('ultimate.screen.sends', {cell, name, board: boardName(next.due)});
	const [long, short] = [t(sentences(whose, sending)), t(sentences(whoseTurn(props, turn), sending))];
	// Where to play now is marked on the grid too, so it gives way.
	return widthOf(long) > width && widthOf(short) <= width ? short : long;
}
