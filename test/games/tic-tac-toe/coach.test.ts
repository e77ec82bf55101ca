import {expect, test} from 'vitest';
import {readMove} from '../../../source/core/cells.js';
import {ticTacToeCoach as coach} from '../../../source/games/tic-tac-toe/coach/index.js';
import {perform} from '../../../source/games/tic-tac-toe/move.js';
import {viewOf} from '../../../source/games/tic-tac-toe/view.js';
import {TicTacToe, ticTacToeBot} from '../../../source/index.js';
import {english} from '../../../source/messages/translate.js';
import {pick, seededRandom} from '../../../source/utils/random.js';
import {appraisalInEnglish} from '../coaching.js';

const names = ['Ann', 'Robo'];
const seen = board => viewOf(board, viewOf(board).standing.turn);
const other = mark => (mark === 'x' ? 'o' : 'x');
const put = (cells, index, mark) => cells.slice(0, index) + mark + cells.slice(index + 1);
const free = cells => [...cells].flatMap((cell, index) => (cell === ' ' ? index : []));

/** The rules once more, on a string, sharing nothing with the coach. */
function rulesOf(size, length) {
	const lines = [];
	for (let start = 0; start < size * size; start++) {
		for (const [right, down] of [
			[1, 0],
			[0, 1],
			[1, 1],
			[-1, 1],
		]) {
			const steps = Array.from({length}, (_, step) => [
				(start % size) + right * step,
				Math.floor(start / size) + down * step,
			]);
			if (steps.flat().every(each => each >= 0 && each < size)) lines.push(steps.map(([x, y]) => x + y * size));
		}
	}
	const gaps = (cells, mark, lacking) => [
		...new Set(
			lines
				.filter(line => line.filter(at => cells[at] === mark).length === length - lacking)
				.filter(line => line.every(at => cells[at] !== other(mark)))
				.flatMap(line => line.filter(at => cells[at] === ' ')),
		),
	];
	const wins = (cells, mark) => gaps(cells, mark, 1);
	const known = new Map();
	/** 1, 0.5 or 0 for the mark that takes the cell, under perfect play. */
	const solve = (cells, mark, index) => {
		if (wins(cells, mark).includes(index)) return 1;
		const next = put(cells, index, mark);
		if (!known.has(next)) {
			let reply = next.includes(' ') ? 0 : 0.5;
			for (const at of free(next)) if (reply < 1) reply = Math.max(reply, solve(next, other(mark), at));
			known.set(next, 1 - reply);
		}
		return known.get(next);
	};
	/** Whether the mark to move wins with so many threats in a row. */
	const runs = (cells, mark, most) =>
		wins(cells, mark).length > 0 ||
		(most > 0 &&
			gaps(cells, mark, 2).some(at => {
				const next = put(cells, at, mark);
				return (
					wins(next, other(mark)).length === 0 && runs(put(next, wins(next, mark)[0], other(mark)), mark, most - 1)
				);
			}));
	return {lines, wins, solve, runs, indexOf: move => Number(move[0]) + size * Number(move[2])};
}

function expectTrue({move, reason}, view, {lines, wins, solve, runs, indexOf}) {
	expect(view.moves).toContain(move);
	const [cells, mark, index] = [view.cells.join(''), 'xo'[view.standing.turn], indexOf(move)];
	const next = put(cells, index, mark);
	const has = (line, held) => line.some(at => cells[at] === held);
	const through = lines.filter(line => line.includes(index));
	const built = through.filter(line => !has(line, other(mark))).length;
	const cut = through.filter(line => has(line, other(mark)) && !has(line, mark)).length;
	const isSmall = free(cells).length <= (view.size === 3 ? 9 : 7);
	const isSafe = wins(next, other(mark)).length === 0;
	const rival = names[1 - view.standing.turn];
	const claims = {
		'wins the game': () => wins(cells, mark).includes(index),
		[`blocks a line where ${rival} needs just one more`]: () => wins(cells, other(mark)).includes(index),
		'makes two ways to win, and only one can be blocked': () => isSafe && wins(next, mark).length > 1,
		"leads to a win that can't be stopped": () =>
			isSmall ? solve(cells, mark, index) === 1 : isSafe && !runs(next, other(mark), 1),
		'is safe, and good enough for a draw': () =>
			isSmall ? solve(cells, mark, index) === 0.5 : lines.every(line => has(line, 'x') && has(line, 'o')),
		'keeps the game going as long as any move can': () => free(cells).every(at => solve(cells, mark, at) === 0),
		[`stops a trap that would let ${rival} win`]: () => !runs(next, other(mark), 3),
		[`nearly finishes a line, so ${rival} has to block it`]: () => isSafe && wins(next, mark).length === 1,
		[`spoils ${cut} of ${rival}'s ways to win`]: () => cut > 0,
		[`helps with ${built} way${built === 1 ? '' : 's'} to win${cut ? `, and spoils ${cut} for ${rival}` : ''}`]: () =>
			built > 0,
		'looks as good as any other move': () => built + cut === 0,
	};
	const claim = Object.keys(claims).find(text => english(reason) === `${move} ${text}.`);
	if (!claims[claim]?.()) expect.fail(`"${english(reason)}" is not true of "${cells}"`);
}

test('on 3 × 3, verdicts and tips equal the solved game at every position and move', async () => {
	const rules = rulesOf(3, 3);
	const random = seededRandom('solved');
	const boards = new Map([['', new TicTacToe()]]);
	const wrong = [];
	for (const board of boards.values()) {
		if (board.isFinished()) continue;
		const view = seen(board);
		const worthOf = move => rules.solve(view.cells.join(''), 'xo'[view.standing.turn], rules.indexOf(move));
		const highest = Math.max(...view.moves.map(worthOf));
		const tip = await coach.advise(view, names, random);
		expectTrue(tip, view, rules);
		if (worthOf(tip.move) !== highest) wrong.push([view.cells, tip]);
		for (const move of view.moves) {
			const {chance, mistake} = await coach.appraise(view, move, names, random);
			const found = [chance, mistake && [english(mistake.verdict), mistake.chance, worthOf(mistake.better.move)]];
			const verdict = highest === 1 ? 'threw away a win' : 'threw away a draw';
			const due = [worthOf(move), worthOf(move) < highest ? [verdict, highest, highest] : undefined];
			if (`${found}` !== `${due}`) wrong.push([view.cells, move, found]);
			const next = board.clone();
			perform(next, move);
			boards.set(next.cells.join(''), next);
		}
	}
	expect(boards.size).toBe(5478);
	expect(wrong).toEqual([]);
});

async function appraised(size, line, cells) {
	const board = new TicTacToe({size, line});
	const moves = cells.split(' ').map(cell => readMove(cell, size));
	for (const move of moves.slice(0, -1)) perform(board, move);
	return appraisalInEnglish(await coach.appraise(seen(board), moves.at(-1), names, seededRandom('planted')));
}

const shapes = [4, 5, 6, 7, 8, 9].flatMap(size => [3, 4, 5].filter(line => line <= size).map(line => [size, line]));

test.each(shapes)('on size %i with a line of %i, a missed win and a missed block are found', async (size, line) => {
	const replies = [`d${size}`, 'a3', `b${size}`, 'c2'];
	const opening = ['a1', 'b1', 'c1', 'd1'].slice(0, line - 1).flatMap((cell, index) => [cell, replies[index]]);
	const move = `${line - 1} 0`;
	expect((await appraised(size, line, opening.join(' '))).mistake).toMatchObject({
		verdict: 'missed a block',
		better: {move, reason: `${move} blocks a line where Ann needs just one more.`},
	});
	expect((await appraised(size, line, `${opening.join(' ')} d2`)).mistake).toEqual({
		verdict: 'missed a win',
		better: {move, reason: `${move} wins the game.`},
		chance: 1,
	});
});

test.each([
	['an open three left alone', 'd5 a1 e5 i1 f5 a9', 'allowed a forced win'],
	['an open three blocked', 'd5 a1 e5 i1 f5 g5', undefined],
	['an open three not used', 'd5 a1 e5 i1 f5 a9 i9', 'missed a forced win'],
	['an open four made', 'd5 a1 e5 i1 f5 a9 g5', undefined],
	['an open four, which nothing stops', 'd5 a1 e5 i1 f5 a9 g5 i9', undefined],
	['a move that is merely poor', 'e5 a1', undefined],
])('on 9 × 9, %s: %s', async (_, cells, verdict) => {
	expect((await appraised(9, 5, cells)).mistake?.verdict).toBe(verdict);
});

test('the chance follows the open lines where nothing is proved', async () => {
	const [corner, centre] = [await appraised(9, 5, 'e5 a1 e4 a9'), await appraised(9, 5, 'e5 d4 e4 e3')];
	expect(corner.chance).toBeGreaterThan(0.1);
	expect(centre.chance).toBeGreaterThan(corner.chance + 0.05);
});

test.each([
	[4, 3],
	[4, 4],
	[5, 4],
	[6, 4],
	[7, 5],
])('on size %i with a line of %i, every reason is true', async (size, line) => {
	const rules = rulesOf(size, line);
	const random = seededRandom('reasons', size, line);
	const board = new TicTacToe({size, line});
	while (!board.isFinished()) {
		const view = seen(board);
		if (random() < 0.3) expectTrue(await coach.advise(view, names, random), view, rules);
		const move = random() < 0.3 ? pick(view.moves, random) : ticTacToeBot('normal', random)(board);
		const {chance, mistake} = await coach.appraise(view, move, names, random);
		if (mistake) {
			expectTrue(mistake.better, view, rules);
			expect(mistake.chance).toBeGreaterThan(chance);
		}
		if (view.moves.length <= 7 && Math.abs(chance - 0.5) > 0.4) {
			expect(rules.solve(view.cells.join(''), 'xo'[view.standing.turn], rules.indexOf(move))).toBe(Math.round(chance));
		}
		perform(board, move);
	}
});

test('a move that cannot be played is refused, and an abort ends the work', async () => {
	await expect(appraised(4, 4, 'a1 a1')).rejects.toThrow('"0 0" cannot be played here.');
	const view = seen(new TicTacToe({size: 9}));
	await expect(coach.advise(view, names, Math.random, AbortSignal.abort())).rejects.toThrow('aborted');
});
