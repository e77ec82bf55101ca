import {parseMove} from '../../core/cells.js';
import {IllegalArgumentException} from '../../core/errors.js';
import {type TicTacToe, takenReason} from './tic-tac-toe.js';

/** Like `play`, but where that would do nothing, this throws the reason. */
export function perform(board: TicTacToe, move: string): void {
	const {x, y} = parseMove(move);
	if (board.isFinished()) throw new IllegalArgumentException('The game is over.');
	if (board.isOccupied(x, y)) throw new IllegalArgumentException(takenReason(board, x, y));
	board.play(x, y);
}
