import {cellPiece, moveAt, seatMarks} from '../../../core/cells.js';
import type {Advice} from '../../../core/coach.js';
import type {ViewInPlay} from '../../../core/view.js';
import {type Message, msg} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import {Threats} from '../bot/threats.js';
import {type Mark, opponentOf} from '../events.js';
import type {TicTacToeView} from '../view.js';

/** A view as the coach works with it. */
export interface Position {
	readonly view: TicTacToeView;
	readonly board: Threats;
	/** The mark to move. */
	readonly mark: Mark;
	readonly opponent: Mark;
	/** The opponent's name. */
	readonly rival: string;
}

export function positionOf(view: ViewInPlay<TicTacToeView>, names: readonly string[]): Position {
	const {turn} = view.standing;
	const mark = itemAt(seatMarks, turn);
	return {view, board: new Threats(view), mark, opponent: opponentOf(mark), rival: itemAt(names, 1 - turn)};
}

/** Makes the sentence that recommends a move, given the piece that names it. */
export type Reason = (move: Message) => Message;

export function adviceFor({view}: Position, cell: number, reason: Reason): Advice {
	const move = moveAt(cell, view.size);
	return {move, reason: reason(cellPiece(move))};
}

export const holdsDraw: Reason = move => msg('ttt.reason.holdsDraw', {move});

/** For a cell that is known to win. */
export function winningReason({board, mark}: Position, cell: number): Reason {
	if (board.wins(mark).includes(cell)) return move => msg('ttt.reason.wins', {move});
	if (board.threatsAfter(mark, cell) > 1) return move => msg('ttt.reason.forks', {move});
	return move => msg('ttt.reason.forcesWin', {move});
}

/** For a cell with which the opponent would complete a line. */
export function blockingReason({rival}: Position): Reason {
	return move => msg('ttt.reason.blocks', {move, name: rival});
}
