import {parseMove} from '../../core/cells.js';
import {fail} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import {type TicTacToe, takenReason} from './tic-tac-toe.js';

/** Like `play`, but where that would do nothing, this throws the reason. */
export function perform(board: TicTacToe, move: string): void {
	const {x, y} = parseMove(move);
	if (board.isFinished()) fail(msg('game.isOver'));
	if (board.isOccupied(x, y)) fail(takenReason(board, x, y));
	board.play(x, y);
}
