import {afterEach, describe, expect, test, vi} from 'vitest';
import {parseMove, readMove} from '../../../source/core/cells.js';
import {perform} from '../../../source/games/tic-tac-toe/move.js';
import {IllegalArgumentException, TicTacToe, TicTacToeProgram} from '../../../source/index.js';

afterEach(() => vi.restoreAllMocks());

function after(moves, options = {}) {
	const board = new TicTacToe(options);
	for (const move of moves) perform(board, move);
	return board;
}

describe('the board', () => {
	test('is printed with its trailing spaces and no final newline', () => {
		expect(`${after(['1 0', '2 1', '1 1', '2 2', '1 2'])}`).toBe(
			'   | x |   \n-----------\n   | x | o \n-----------\n   | x | o ',
		);
	});

	test('setCell marks only a free cell, and never changes the turn', () => {
		const board = new TicTacToe();
		expect([board.setCell('o', 2, 1), board.setCell('x', 2, 1)]).toEqual([true, false]);
		expect([board.getCell(2, 1), board.getCell(1, 2), board.isOccupied(2, 1), board.indexAt(2, 1)]).toEqual([
			'o',
			' ',
			true,
			5,
		]);
		expect(board.getCurrentPlayer()).toBe('x');
	});

	test('play changes nothing on an occupied cell, or once the game is finished', () => {
		const board = after(['0 0']);
		board.play(0, 0);
		expect([board.getCell(0, 0), board.getCurrentPlayer()]).toEqual(['x', 'o']);
		const won = after(['0 0', '0 1', '1 0', '1 1', '2 0']);
		won.play(2, 1);
		expect([won.getCell(2, 1), won.isWinner('x'), won.isWinner('o'), won.isFinished()]).toEqual([
			' ',
			true,
			false,
			true,
		]);
	});

	test.each([
		[-1, 0],
		[3, 0],
		[0, 3],
		[0.5, 0],
		[Number.NaN, 0],
		['1', 1],
	])('(%s, %s) is off it', (x, y) => {
		const board = new TicTacToe();
		for (const method of ['getCell', 'isOccupied', 'indexAt', 'play'])
			expect(() => board[method](x, y)).toThrow(IllegalArgumentException);
		expect(() => board.setCell('x', x, y)).toThrow(IllegalArgumentException);
	});

	test.each(['X', ' ', '', null])('%j is no mark', mark => {
		expect(() => new TicTacToe().setCell(mark, 0, 0)).toThrow(IllegalArgumentException);
		expect(() => new TicTacToe().isWinner(mark)).toThrow(IllegalArgumentException);
	});

	test('the whole tree has the known figures', () => {
		const games = {x: 0, o: 0, draw: 0};
		const positions = new Map();
		const walk = board => {
			const isFinal = board.isFinished();
			positions.set(board.cells.join(''), isFinal);
			if (isFinal) games[['x', 'o'].find(mark => board.isWinner(mark)) ?? 'draw']++;
			for (let cell = 0; cell < 9 && !isFinal; cell++) {
				if (board.isOccupied(cell % 3, Math.floor(cell / 3))) continue;
				const next = board.clone();
				next.play(cell % 3, Math.floor(cell / 3));
				walk(next);
			}
		};
		walk(new TicTacToe());
		expect(games).toEqual({x: 131_184, o: 77_904, draw: 46_080});
		expect([positions.size, [...positions.values()].filter(Boolean).length]).toEqual([5478, 958]);
	});
});

describe('larger boards', () => {
	test('the line defaults by size', () => {
		expect([3, 4, 5, 6, 7, 8, 9].map(size => new TicTacToe({size}).line)).toEqual([3, 4, 4, 4, 5, 5, 5]);
	});

	test.each([
		{size: 2},
		{size: 16},
		{exact: 1},
		{size: 3.5},
		{line: 4},
		{size: 9, line: 6},
		{size: 4, line: 2},
		{width: 4},
	])('%j is refused', options => {
		expect(() => new TicTacToe(options)).toThrow(IllegalArgumentException);
	});

	test.each([
		['across', '2 5,3 5,4 5,5 5', true],
		['down', '5 0,5 1,5 2,5 3', true],
		['falling', '1 2,2 3,3 4,4 5', true],
		['rising', '2 3,3 2,4 1,5 0', true],
		['a longer run', '0 0,1 0,3 0,4 0,2 0', true],
		['too short', '0 0,1 0,2 0,4 0', false],
		['round the edge', '4 0,5 0,0 1,1 1', false],
	])('%s', (_title, cells, wins) => {
		const board = new TicTacToe({size: 6});
		for (const {x, y} of cells.split(',').map(parseMove)) board.setCell('o', x, y);
		expect(board.hasWinner()).toBe(wins);
	});
});

test.each(['1 2', ' 1\t 2 ', '1,2', '(1, 2)', '1;2', '[1 , 2]', '１ ２'])('%j is column 1, row 2', text => {
	expect(parseMove(text)).toEqual({x: 1, y: 2});
	expect(readMove(text, 3)).toBe('1 2');
});

test.each(['12', '1', '1 2 3', 'a b', '1.5 2', '1,,2'])('%j is no position', text => {
	expect(() => parseMove(text)).toThrow('is not a position');
});

test.each(['b3', 'B3', 'b 3', '3b', '(b, 3)', 'play b3.', 'b three', 'one two', '"1","2"'])(
	'%j is typed for 1 2',
	line => {
		expect(readMove(line, 3)).toBe('1 2');
	},
);

test.each([
	...['5', '12', 'five'].map(line => [line, /several cells.*as in 2 0.*a1 at the top left to c3/]),
	...['d1', 'a4', 'a0'].map(line => [line, 'off the board. Cells go from a1 at the top left to c3.']),
	...['b', 'a b', 'b2 c3', 'bot 1', 'rule size 4'].map(line => [line, 'is not a position']),
])('%j is explained', (line, reason) => {
	expect(() => readMove(line, 3)).toThrow(reason);
});

describe('the console program', () => {
	function scripted(lines) {
		const printed = [];
		vi.spyOn(console, 'log').mockImplementation(line => printed.push(line));
		class Scripted extends TicTacToeProgram {
			readLine() {
				return lines.shift() ?? null;
			}
		}
		return {printed, result: new Scripted().run()};
	}

	test('explains a bad line, asks again, and resolves to the winner', async () => {
		const {printed, result} = scripted(['0 0', '0 0', '7 7', 'x', '', '1 0', '0 1', '1 1', '2 2', '1 2']);
		expect(await result).toBe('o');
		expect(printed.filter(line => /occupied|off the board|not a position/.test(line))).toHaveLength(3);
		expect(printed.slice(-2)).toEqual([' x | o |   \n-----------\n x | o |   \n-----------\n   | o | x ', 'o wins!']);
	});

	test('takes cells by letter', async () => {
		expect(await scripted(['a1', 'b1', 'b2', 'c1', 'c3']).result).toBe('x');
	});

	test('resolves to null for a draw, and rejects if the input ends', async () => {
		expect(await scripted(['0 0', '1 1', '2 2', '0 1', '2 1', '2 0', '0 2', '1 2', '1 0']).result).toBeNull();
		await expect(scripted(['0 0']).result).rejects.toThrow('input ended');
	});
});
