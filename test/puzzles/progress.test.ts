import {existsSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {parseDay, spellDay} from '../../source/puzzles/days.js';
import {noProgress, streakOf, withDaily} from '../../source/puzzles/progress.js';
import {parsePlayers} from '../../source/table/setup.js';
import {systemClock} from '../../source/utils/clock.js';
import {savedFiles, scratch} from '../support/folders.js';
import {homeIn, startIn} from '../support/home.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {ticTacToe, uno} from '../support/tables.js';
import {said, textsOf} from '../support/words.js';
import {solve} from './solve.js';

/** `2027-03-01T23:00-10:00`. */
function at(text) {
	const [, sign, hours] = /([-+])(\d\d):00$/.exec(text) ?? [0, '+', 0];
	return {ms: Date.parse(text.length > 10 ? text : `${text}T12:00Z`), zone: 60 * Number(sign + hours)};
}

test.each([
	['nothing solved', '', '2027-03-01', 0],
	['today', '2027-03-01', '2027-03-01', 1],
	['twice in a day', '2027-03-01 2027-03-01', '2027-03-01', 1],
	['until yesterday', '2027-02-27 2027-02-28', '2027-03-01', 2],
	['a day missed', '2027-02-26 2027-02-27', '2027-03-01', 0],
	['begun again', '2027-02-26 2027-02-27 2027-03-01', '2027-03-01', 1],
	['a clock that is a year behind', '2027-03-01 2027-03-02', '2026-03-03', 2],
	['a clock that was a year ahead', '2027-03-01 2027-03-02 2028-03-03 2027-03-03', '2027-03-03', 3],
	['a clock that was a year behind', '2027-03-01 2027-03-02 2026-03-03 2027-03-03', '2027-03-03', 3],
	['a gap that is filled', '2027-03-01 2027-03-03 2027-03-02', '2027-03-03', 3],
	['a flight that skips a date', '2027-03-01T20:00-10:00', '2027-03-03T19:00+13:00', 1],
	['going on after it', '2027-03-01T20:00-10:00 2027-03-03T19:00+13:00', '2027-03-04T19:00+13:00', 3],
	['a flight that repeats one', '2027-03-01T09:00+13:00 2027-03-02T09:00+13:00', '2027-03-01T20:00-10:00', 2],
	['a day missed on the way', '2027-03-01T20:00-10:00', '2027-03-04T19:00+13:00', 0],
])('the streak with %s', (_, solved, now, streak) => {
	const progress = solved.split(' ').filter(Boolean).map(at).reduce(withDaily, noProgress);
	expect(streakOf(progress, at(now))).toBe(streak);
});

test.each([
	['2028-02-29', '2028-02-29'],
	[' 2027-3-9 ', '2027-03-09'],
	['２０２７-03-09', '2027-03-09'],
	['1969-12-31', '1969-12-31'],
	['2027-02-29', /no 2027-02-29/],
	['2027-13-01', /no 2027-13-01/],
	['2027-00-10', /no 2027-00-10/],
	['09/03/2027', /not a date/],
	['', /not a date/],
])('the date %j', (text, read) => {
	if (typeof read === 'string') expect(spellDay(parseDay(text))).toBe(read);
	else expect(() => parseDay(text)).toThrow(read);
});

const onDay = day => ({clock: {...systemClock, date: () => new Date(2027, 2, day, 12).getTime()}});

describe('the file', () => {
	test('keeps a streak from day to day, which only the puzzle of the day adds to', async () => {
		const folder = scratch();
		for (const day of [1, 2]) await solve(homeIn(folder, onDay(day)).client, {type: 'dailyPuzzle'});
		const home = homeIn(folder, onDay(3));
		await solve(home.client, {type: 'dailyPuzzle', date: '2027-02-28'});
		await solve(home.client, {type: 'freshPuzzle', game: 'uno', level: 'easy'});
		expect(home.training).toMatchObject({streak: 2, isSolved: false});
		expect(said((await solve(home.client, {type: 'dailyPuzzle'})).outlook)).toBe('That makes 3 days in a row.');
		expect(JSON.parse(readFileSync(join(folder, 'progress.json'), 'utf8')).runs).toEqual([
			{first: '2027-03-01', last: '2027-03-03'},
		]);
	});

	test.each(['{"version":1,"runs":[{"first":"2027-02-30"', '{"version":9}', '{"version":1,"runs":[{"first":"x"}]}'])(
		'is named, and kept, when it holds %s',
		async text => {
			const folder = scratch();
			writeFileSync(join(folder, 'progress.json'), text);
			const home = homeIn(folder, onDay(1));
			expect(textsOf(home.client.snapshot().feed).join()).toContain('progress.json');
			await solve(home.client, {type: 'dailyPuzzle'});
			const copy = readdirSync(folder).find(name => name.endsWith('.bak'));
			expect([readFileSync(join(folder, copy), 'utf8'), home.training.streak]).toEqual([text, 1]);
		},
	);

	test('is not written where nothing is saved', async () => {
		const folder = scratch();
		const home = homeIn(folder, {...onDay(1), isSaving: false});
		await solve(home.client, {type: 'dailyPuzzle'});
		expect([home.training.streak, existsSync(join(folder, 'progress.json'))]).toEqual([1, false]);
	});
});

describe('a mistake', () => {
	/** The second move throws a draw away, which only a corner keeps. */
	const SLIP = ['1 1', '1 0', '0 0', '2 2', '0 2', '2 0', '0 1'];
	const playOut = table => {
		for (const move of SLIP) table.move(table.log.standing.turn, move, table.version);
		return table;
	};
	const answer = async ({client}, command, move) => {
		expect((await client.send(command)).refusal).toBeUndefined();
		await client.send({type: 'puzzleMove', move});
		const {stage, outlook} = client.snapshot().puzzle;
		return [stage, said(outlook)];
	};
	const inReview = ({table}) => ({type: 'reviewMistake', number: table.log.setup.number, move: 2});
	function slipped(folder, names = ['Ann', 'Pat']) {
		const home = homeIn(folder, onDay(1));
		playOut(startIn(home, ticTacToe, {players: parsePlayers(names), rules: {}}));
		return home;
	}

	test('that is missed comes back after a day, then three, then a week', async () => {
		const folder = scratch();
		const first = slipped(folder);
		expect(await answer(first, inReview(first), '0 1')).toEqual(['missed', 'It comes back tomorrow.']);
		const on = day => homeIn(folder, onDay(day));
		const again = (day, move) => answer(on(day), {type: 'dueMistake'}, move);
		expect(on(1).training.mistakesDue).toBe(0);
		expect(await again(2, '1 0')).toEqual(['missed', 'It comes back tomorrow.']);
		expect(await again(3, '2 2')).toEqual(['solved', 'It comes back in 3 days.']);
		expect([5, 6].map(day => on(day).training.mistakesDue)).toEqual([0, 1]);
		expect(await again(6, '0 2')).toEqual(['solved', 'It comes back in 7 days.']);
		expect(await again(13, '0 0')).toEqual(['solved', undefined]);
		expect(said((await on(30).client.send({type: 'dueMistake'})).refusal)).toContain('No mistake of yours');
	});

	test("that is found at once, or is somebody else's, does not", async () => {
		const own = slipped(scratch());
		expect(await answer(own, inReview(own), '2 0')).toEqual(['solved', undefined]);
		const theirs = slipped(scratch(), ['Pat', 'Bob']);
		expect(await answer(theirs, inReview(theirs), '0 1')).toEqual(['missed', undefined]);
	});

	test('goes with its game', async () => {
		const folder = scratch();
		const home = slipped(folder);
		await answer(home, inReview(home), '0 1');
		home.leave();
		rmSync(savedFiles(folder)[0]);
		const later = homeIn(folder, onDay(2));
		expect(said((await later.client.send({type: 'dueMistake'})).refusal)).toContain('No mistake of yours');
		expect(later.training.mistakesDue).toBe(0);
	});

	test('is never taken from a game that is still on', async () => {
		const home = homeIn();
		const table = startIn(home, uno, {players: parsePlayers(['Pat', 'Bob']), rules: {}});
		for (const _ of [1, 2]) table.move(table.log.standing.turn, 'draw', table.version);
		expect(said((await home.client.send(inReview(home))).refusal)).toContain('hands');
		expect(home.client.snapshot().puzzle).toBeUndefined();
	});

	test("is not taken from a game on a server that was somebody else's", async () => {
		const stored = {runs: [], lessons: []};
		const lobby = lobbyOf({progressOf: () => ({read: () => stored, update() {}})});
		const [ann, bob, eve] = ['ann', 'bob', 'eve'].map(name => arrive(lobby, name));
		ann.do({type: 'open', game: 'tictactoe'});
		bob.do({type: 'join', code: ann.party.code});
		ann.do({type: 'start'});
		stored.lessons.push({game: playOut(ann.table).journal.reference, move: 2, due: 0, found: 0});
		expect(said((await eve.client.send({type: 'dueMistake'})).refusal)).toContain('No mistake of yours');
		expect(said((await eve.client.send(inReview(ann))).refusal)).toBeDefined();
		expect((await answer(bob, {type: 'dueMistake'}, '0 0'))[0]).toBe('solved');
	});
});
