import {expect, test} from 'vitest';
import {readMove} from '../../../source/core/cells.js';
import {Proof} from '../../../source/games/tic-tac-toe/bot/proof.js';
import {Threats} from '../../../source/games/tic-tac-toe/bot/threats.js';
import {perform} from '../../../source/games/tic-tac-toe/move.js';
import {ticTacToeRuleBook} from '../../../source/games/tic-tac-toe/rule-book.js';
import {TicTacToe, ticTacToeBot} from '../../../source/index.js';
import {pick, seededRandom} from '../../../source/utils/random.js';
import {atOnce} from '../../../source/utils/slices.js';
import {isLongRun} from '../../support/long-run.js';

function boardWith(rules, xs, os = '') {
	const board = new TicTacToe(rules);
	for (const [mark, cells] of Object.entries({x: xs, o: os})) {
		for (const cell of cells.split(' ').filter(Boolean))
			board.setCell(mark, ...readMove(cell, board.size).split(' ').map(Number));
	}
	return board;
}

const freeIn = ({cells}) => [...cells.keys()].filter(cell => cells[cell] === ' ');

function after(board, cell) {
	const next = board.clone();
	next.play(cell % board.size, Math.floor(cell / board.size));
	return next;
}

test.each([
	['five', 'c8 d8 e8 f8 g8', true],
	['five in a corner', 'k11 l12 m13 n14 o15', true],
	['six', 'c8 d8 e8 f8 g8 h8', false],
	['six up a diagonal', 'a15 b14 c13 d12 e11 f10', false],
	['five that end a row, and a mark that begins the next', 'k1 l1 m1 n1 o1 a2', true],
	['six that cross five', 'c8 d8 e8 f8 g8 h8 e6 e7 e9 e10', true],
])('%s win where a longer run does, and where the line is exact: %s, %s', (_, cells, winsExactly) => {
	expect([false, true].map(exact => boardWith({size: 15, exact}, cells).isWinner('x'))).toEqual([true, winsExactly]);
});

test.each([
	[3, 3, false],
	[4, 3, true],
	[15, 3, true],
	[5, 4, false],
	[6, 4, true],
	[15, 5, false],
])('size %i with a line of %i is a known win: %s', (size, line, isKnown) => {
	expect(ticTacToeRuleBook.remarkOn({size, line, exact: false}) !== undefined).toBe(isKnown);
});

const shapes = [
	[4, 3],
	[5, 4],
	[7, 4],
	[8, 5],
].flatMap(([size, line]) => [false, true].map(exact => ({size, line, exact})));

test.each(shapes)("with %j, the bots see the wins that the rules give, and their proofs' wins are real", rules => {
	const isWon = board => {
		const mark = board.getCurrentPlayer();
		return !board.isFinished() && freeIn(board).some(cell => winsBy(after(board, cell), mark));
	};
	const winsBy = (board, mark) =>
		board.isFinished() ? board.isWinner(mark) : freeIn(board).every(reply => isWon(after(board, reply)));
	const random = seededRandom('shapes', JSON.stringify(rules));
	let board = new TicTacToe(rules);
	const threats = new Threats(board);
	for (let quiet = freeIn(board); quiet.length > 0 && !board.isFinished(); ) {
		const mark = board.getCurrentPlayer();
		const wins = freeIn(board).filter(cell => after(board, cell).isWinner(mark));
		expect(threats.wins(mark)).toEqual(wins);
		const proved = atOnce(new Proof(threats, mark).winningCell(2));
		if (proved !== undefined && freeIn(board).length <= 7) expect(winsBy(after(board, proved), mark)).toBe(true);
		quiet = freeIn(board).filter(cell => !wins.includes(cell));
		const cell = quiet.length > 0 ? pick(quiet, random) : wins[0];
		threats.put(mark, cell);
		board = after(board, cell);
	}
});

test('hard makes no six where it would not win, and blocks no cell where one would be made', async () => {
	const hard = exact =>
		ticTacToeBot('hard', seededRandom('six'))(boardWith({size: 15, exact}, 'c8 d8 e8 g8 h8', 'b8 i8 a1'));
	expect([await hard(false), (await hard(true)) === '5 7']).toEqual(['5 7', false]);
	const open = boardWith({size: 15, exact: true}, 'g3 h3 i3', 'c8 d8 e8 g8 h8');
	expect(['5 2', '9 2']).toContain(await ticTacToeBot('hard')(open));
});

test.runIf(isLongRun)('on 15 × 15 hard beats normal from either side, and plays the same for a seed', async () => {
	async function game(own) {
		const random = seededRandom('fifteen');
		const board = new TicTacToe({size: 15});
		while (!board.isFinished())
			perform(board, await ticTacToeBot(board.getCurrentPlayer() === own ? 'hard' : 'normal', random)(board));
		return board;
	}
	const [first, again, second] = [await game('x'), await game('x'), await game('o')];
	expect([first.isWinner('x'), second.isWinner('o'), `${again}`]).toEqual([true, true, `${first}`]);
});
