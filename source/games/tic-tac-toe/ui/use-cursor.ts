import {useState} from 'react';
import {cellPiece, moveAt, parseMove, seatMarks} from '../../../core/cells.js';
import {msg} from '../../../messages/message.js';
import {directionOf, type Intent} from '../../../settings/keymap.js';
import {useTerminal} from '../../../terminal/context.js';
import {best, itemAt, range, wrapIndex} from '../../../utils/lists.js';
import type {BoardProps} from '../../../widgets/board.js';
import {placeKey} from '../../../widgets/grid/grid-page.js';
import {type Action, bindings} from '../../../widgets/keys/bindings.js';
import {useGuard} from '../../../widgets/keys/use-guard.js';
import {useNotices} from '../../../widgets/page/surroundings.js';
import {useTranslate} from '../../../widgets/text/translation.js';
import type {TicTacToeView} from '../view.js';

export function cellOf(move: string, size: number): number {
	const {x, y} = parseMove(move);
	return x + size * y;
}

/** Of several that are as near, the first in reading order. */
function freeCellNear({size, cells}: TicTacToeView, from: number): number {
	const distance = (cell: number): number =>
		Math.hypot((cell % size) - (from % size), Math.floor(cell / size) - Math.floor(from / size));
	const free = range(0, cells.length - 1).filter(cell => cells[cell] === ' ');
	return best(free, cell => -distance(cell))[0] ?? from;
}

/** It starts in the centre, wraps round, makes way for a mark to the nearest free cell, and goes to a tip. */
export function useCursor({view, step, onMove, tip}: BoardProps<TicTacToeView>): {
	readonly cursor: number;
	readonly actions: readonly Action[];
} {
	const {size, cells, moves, standing} = view;
	const t = useTranslate();
	const {say} = useNotices();
	const {guard} = useTerminal();
	const [remembered, setRemembered] = useState(() => ({
		cursor: tip ? cellOf(tip.move, size) : freeCellNear(view, Math.floor(size / 2) * (size + 1)),
		hasMadeWay: false,
		step,
		tip,
	}));
	const {cursor, hasMadeWay} = remembered;
	if (step !== remembered.step) {
		const free = freeCellNear(view, cursor);
		setRemembered({cursor: free, hasMadeWay: free !== cursor, step, tip});
	} else if (tip && tip !== remembered.tip) {
		setRemembered({...remembered, cursor: cellOf(tip.move, size), tip});
	}
	// Nobody chose the cell that it has gone to, which a second Enter would mark.
	useGuard(onMove !== undefined && hasMadeWay && remembered.step);
	if (!onMove) return {cursor, actions: []};

	const go = (intent: Intent): void => {
		const {x, y} = directionOf(intent);
		guard?.lower();
		setRemembered({
			...remembered,
			cursor: wrapIndex((cursor % size) + x, size) + size * wrapIndex(Math.floor(cursor / size) + y, size),
		});
	};
	const move = moveAt(cursor, size);
	const place = (): void => {
		// The rules would refuse it too, but in the library's notation.
		if (cells[cursor] === ' ' || moves.length === 0) onMove(move);
		else say(msg('ttt.screen.occupied', {cell: cellPiece(move), mark: itemAt(cells, cursor)}));
	};
	const hint =
		!standing.outcome && moves.includes(move)
			? t('hint.place', {mark: itemAt(seatMarks, standing.turn)})
			: t('ttt.screen.whyNot');
	return {
		cursor,
		actions: [
			{binding: bindings.move, hint: t('hint.move'), run: go},
			{binding: placeKey, hint: moves.length > 0 && hint, run: place},
		],
	};
}
