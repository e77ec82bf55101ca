import {cellPiece, moveAt, nameAndMark, readMove, seatMarks} from '../../core/cells.js';
import type {Narrator} from '../../core/game-definition.js';
import {counted, listed} from '../../utils/text.js';
import {boardOf, type TicTacToeView} from './view.js';

const showGrid = (view: TicTacToeView): string[] => boardOf(view).toString().split('\n');

export const ticTacToeNarrator: Narrator<TicTacToeView> = {
	help: [
		'Type the column and then the row, both counted from 0 at the top left: 2 0 is the third cell of the top row.',
		'Or type a letter for the column and the row from 1: c1 is the same cell.',
	],
	isDrawn: true,
	show: showGrid,
	showEnd: showGrid,
	look({size, line, cells}, names) {
		const marked = seatMarks.map((mark, seat) => {
			const held = cells.flatMap((cell, index) => (cell === mark ? moveAt(index, size) : []));
			return `${nameAndMark(names, seat)} has ${held.length === 0 ? 'no marks' : `marked ${listed(held, 'and')}`}.`;
		});
		const free = counted(cells.filter(cell => cell === ' ').length, 'free cell');
		return [`The board is ${size} by ${size}, with ${free}, and ${line} in a row wins.`, ...marked];
	},
	standings: ({cells}) => `Nobody had a line after ${counted(cells.filter(cell => cell !== ' ').length, 'move')}.`,
	ask: (view, names) => ({
		prompt: `${nameAndMark(names, view.standing.turn, "'s turn")}. Type the column and the row, from 0 to ${view.size - 1}.`,
		read: line => (line === '' ? undefined : {move: readMove(line, view.size)}),
	}),
	spell: cellPiece,
};
