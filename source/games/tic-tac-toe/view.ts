import {moveAt, seatMarks} from '../../core/cells.js';
import {publicPartOf, type Standing, winnersOf} from '../../core/standing.js';
import type {View} from '../../core/view.js';
import {type Cell, opponentOf} from './events.js';
import {TicTacToe} from './tic-tac-toe.js';

/** Cells are given by their index, row by row. */
export interface TicTacToeView extends View {
	readonly winner: number | undefined;
	readonly size: number;
	readonly line: number;
	readonly exact: boolean;
	readonly cells: readonly Cell[];
	readonly lastMove: number | undefined;
	readonly winningCells: readonly number[];
}

/** The recorded result, not one worked out again: a saved game ends as it ended then. */
export function standingOf(board: TicTacToe): Standing {
	const last = board.events.at(-1);
	if (last?.type === 'won')
		return {outcome: [[seatMarks.indexOf(last.mark)], [seatMarks.indexOf(opponentOf(last.mark))]]};
	return last?.type === 'tied' ? {outcome: [[0, 1]]} : {turn: seatMarks.indexOf(board.getCurrentPlayer()), others: []};
}

export function viewOf(board: TicTacToe, seat?: number): TicTacToeView {
	const {size, line, exact, cells, events} = board;
	const standing = publicPartOf(standingOf(board));
	const [winner] = winnersOf(standing.outcome ?? []);
	const marked = events.findLast(event => event.type === 'marked');
	const isToMove = seat !== undefined && seat === standing.turn;
	return {
		standing,
		winner,
		moves: isToMove ? cells.flatMap((cell, index) => (cell === ' ' ? moveAt(index, size) : [])) : [],
		interruptions: [],
		size,
		line,
		exact,
		cells: [...cells],
		lastMove: marked && board.indexAt(marked.x, marked.y),
		winningCells: [...(events.findLast(event => event.type === 'won')?.cells ?? [])],
	};
}

/** A board in the position that a view shows. */
export function boardOf({size, line, exact, cells, standing}: TicTacToeView): TicTacToe {
	const board = new TicTacToe({size, line, exact});
	for (const [index, cell] of cells.entries()) {
		if (cell !== ' ') board.setCell(cell, index % size, Math.floor(index / size));
	}
	if (standing.turn === 1) board.apply({type: 'turnPassed', mark: 'o'});
	return board;
}
