import {itemAt} from '../../../utils/lists.js';
import {type Mark, opponentOf} from '../events.js';
import {linesOf} from '../lines.js';
import type {TicTacToe} from '../tic-tac-toe.js';

/** What marking a free cell would add to the mark's lines: six times as much for each mark that a line has already. */
export function gain(
	{size, line, cells}: Pick<TicTacToe, 'size' | 'line' | 'cells'>,
	mark: Mark,
	cell: number,
): number {
	return itemAt(linesOf(size, line).through, cell)
		.map(through => through.cells.map(index => cells[index]))
		.filter(marks => !marks.includes(opponentOf(mark)))
		.reduce((sum, marks) => sum + 6 ** marks.filter(each => each === mark).length, 0);
}
