import {cellPiece, moveAt, seatMarks} from '../../../core/cells.js';
import type {Advice} from '../../../core/coach.js';
import {numberWords} from '../../../core/dialogue.js';
import type {ViewInPlay} from '../../../core/view.js';
import {sentences} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import {Threats} from '../bot/threats.js';
import {type Mark, opponentOf} from '../events.js';
import {boardOf, type TicTacToeView} from '../view.js';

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
	return {view, board: new Threats(boardOf(view)), mark, opponent: opponentOf(mark), rival: itemAt(names, 1 - turn)};
}

export function adviceFor({view}: Position, cell: number, reason: string): Advice {
	const move = moveAt(cell, view.size);
	return {move, reason: sentences(cellPiece(move), `${reason}.`)};
}

/** For a cell that is known to win. */
export function winningReason({board, mark}: Position, cell: number): string {
	if (board.wins(mark).includes(cell)) return 'wins';
	return board.threatsAfter(mark, cell) > 1 ? 'makes two threats at once' : 'forces a win';
}

export function blockingReason({view, board, opponent, rival}: Position, cell: number): string | undefined {
	return board.wins(opponent).includes(cell) ? `blocks ${rival}'s ${numberWords[view.line - 1]}` : undefined;
}
