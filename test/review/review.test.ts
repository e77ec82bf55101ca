import {describe, expect, test} from 'vitest';
import {remarksOf, reviewLines} from '../../source/plain/review.js';
import {decisionsOf, MAX_DECISIONS} from '../../source/review/decisions.js';
import {Review, seatCalled, usualSeat} from '../../source/review/review.js';
import {Log} from '../../source/table/log.js';
import {seededRandom} from '../../source/utils/random.js';
import {inSlices} from '../../source/utils/slices.js';
import {anyMove, definitions, playOn, tableOf, ticTacToe, uno} from '../support/tables.js';
import {said} from '../support/words.js';

function played(moves, players = ['Ann', 'Bob'], game = ticTacToe) {
	const table = tableOf(game, players);
	for (const move of moves) table.move(table.log.standing.turn, move, table.version);
	return table.log;
}

/** Bob's first move loses, Ann's second lets him off, and his second loses again. */
const SLIPS = ['1 1', '1 0', '1 2', '0 1', '2 2', '0 2', '0 0'];

/** The game with a coach that only notes what it is asked. */
function watched(game, appraise = () => ({chance: 0.5})) {
	const asked = [];
	const note = async (view, move) => appraise(asked.push({view, move}));
	return {asked, game: {...game, coach: {...game.coach, appraise: note}}};
}

test.each(definitions.map(game => [game.id, game]))(
	'%s: the moves are read back from their events',
	async (_, game) => {
		const table = tableOf(game, ['Ann', 'Bob'], game === uno ? {...game.ruleBook.presets.at(-1).rules, target: 0} : {});
		const random = seededRandom('choices');
		const made = [];
		while (!table.log.standing.outcome && table.log.length < 150) {
			const seat = table.log.standing.turn;
			const {moves} = table.log.view(seat);
			const move = anyMove(moves, random);
			table.move(seat, move, table.version);
			if (new Set(moves).size > 1) made.push({number: table.log.length, seat, move});
		}
		// Another seed stands for a file whose shuffles came from elsewhere.
		const copy = new Log({...table.log.setup, seed: 'other'}, table.log.opening);
		for (let number = 1; number <= table.log.length; number++) copy.append(table.log.moveAt(number));
		expect((await inSlices(decisionsOf(copy, () => true))).decisions).toEqual(made);
	},
);

describe('with nothing hidden', () => {
	test("the graph has both seats' moves, and the mistakes are one seat's", async () => {
		const log = played(SLIPS);
		const [anns, bobs] = await Promise.all([0, 1].map(seat => new Review(log, seat).ended));
		expect(anns.points.map(({chance}) => chance)).toEqual([0.5, 1, 0.5, 1, 1, 1, 1]);
		expect(bobs.points.map(({chance}) => chance)).toEqual([0.5, 0, 0.5, 0, 0, 0, 0]);
		expect([anns, bobs].map(({blunders}) => blunders.map(({number}) => number))).toEqual([[3], [2, 4]]);
		expect(reviewLines(ticTacToe, bobs).slice(0, 3).map(said)).toEqual([
			"Bob's chance of winning began at 50% and ended at 0%.",
			'Bob made 2 mistakes.',
			expect.stringMatching(/^Move 2: Bob chose 1 0 and threw away a draw, from 50% to 0%\. Better: [02] [02] \w/),
		]);
	});

	test("a replay's remarks name the first of the best moves, also before the game is over", async () => {
		const log = played(SLIPS.slice(0, 4));
		const reviews = await Promise.all([0, 1].map(seat => new Review(log, seat).ended));
		expect(
			reviews.flatMap(findings => remarksOf(ticTacToe, findings)).map(([move, remark]) => [move, said(remark)]),
		).toEqual([
			[3, 'Move 3 was a mistake: Ann threw away a win. Better was 0 0.'],
			[2, 'Move 2 was a mistake: Bob threw away a draw. Better was 0 0.'],
			[4, 'Move 4 was a mistake: Bob threw away a draw. Better was 0 0.'],
		]);
	});

	test('it fills in a move at a time, and a stop ends the work', async () => {
		const {game, asked} = watched(ticTacToe);
		const seen = [];
		const review = new Review(played(SLIPS, undefined, game), 0, ({points}) => {
			if (seen.push(points.length) === 3) review.stop();
		});
		expect((await review.ended).progress).toBeLessThan(1);
		expect([seen, asked.length]).toEqual([[1, 2, 3], 3]);
	});

	test('a move is appraised once, whoever asks', async () => {
		const {game, asked} = watched(ticTacToe);
		const log = played(SLIPS, undefined, game);
		await Promise.all([0, 1, 0].map(seat => new Review(log, seat).ended));
		expect(asked.map(({move}) => move)).toEqual(SLIPS);
	});

	test('a coach that fails is named, and stops no other review', async () => {
		const {game} = watched(ticTacToe, () => JSON.parse('{'));
		const [failed, sound] = [game, ticTacToe].map(each => new Review(played(SLIPS, undefined, each), 0).ended);
		const {progress, problem} = await failed;
		expect([progress, said(problem)]).toEqual([1, expect.stringMatching(/^The review failed: .*JSON/)]);
		expect((await sound).problem).toBeUndefined();
	});
});

describe('UNO', () => {
	test("the coach gets that seat's own view, and only the five worst moves are kept", async () => {
		const mistakeOf = count => ({verdict: 'erred', better: {move: 'draw', reason: 'waits'}, chance: count / 1000});
		const {game, asked} = watched(uno, count => ({chance: 0, mistake: mistakeOf(count)}));
		const {log} = playOn(tableOf(game, ['Ann', 'Bob', 'Cy']));
		const {points, blunders, mistakes} = await new Review(log, 1).ended;
		expect(asked.every(({view}) => view.seat === 1 && view.moves.length > 1 && !('hands' in view.phase))).toBe(true);
		expect(mistakes).toBeGreaterThan(5);
		expect(blunders.map(({number}) => number)).toEqual(points.slice(-6, -1).map(({number}) => number));
	});

	test.each([
		['first-out', [1, 0, 0, 0]],
		['teams', [1, 1, 0, 0]],
		['places', [1, 2 / 3, 1 / 3, 0]],
	])('the graph ends at the result (%s)', async (mode, results) => {
		const {log} = playOn(tableOf(watched(uno).game, ['Ann', 'Bob', 'Cy', 'Di'], {mode, handSize: 3}));
		const reviews = await Promise.all(log.standing.outcome.flat().map(seat => new Review(log, seat).ended));
		expect(reviews.map(({points}) => points.at(-1))).toEqual(results.map(chance => ({number: log.length, chance})));
	});

	test('a very long game is judged from near its end', async () => {
		const {game, asked} = watched(uno);
		const {log} = playOn(tableOf(game, ['Ann', 'Bob'], {target: 1000}));
		const findings = await new Review(log, 0).ended;
		expect(asked).toHaveLength(MAX_DECISIONS);
		expect(said(reviewLines(uno, findings)[0])).toBe(
			`The game is very long, so this begins at move ${findings.points[0].number}.`,
		);
	});

	test('an unfinished game is refused', () => {
		expect(() => new Review(tableOf(uno, ['Ann', 'Bob']).log, 0)).toThrow(/not over.*would show the hands/);
	});
});

test("the seat is the asker's, or else the person who did worst, or the one that is named", () => {
	const log = played(SLIPS);
	expect([usualSeat(log), usualSeat(log, 'p0'), usualSeat(played(SLIPS, ['Ann', 'bot']))]).toEqual([1, 0, 0]);
	expect(seatCalled(log, 'BOB')).toBe(1);
	expect(() => seatCalled(log, 'Cy')).toThrow('"Cy" was not in that game. Ann and Bob were.');
});
