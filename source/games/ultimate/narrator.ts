import {cellPiece, nameAndMark, readMove, seatMarks} from '../../core/cells.js';
import type {Narrator} from '../../core/game-definition.js';
import {chunks, range} from '../../utils/lists.js';
import {capitalized, counted, listed} from '../../utils/text.js';
import {boardName, boardOf, boardSpan, cellAt, moveOf, pointOf, SIZE} from './places.js';
import {boardsThatAre, playableBoards, type UltimateView} from './view.js';

/** Over a won board's cells, which no longer matter. */
const largeMarks = {x: '\\ / X / \\', o: '/-\\|O|\\-/'};

function showGrid(view: UltimateView): string[] {
	const playable = playableBoards(view);
	const characterAt = (cell: number): string => {
		const state = view.boards[boardOf(cell)];
		if (state === 'x' || state === 'o') return largeMarks[state].charAt(cell % 9);
		return view.cells[cell]?.trim() || (playable.includes(boardOf(cell)) ? '*' : '.');
	};
	const inThrees = (items: readonly (string | number)[], rule: string): string =>
		chunks(items, 3)
			.map(three => three.join(' '))
			.join(` ${rule} `);
	const steps = range(0, SIZE - 1);
	const rows = steps.flatMap(y => [
		...(y === 3 || y === 6 ? ['  ------+-------+------'] : []),
		`${y} ${inThrees(
			steps.map(x => characterAt(cellAt(x, y))),
			'|',
		)}`.trimEnd(),
	]);
	return [[`  ${inThrees(steps, ' ')}`, ...rows].join('\n')];
}

function describeBoard(view: UltimateView, board: number, names: readonly string[]): string {
	const [name, state] = [capitalized(boardName(board)), view.boards[board]];
	if (state === 'x' || state === 'o') return `${name} is won by ${nameAndMark(names, seatMarks.indexOf(state))}.`;
	if (state === 'full') return `${name} is full, and counts for nobody.`;
	const held = seatMarks.flatMap(mark => {
		const moves = cellsIn(view, board, mark);
		return moves.length > 0 ? `${mark} at ${listed(moves, 'and')}` : [];
	});
	return held.length > 0 ? `${name} has ${held.join('; ')}.` : `${name} is empty.`;
}

function cellsIn({cells}: UltimateView, board: number, content: string): string[] {
	return range(9 * board, 9 * board + 8)
		.filter(cell => cells[cell] === content)
		.map(moveOf);
}

function whereToPlay({due}: UltimateView): string {
	if (due === undefined) return 'Play in any open board: type the column and the row, from 0 to 8.';
	const {x, y} = pointOf(9 * due);
	return `Play in ${boardName(due)}, ${boardSpan(due)}: type a column from ${x} to ${x + 2} and a row from ${y} to ${y + 2}.`;
}

export const ultimateNarrator: Narrator<UltimateView> = {
	help: [
		'Type the column and then the row, both from 0 to 8 over the whole grid: 4 4 is the very centre.',
		'Or type a letter for the column and the row from 1: e5 is the same cell. In the grid, * is where you may play.',
	],
	isDrawn: true,
	show: showGrid,
	showEnd: showGrid,
	look(view, names) {
		const boards = range(0, 8).map(board => describeBoard(view, board, names));
		if (view.standing.outcome) return boards;
		const where =
			view.due === undefined
				? 'may play in any open board'
				: `must play in ${boardName(view.due)}, at ${listed(cellsIn(view, view.due, ' '), 'or')}`;
		return [...boards, `${nameAndMark(names, view.standing.turn)} ${where}.`];
	},
	standings(view, names) {
		const [x = 0, o = 0] = seatMarks.map(mark => boardsThatAre(mark, view).length);
		return `${names[0]} had won ${counted(x, 'board')}, and ${names[1]} ${o}.`;
	},
	ask: (view, names) => ({
		prompt: `${nameAndMark(names, view.standing.turn, "'s turn")}. ${whereToPlay(view)}`,
		read: line => (line === '' ? undefined : {move: readMove(line, SIZE)}),
	}),
	spell: cellPiece,
};
