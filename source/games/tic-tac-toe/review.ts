import type {Mistake} from '../../core/game-definition.js';
import {best, itemAt} from '../../core/lists.js';
import {moveAt} from './move.js';
import type {TicTacToe} from './tic-tac-toe.js';
import {boardOf, type TicTacToeView} from './view.js';

/** A 3 × 3 game has only 5,478 positions. */
const outcomes = new Map<string, number>();

/** For the player to move, under perfect play: 1 for a win, 0 for a draw, -1 for a loss. */
function outcomeOf(board: TicTacToe): number {
	if (board.isFinished()) return board.hasWinner() ? -1 : 0;
	const key = board.cells.join('');
	const outcome = outcomes.get(key) ?? Math.max(...freeCells(board).map(cell => -outcomeOf(after(board, cell))));
	outcomes.set(key, outcome);
	return outcome;
}

function freeCells(board: TicTacToe): number[] {
	return board.cells.flatMap((cell, index) => (cell === ' ' ? index : []));
}

function after(board: TicTacToe, cell: number): TicTacToe {
	const next = board.clone();
	next.play(cell % board.size, Math.floor(cell / board.size));
	return next;
}

/** Only 3 × 3 can be solved on the spot. */
export function review(before: TicTacToeView, {lastMove}: TicTacToeView): Mistake | undefined {
	if (before.size !== 3 || lastMove === undefined) return undefined;
	const board = boardOf(before);
	const valueOfCell = (cell: number): number => -outcomeOf(after(board, cell));
	const winsNow = (cell: number): number => (after(board, cell).hasWinner() ? 0.5 : 0);
	const better = itemAt(
		best(freeCells(board), cell => valueOfCell(cell) + winsNow(cell)),
		0,
	);
	if (valueOfCell(lastMove) >= valueOfCell(better)) return undefined;
	return {verdict: `threw away a ${valueOfCell(better) > 0 ? 'win' : 'draw'}`, better: moveAt(better, 3)};
}
