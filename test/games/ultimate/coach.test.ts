import {expect, test} from 'vitest';
import {cellOf, moveOf} from '../../../source/games/ultimate/places.js';
import {viewOf} from '../../../source/games/ultimate/view.js';
import {range} from '../../../source/utils/lists.js';
import {seededRandom} from '../../../source/utils/random.js';
import {ultimate} from '../../support/tables.js';
import {adviceInEnglish, appraisalInEnglish} from '../coaching.js';
import {after, cellNamed, position, randomGame} from './positions.js';

const names = ['Ann', 'Bob'];
const advise = game => ultimate.coach.advise(viewOf(game, game.turn), names, seededRandom(1)).then(adviceInEnglish);
const appraise = (game, cell) =>
	ultimate.coach.appraise(viewOf(game, game.turn), moveOf(cell), names, seededRandom(1)).then(appraisalInEnglish);

const X_CAN_WIN = 'X - - - X - - - xx';
const O_THREATENS = 'O O oo - - - - - -';

test.each(['easy', 'normal', 'hard'])('%s takes a win', async level => {
	expect(await ultimate.think(level, viewOf(position(X_CAN_WIN), 0), seededRandom(1))).toBe('8 6');
});

test.each(['normal', 'hard'])('%s does not send the opponent to a winning move', async level => {
	const game = position('O O oo F F F xoxox.ox. X -', 6);
	expect(await ultimate.think(level, viewOf(game, 0), seededRandom(1))).toBe('2 8');
});

test('a win is advised as one, and missing it is a mistake', async () => {
	const better = {move: '8 6', reason: '8 6 wins the bottom-right board, and the game.'};
	expect(await advise(position(X_CAN_WIN))).toEqual(better);
	expect(await appraise(position(X_CAN_WIN), cellNamed('i7'))).toEqual({chance: 1});
	const {mistake} = await appraise(position('X F F F X F F F xx.oo', 8), cellNamed('g9'));
	expect(mistake).toEqual({verdict: 'missed a winning move', better, chance: 1});
});

test('sending the opponent to a winning move is a mistake, the same each time', async () => {
	const game = position('O O oo X X x - - -', 5);
	const appraisal = await appraise(game, cellNamed('i4'));
	expect(appraisal).toMatchObject({chance: 0, mistake: {verdict: 'left Bob a winning move'}});
	expect(await appraise(game, cellNamed('i4'))).toEqual(appraisal);
});

test('an appraisal can be given up', async () => {
	const view = viewOf(position(O_THREATENS), 0);
	await expect(ultimate.coach.appraise(view, '4 4', names, seededRandom(1), AbortSignal.abort())).rejects.toThrow();
});

/** What a move is worth to its maker under perfect play. */
function solved(game, cell) {
	const next = after(game, cell);
	if (next.result !== undefined) return next.result === 'draw' ? 0.5 : 1;
	return 1 - Math.max(...next.moves().map(answer => solved(next, answer)));
}

test('with few cells left, chances and mistakes are those of the solved game', async () => {
	const freeCells = game =>
		viewOf(game).cells.filter((mark, cell) => mark === ' ' && game.open & (1 << Math.floor(cell / 9)));
	const endings = range(1, 16).flatMap(
		seed =>
			randomGame(seed)
				.slice(-6)
				.find(game => freeCells(game).length <= 6) ?? [],
	);
	let mistakes = 0;
	for (const game of endings) {
		const most = Math.max(...game.moves().map(cell => solved(game, cell)));
		expect(solved(game, cellOf((await advise(game)).move))).toBe(most);
		for (const cell of game.moves()) {
			const {chance, mistake} = await appraise(game, cell);
			expect([chance, mistake?.chance]).toEqual([solved(game, cell), chance < most ? most : undefined]);
			if (mistake) mistakes++;
		}
	}
	expect(mistakes).toBeGreaterThan(3);
});
