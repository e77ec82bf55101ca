import {gridPuzzleWords, moveAt} from '../../core/cells.js';
import type {Puzzler} from '../../core/coach.js';
import {Threat} from './bot/shapes.js';
import {Threats} from './bot/threats.js';
import {type Mark, opponentOf, type TicTacToeEvent} from './events.js';
import type {TicTacToeRules} from './rule-book.js';
import type {TicTacToe} from './tic-tac-toe.js';

/** Whether the mark to move completes a line within so many moves. Quiet moves count too. */
function winsWithin(board: Threats, mark: Mark, length: number): boolean {
	const own = board.of(mark);
	if (own.count(Threat.five) > 0) return length > 0;
	if (length < 2) return false;
	const blocks = board.wins(opponentOf(mark));
	if (blocks.length > 0) return blocks.some(cell => winsBy(board, mark, cell, length));
	if (own.count(Threat.fork) > 0 || length === 2) return own.count(Threat.fork) > 0;
	return board.free
		.sort((one, other) => own.worthAt(other) - own.worthAt(one))
		.some(cell => winsBy(board, mark, cell, length));
}

function winsBy(board: Threats, mark: Mark, cell: number, length: number): boolean {
	if (board.of(mark).threatAt(cell) === Threat.five) return true;
	board.put(mark, cell);
	const isWon = hasNoDefence(board, mark, length - 1);
	board.takeBack(mark, cell);
	return isWon;
}

function hasNoDefence(board: Threats, mark: Mark, length: number): boolean {
	const [own, opponent] = [board.of(mark), opponentOf(mark)];
	// A further mark never harms the defender, so what fails even if they pass fails for certain.
	if (board.of(opponent).count(Threat.five) > 0 || !winsWithin(board, mark, length)) return false;
	const blocks = board.wins(mark);
	const replies = blocks.length > 0 ? blocks : board.free.sort((one, other) => own.worthAt(other) - own.worthAt(one));
	return replies.every(reply => {
		board.put(opponent, reply);
		const isWon = winsWithin(board, mark, length);
		board.takeBack(opponent, reply);
		return isWon;
	});
}

export const ticTacToePuzzler: Puzzler<TicTacToe, TicTacToeEvent, TicTacToeRules> = {
	...gridPuzzleWords,
	lengths: {easy: 2, normal: 3, hard: 4},
	// The whole of it shows in the smallest window.
	rulesFor: () => ({size: 9, line: 5, exact: false}),
	*winningMoves(game, length) {
		const board = new Threats(game);
		const moves: string[] = [];
		for (const cell of board.free) {
			if (winsBy(board, game.getCurrentPlayer(), cell, length)) moves.push(moveAt(cell, game.size));
			yield;
		}
		return moves;
	},
};
