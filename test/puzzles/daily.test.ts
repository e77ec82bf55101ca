import {expect, test} from 'vitest';
import {dailyRecipe} from '../../source/puzzles/compose.js';
import {parseDay, spellDay} from '../../source/puzzles/days.js';
import {range} from '../../source/utils/lists.js';
import {pick, seededRandom} from '../../source/utils/random.js';
import {homeIn} from '../support/home.js';
import {isLongRun} from '../support/long-run.js';
import {definitions} from '../support/tables.js';
import {said} from '../support/words.js';
import {winningMoves} from './solvers.js';

const MONDAY = parseDay('2027-01-04');
/** The sample has each game at each level. */
const days = (isLongRun ? range(0, 364) : [0, 1, 2, 3, 4, 5, 6, 8, 13]).map(day => spellDay(MONDAY + day));

test.each(days)('another solver confirms the puzzle of %s', async date => {
	const {game, level} = dailyRecipe(parseDay(date), definitions);
	const length = game.puzzler.lengths[level];
	const {client} = homeIn();
	const random = seededRandom(date);
	const after = async command => {
		expect((await client.send(command)).refusal).toBeUndefined();
		return client.snapshot().puzzle;
	};
	const start = await after({type: 'dailyPuzzle', date});
	const wins = winningMoves(start, length);
	expect(winningMoves(start, length - 1)).toEqual([]);
	expect(wins.length).toBeGreaterThan(0);
	expect(3 * wins.length).toBeLessThanOrEqual(start.moment.view.moves.length);

	// A wrong move never leads to a win in time, however well the rest is played.
	const wrong = start.moment.view.moves.filter(move => !wins.includes(move));
	let puzzle = await after({type: 'puzzleMove', move: pick(wrong, random)});
	for (let left = length - 1; puzzle.moment.view.moves.length > 0; left--) {
		expect(winningMoves(puzzle, left)).toEqual([]);
		if (puzzle.stage !== 'open') break;
		puzzle = await after({type: 'puzzleMove', move: pick(puzzle.moment.view.moves, random)});
	}
	expect(puzzle.stage).toBe('refuted');
	expect((await after({type: 'retryPuzzle'})).moment.view).toEqual(start.moment.view);

	for (const first of wins) {
		await after({type: 'dailyPuzzle', date});
		puzzle = await after({type: 'puzzleMove', move: first});
		for (let left = length - 1; puzzle.stage === 'open'; left--) {
			puzzle = await after({type: 'puzzleMove', move: pick(winningMoves(puzzle, left), random)});
		}
		expect(said(puzzle.text)).toBe('Solved!');
	}
});

test('the week goes from easy to hard, and the games take turns', () => {
	const week = range(MONDAY, MONDAY + 6).map(day => dailyRecipe(day, definitions));
	expect(week.map(({level}) => level).join(' ')).toBe('easy easy normal normal normal hard hard');
	expect(new Set(week.slice(0, 3).map(({game}) => game)).size).toBe(3);
});

test('a date has one puzzle, whoever asks, and a hint leads to its move', async () => {
	const [one, other] = [homeIn(), homeIn(undefined, {seed: 'other', username: 'Vex'})].map(({client}) => client);
	for (const client of [one, other]) await client.send({type: 'dailyPuzzle', date: '2027-01-06'});
	expect(other.snapshot().puzzle.moment.view).toEqual(one.snapshot().puzzle.moment.view);
	expect(new Set(other.snapshot().puzzle.moment.seats.map(({name}) => name)).size).toBe(2);

	await one.send({type: 'puzzleHint'});
	expect(one.snapshot().puzzle).toMatchObject({tip: undefined, isHintSpent: true});
	await one.send({type: 'puzzleHint'});
	const {puzzle} = one.snapshot();
	const {game, level} = dailyRecipe(parseDay('2027-01-06'), definitions);
	expect(winningMoves(puzzle, game.puzzler.lengths[level])).toContain(puzzle.tip.move);
});

test('a move that is not legal is refused, and changes nothing', async () => {
	const {client} = homeIn();
	await client.send({type: 'freshPuzzle', game: 'ttt', level: 'easy'});
	const before = client.snapshot().puzzle;
	const cell = before.moment.view.lastMove;
	const {refusal} = await client.send({type: 'puzzleMove', move: `${cell % 9} ${Math.floor(cell / 9)}`});
	expect(said(refusal)).toContain('already occupied');
	expect(said((await client.send({type: 'retryPuzzle'})).refusal)).toBe('There is no move to take back.');
	expect(client.snapshot().puzzle).toEqual(before);
});
