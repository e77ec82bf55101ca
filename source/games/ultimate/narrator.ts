import {byNotation, cellPiece, nameAndMark, readMove, seatMarks, turnOfMark} from '../../core/cells.js';
import type {Narrator} from '../../core/game-definition.js';
import {isInPlay, type ViewInPlay} from '../../core/view.js';
import {andList, lineList, type Message, msg, orList, sentences, verbatim} from '../../messages/message.js';
import {chunks, itemAt, range} from '../../utils/lists.js';
import {columnLetter} from '../../utils/text.js';
import {boardOf, cellAt, cornersOf, moveOf, placeName, pointOf, SIZE} from './places.js';
import {boardsThatAre, playableBoards, type UltimateView} from './view.js';

/** Over a won board's cells, which no longer matter. */
const largeMarks = {x: '\\ / X / \\', o: '/-\\|O|\\-/'};

function showGrid(view: UltimateView): Message[] {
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
	const rows = steps.flatMap(y => {
		const cells = inThrees(
			steps.map(x => characterAt(cellAt(x, y))),
			'|',
		).trimEnd();
		const row = byNotation(verbatim(`${y} ${cells}`), verbatim(`${y + 1} ${cells}`));
		return y === 3 || y === 6 ? [verbatim('  ------+-------+------'), row] : row;
	});
	const heading = (labels: readonly (string | number)[]): Message => verbatim(`  ${inThrees(labels, ' ')}`);
	return [byNotation(heading(steps), heading(steps.map(columnLetter))), ...rows];
}

function describeBoard(view: UltimateView, board: number, names: readonly string[]): Message {
	const [place, state] = [placeName(board), view.boards[board]];
	if (state === 'x' || state === 'o')
		return msg('ultimate.look.won', {place, player: nameAndMark(names, seatMarks.indexOf(state))});
	if (state === 'full') return msg('ultimate.look.full', {place});
	const [xs, os] = [cellsIn(view, board, 'x'), cellsIn(view, board, 'o')];
	if (xs.length > 0 && os.length > 0)
		return msg('ultimate.look.bothMarks', {place, xCells: andList(xs), oCells: andList(os)});
	if (xs.length + os.length === 0) return msg('ultimate.look.empty', {place});
	return msg('ultimate.look.oneMark', {place, mark: xs.length > 0 ? 'x' : 'o', cells: andList([...xs, ...os])});
}

function cellsIn({cells}: UltimateView, board: number, content: string): Message[] {
	return range(9 * board, 9 * board + 8)
		.filter(cell => cells[cell] === content)
		.map(cell => cellPiece(moveOf(cell)));
}

function describeTurn(view: ViewInPlay<UltimateView>, names: readonly string[]): Message {
	const player = nameAndMark(names, view.standing.turn);
	if (view.due === undefined) return msg('ultimate.look.anywhere', {player});
	return msg('ultimate.look.due', {player, place: placeName(view.due), cells: orList(cellsIn(view, view.due, ' '))});
}

function whereToPlay({due}: UltimateView): Message {
	if (due === undefined) return byNotation(msg('ultimate.prompt.anywhere'), msg('ultimate.prompt.anywhereLettered'));
	const {x, y} = pointOf(9 * due);
	const board = {place: placeName(due), ...cornersOf(due)};
	return byNotation(
		msg('ultimate.prompt.due', {...board, left: x, right: x + 2, top: y, bottom: y + 2}),
		msg('ultimate.prompt.dueLettered', board),
	);
}

export const ultimateNarrator: Narrator<UltimateView> = {
	help: () => [
		byNotation(lineList(msg('ultimate.help.numbers'), msg('ultimate.help.letters')), msg('ultimate.help.lettered')),
	],
	isDrawn: true,
	show: showGrid,
	showEnd: showGrid,
	look(view, names) {
		const boards = range(0, 8).map(board => describeBoard(view, board, names));
		return isInPlay(view) ? [...boards, describeTurn(view, names)] : boards;
	},

	standings(view, names) {
		const [x = 0, o = 0] = seatMarks.map(mark => boardsThatAre(mark, view).length);
		return msg('ultimate.standings', {name: itemAt(names, 0), count: x, otherName: itemAt(names, 1), otherCount: o});
	},
	ask: (view, names) => ({
		prompt: sentences(turnOfMark(names, view.standing.turn), whereToPlay(view)),
		read: (line, t) => (line === '' ? undefined : {move: readMove(line, SIZE, t)}),
	}),
	spell: cellPiece,
};
