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
import {boardOf, type TicTacToeView} from './view.js';

const showGrid = (view: TicTacToeView): Message[] => boardOf(view).toString().split('\n').map(verbatim);

export const ticTacToeNarrator: Narrator<TicTacToeView> = {
	help: () => [byNotation(lineList(msg('ttt.help.numbers'), msg('ttt.help.letters')), msg('ttt.help.lettered'))],
	isDrawn: true,
	show: showGrid,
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
		read: line => (line === '' ? undefined : {move: readMove(line, view.size)}),
	}),
	spell: cellPiece,
};
