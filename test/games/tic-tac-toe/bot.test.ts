import {expect, test} from 'vitest';
import {perform} from '../../../source/games/tic-tac-toe/move.js';
import {viewOf} from '../../../source/games/tic-tac-toe/view.js';
import {TicTacToe, ticTacToeBot} from '../../../source/index.js';
import {seededRandom} from '../../../source/utils/random.js';
import {isLongRun} from '../../support/long-run.js';

function after(board, ...moves) {
	const next = board.clone();
	for (const move of moves) perform(next, move);
	return next;
}

const legal = board => viewOf(board, viewOf(board).standing.turn).moves;

/** Every move that a bot might choose: it picks among equals with one random number. */
async function choicesOf(level, board) {
	const count = legal(board).length;
	const choices = new Set();
	for (let index = 0; index < count; index++)
		choices.add(await ticTacToeBot(level, () => (index + 0.5) / count)(board));
	return [...choices];
}

/** The results that can come of a bot's choices against every line of play. */
async function resultsOf(level, mark, board, choose = choicesOf, seen = new Set(), results = new Set()) {
	if (seen.has(`${board}`)) return results;
	seen.add(`${board}`);
	if (board.isFinished()) return results.add(board.isWinner(mark) ? 'win' : board.hasWinner() ? 'loss' : 'draw');
	const moves = board.getCurrentPlayer() === mark ? await choose(level, board) : legal(board);
	for (const move of moves) await resultsOf(level, mark, after(board, move), choose, seen, results);
	return results;
}

test.each(['x', 'o'])('hard never loses 3 × 3 as %s, over every line of play', async mark => {
	expect(await resultsOf('hard', mark, new TicTacToe())).toEqual(new Set(['win', 'draw']));
});

test('normal can be forked', async () => {
	expect(await resultsOf('normal', 'o', new TicTacToe())).toContain('loss');
});

test('hard wins 4 × 4 with a line of 3 as x, over every line of play', async () => {
	expect(await resultsOf('hard', 'x', new TicTacToe({size: 4, line: 3}))).toEqual(new Set(['win']));
});

test.runIf(isLongRun)('hard does not lose 4 × 4 with a line of 4 to any level', async () => {
	const random = seededRandom('four');
	for (const [round, rival] of ['easy', 'easy', 'normal', 'normal', 'hard', 'hard'].entries()) {
		const [own, other] = round % 2 === 0 ? 'xo' : 'ox';
		const board = new TicTacToe({size: 4});
		while (!board.isFinished())
			perform(board, await ticTacToeBot(board.getCurrentPlayer() === own ? 'hard' : rival, random)(board));
		expect(board.isWinner(other)).toBe(false);
	}
});

test.each(['easy', 'normal', 'hard'])(
	'%s takes a win on the largest board, and leaves the board as it was',
	async level => {
		const board = after(new TicTacToe({size: 9}), '0 0', '0 8', '1 0', '1 8', '2 0', '2 8', '4 0', '3 8');
		const before = `${board}`;
		expect(await ticTacToeBot(level)(board)).toBe('3 0');
		expect(`${board}`).toBe(before);
	},
);

test.each(['normal', 'hard'])('%s blocks', async level => {
	expect(
		await ticTacToeBot(level)(after(new TicTacToe({size: 9}), '0 0', '4 4', '1 0', '4 5', '2 0', '8 8', '3 0')),
	).toBe('4 0');
});

test('hard varies among equal moves, and takes the quickest win', async () => {
	expect((await choicesOf('hard', after(new TicTacToe(), '1 1'))).sort()).toEqual(['0 0', '0 2', '2 0', '2 2']);
	expect(await choicesOf('hard', after(new TicTacToe(), '0 0', '1 0', '1 1', '0 1'))).toEqual(['2 2']);
});
