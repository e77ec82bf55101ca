import {IllegalArgumentException} from '../../core/errors.js';
import {quoted} from '../../core/words.js';
import {type TicTacToe, takenReason} from './tic-tac-toe.js';

/** The text of the move that marks a cell. */
export function moveAt(index: number, size: number): string {
	return `${index % size} ${Math.floor(index / size)}`;
}

/** Reads `x y` as people type it: also `1,2`, `(1, 2)` and `1;2`. */
export function parseMove(text: string): {x: number; y: number} {
	const [, x, y] = /^[\s(["]*(-?\d+)(?:"?\s*[,;]\s*"?|\s+)(-?\d+)[\s)\]"]*$/.exec(text.normalize('NFKC')) ?? [];
	if (x && y) return {x: Number(x), y: Number(y)};
	throw new IllegalArgumentException(`${quoted(text)} is not a position. Type the column and the row, as in 2 0.`);
}

/** Like `play`, but where that would do nothing, this throws the reason. */
export function perform(board: TicTacToe, move: string): void {
	const {x, y} = parseMove(move);
	if (board.isFinished()) throw new IllegalArgumentException('The game is over.');
	if (board.isOccupied(x, y)) throw new IllegalArgumentException(takenReason(board, x, y));
	board.play(x, y);
}
