import {expect, test} from 'vitest';
import {legalCells, mark, newPosition} from '../../../bench/plain-uct.js';
import {readRules} from '../../../source/core/rule-options.js';
import {cellAt, moveOf, pointOf} from '../../../source/games/ultimate/places.js';
import {Ultimate} from '../../../source/games/ultimate/ultimate.js';
import {gameOf, viewOf} from '../../../source/games/ultimate/view.js';
import {range} from '../../../source/utils/lists.js';
import {ultimate} from '../../support/tables.js';
import {said} from '../../support/words.js';
import {cellNamed, position, randomGame} from './positions.js';

test('the sequences of one to six moves are as many as they should be', () => {
	const counts = [0, 0, 0, 0, 0, 0];
	const games = counts.map(() => new Ultimate());
	const visit = (game, depth) => {
		for (let board = 0; board < 9; board++) {
			const free = game.playable & (1 << board) ? game.freeIn(board) : 0;
			for (let place = 0; free >> place; place++) {
				if (!(free & (1 << place))) continue;
				counts[depth]++;
				if (depth === 5) continue;
				games[depth].copy(game).play(9 * board + place);
				visit(games[depth], depth + 1);
			}
		}
	};
	visit(new Ultimate(), 0);
	expect(counts).toEqual([81, 720, 6336, 55_080, 473_256, 4_020_960]);
});

test.each([
	['a cell sends to the board in its position', '- - - - - - - - -', 'f4', {due: 2, standing: {turn: 1}}],
	['a won board frees the choice', '- - O - - - - - -', 'f4', {due: undefined, standing: {turn: 1}}],
	['so does a full one', '- - F - - - - - -', 'f4', {due: undefined, standing: {turn: 1}}],
	['and the one that this very move wins', '- - xx - - - - - -', 'i1', {due: undefined, boards: {2: 'x'}}],
	['a last cell that makes a line wins the board', 'xoxoxooo. - - - - - - - -', 'c3', {boards: {0: 'x'}}],
	['a full board counts for nobody', 'X X xoxxooox. - - - - - -', 'i3', {standing: {turn: 1}, boards: {2: 'full'}}],
	['three boards in a line win', 'X - - - X - - - xx', 'i7', {standing: {outcome: [[0], [1]]}, winner: 0}],
	[
		'more boards without a line are a draw',
		'X X F F F X X O xx',
		'i7',
		{standing: {outcome: [[0, 1]]}, winner: undefined},
	],
])('%s', (_, boards, cell, {boards: states = {}, ...expected}) => {
	const game = position(boards);
	ultimate.perform(game, 0, moveOf(cellNamed(cell)));
	const view = viewOf(game);
	expect({...view, boards: {...view.boards}}).toMatchObject({...expected, boards: states});
});

test.each([
	[4, 0, '0 0', 'Play in the centre board, d4 to f6: the last move sent you there.'],
	[undefined, 0, '2 2', 'The top-left board is closed. Play in any open one.'],
	[4, 0, '3 3', 'd4 is already occupied.'],
	[4, 0, '9 0', '"9 0" is off the board.'],
	[4, 0, '4 -1', 'is off the board.'],
	[4, 0, 'middle', 'is not a position.'],
	[4, 1, '4 4', "It's x's turn."],
])('with board %s due, seat %i is refused %s', (due, seat, move, reason) => {
	expect(() => ultimate.perform(position('O - - - o - - - -', due), seat, move)).toThrow(reason);
});

test('random games agree at every move with rules that share no code, and a view holds the whole position', () => {
	for (const seed of range(1, 10)) {
		const other = newPosition();
		for (const game of randomGame(seed)) {
			if (game.last !== undefined) mark(other, pointOf(game.last).x + 9 * pointOf(game.last).y);
			expect(game.moves()).toEqual(legalCells(other).map(index => cellAt(index % 9, Math.floor(index / 9))));
			expect(gameOf(viewOf(game)).moves()).toEqual(game.moves());
		}
	}
});

const marked = {type: 'marked', seat: 0, x: 4, y: 4};

test.each([
	[[marked], 'A move is one mark'],
	[
		[
			{...marked, seat: 1},
			{type: 'sent', seat: 0},
		],
		'out of turn',
	],
	[
		[
			{...marked, x: 0, y: 0},
			{type: 'sent', seat: 1},
		],
		'marked twice',
	],
	[[marked, {type: 'boardClosed', board: 0}, {type: 'sent', seat: 1}], 'closed twice'],
	[[marked, {type: 'sent', seat: 1, board: 0}], 'nowhere to play'],
])('impossible events are refused: %#', (events, reason) => {
	expect(() => ultimate.apply(position('O - - - - - - - -'), events)).toThrow(reason);
});

test('there are no rules to change', () => {
	expect(() => readRules(ultimate, undefined, ['size=4'])).toThrow('has no rules to change');
	expect(() => readRules(ultimate, 'party', [])).toThrow('has no rules to change');
});

test('line mode draws, describes and asks for the due board', () => {
	const [view, names] = [viewOf(position('X F - - o.x - - - -', 4), 0), ['Ann', 'Bob']];
	const {narrator} = ultimate;
	expect(narrator.show(view, names).map(said)).toContain('3 . . . | o * x | . . .');
	expect(narrator.look(view, names).map(said)).toEqual(
		expect.arrayContaining([
			'The top-left board is won by Ann (x).',
			'The top-middle board is full, and counts for nobody.',
			'The centre board has x at 5 3; o at 3 3.',
			'Ann (x) must play in the centre board, at 4 3, 3 4, 4 4, 5 4, 3 5, 4 5 or 5 5.',
		]),
	);
	const question = narrator.ask(view, names);
	expect(said(question.prompt)).toContain('a column from 3 to 5 and a row from 3 to 5');
	expect(['e5', '4 4', '(4, 4)'].map(line => question.read(line).move)).toEqual(['4 4', '4 4', '4 4']);
});
