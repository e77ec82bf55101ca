import {
	byNotation,
	cellPiece,
	lastCellName,
	moveAt,
	nameAndMark,
	readMove,
	seatMarks,
	turnOfMark,
} from '../../core/cells.js';
import type {Narrator} from '../../core/game-definition.js';
import {andList, lineList, type Message, msg, sentences, verbatim} from '../../messages/message.js';
import {chunks, range} from '../../utils/lists.js';
import {columnLetter} from '../../utils/text.js';
import {boardOf, type TicTacToeView} from './view.js';

/** Any larger, and nobody can count the cells. */
const MAX_UNNUMBERED = 9;

function showNumbered({size, cells}: TicTacToeView): Message[] {
	const rowOf = (items: readonly (string | number)[]): string => items.map(item => `${item}`.padStart(3)).join('');
	const steps = range(0, size - 1);
	const rows = chunks(cells, size).map(row => rowOf(row.map(cell => (cell === ' ' ? '.' : cell))));
	return [
		byNotation(verbatim(rowOf(['', ...steps])), verbatim(rowOf(['', ...steps.map(columnLetter)]))),
		...rows.map((row, y) => byNotation(verbatim(rowOf([y]) + row), verbatim(rowOf([y + 1]) + row))),
	];
}

function showGrid(view: TicTacToeView): Message[] {
	return view.size > MAX_UNNUMBERED ? showNumbered(view) : boardOf(view).toString().split('\n').map(verbatim);
}

export const ticTacToeNarrator: Narrator<TicTacToeView> = {
	help: () => [byNotation(lineList(msg('ttt.help.numbers'), msg('ttt.help.letters')), msg('ttt.help.lettered'))],
	isDrawn: true,
	show: showGrid,
	showNumbered,
	showEnd: showGrid,
	look({size, line, cells}, names) {
		const marked = seatMarks.map((mark, seat) => {
			const held = cells.flatMap((cell, index) => (cell === mark ? cellPiece(moveAt(index, size)) : []));
			const player = nameAndMark(names, seat);
			return held.length === 0
				? msg('ttt.look.noMarks', {player})
				: msg('ttt.look.marks', {player, cells: andList(held)});
		});
		const free = cells.filter(cell => cell === ' ').length;
		return [msg('ttt.look.board', {size, free, line}), ...marked];
	},

	standings: ({cells}) => msg('ttt.standings', {count: cells.filter(cell => cell !== ' ').length}),

	ask: (view, names) => ({
		prompt: sentences(
			turnOfMark(names, view.standing.turn),
			byNotation(msg('ttt.prompt', {max: view.size - 1}), msg('ttt.promptLettered', {last: lastCellName(view.size)})),
		),
		read: (line, t) => (line === '' ? undefined : {move: readMove(line, view.size, t)}),
	}),
	spell: cellPiece,
};
