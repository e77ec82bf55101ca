import {cpSync, existsSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {resultOf} from '../../source/records/result.js';
import {Tally} from '../../source/records/tally.js';
import {isSealed} from '../../source/storage/seal.js';
import {parsePlayers} from '../../source/table/setup.js';
import {atOnce} from '../../source/utils/slices.js';
import {mountHome} from '../support/app.js';
import {run} from '../support/command.js';
import {savedFiles, scratch} from '../support/folders.js';
import {homeIn, resumeIn, startIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {setupOf, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';

const WIN = ['0 0', '1 0', '1 1', '2 0', '2 2'];
const DRAW = ['0 0', '1 1', '2 2', '1 0', '1 2', '0 2', '2 0', '2 1', '0 1'];

beforeEach(() => void vi.useFakeTimers({toFake: ['Date'], shouldAdvanceTime: true}));
afterEach(() => void vi.useRealTimers());
const later = () => vi.setSystemTime(Date.now() + 60_000);

function move(table, moves) {
	later();
	for (const each of moves) table.move(table.log.standing.turn, each, table.version);
	return table;
}
const play = (home, names, moves = WIN) =>
	move(startIn(home, ticTacToe, {players: parsePlayers(names), rules: {}}), moves);
const recordsIn = (folder, options?) => atOnce(homeIn(folder, options).records());
const recordOf = (folder, name) => recordsIn(folder).rankings[0].rows.find(row => row.name === name);
const edit = (file, from, to) => writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));

/** Ann wins twice, draws, and wins again. */
function withGames() {
	const folder = scratch();
	const home = homeIn(folder);
	for (const moves of [WIN, WIN, DRAW, WIN]) play(home, ['Ann', 'Bob'], moves);
	home.leave();
	later();
	return folder;
}

describe('who is credited', () => {
	function figures(names, finish, more = {}) {
		const setup = {...setupOf(uno, names), ...more};
		const tally = new Tally(({name}) => name);
		const result = resultOf(setup, finish, 0, finish.players && {seats: finish.players(setup.players)});
		if (result) tally.add(result);
		return Object.fromEntries([...tally.ranks('uno').keys()].map(name => [name, tally.recordOf('uno', name)]));
	}
	const rivals = ({against}) => against.map(each => Object.values(each).join(' '));

	test('partners win together, and are no opponents', () => {
		const {Ann, Bob, Cy} = figures(['Ann', 'Bob', 'Cy', 'Di'], {
			places: [
				[0, 2],
				[1, 3],
			],
		});
		expect([Ann.won, Cy.won, Bob.won]).toEqual([1, 1, 0]);
		expect([rivals(Ann), rivals(Bob)]).toEqual([
			['Bob 1 1 0 0', 'Di 1 1 0 0'],
			['Ann 1 0 0 1', 'Cy 1 0 0 1'],
		]);
	});

	test('only first place wins, a level counts once a game, and bots have no record', () => {
		const all = figures(['Ann', 'bot:hard', 'bot:easy', 'bot:easy', 'Bob'], {places: [[2], [0], [1, 3, 4]]});
		expect(Object.keys(all)).toEqual(['Ann', 'Bob']);
		expect(all.Ann).toMatchObject({played: 1, won: 0, lost: 1});
		expect(rivals(all.Ann)).toEqual(['easy 1 0 0 1', 'hard 1 0 0 0', 'Bob 1 0 0 0']);
	});

	test("a seat that is handed to a bot is lost, and a stand-in's win is its owner's", () => {
		const withSeat = holder => ({places: [[0], [1]], players: seats => seats.with(0, {...holder, bot: 'normal'})});
		expect(figures(['Ann', 'Bob'], withSeat({id: 'r', name: 'Robo'})).Ann).toMatchObject({played: 1, lost: 1});
		expect(figures(['Ann', 'Bob'], withSeat({id: 'p0', name: 'Ann', isStandIn: true})).Ann.form).toEqual(['won']);
	});

	test('somebody who had two seats has played one game', () => {
		const players = ([ann]) => [ann, {id: 'gone-1', name: 'Bob', isGone: true}, {id: 'new', name: 'Bob'}];
		expect(figures(['Ann', 'Bob'], {places: [[2], [0], [1]], players}).Bob).toMatchObject({played: 1, won: 1});
	});

	test('a game that went on from another counts for nobody', () => {
		expect(figures(['Ann', 'Bob'], {places: [[0], [1]]}, {from: 0})).toEqual({});
	});
});

describe('from the saved games', () => {
	test("streaks follow the games' ends and not the files' times, and letter case makes no new person", () => {
		const folder = scratch();
		const home = homeIn(folder);
		const {reference} = play(home, ['Bob', 'ann'], WIN.slice(0, 2)).journal;
		for (const moves of [WIN, WIN, DRAW, WIN]) play(home, ['ANN', 'Bob'], moves);
		play(home, ['ANN', 'Cy'], WIN.slice(0, 2));
		move(resumeIn(home, reference), WIN.slice(2));
		for (const [index, file] of savedFiles(folder).entries()) utimesSync(file, index, index);
		expect(recordsIn(folder).rankings[0].rows.map(({name}) => name)).toEqual(['ann', 'Bob']);
		const form = ['won', 'won', 'drawn', 'won', 'lost'];
		expect(recordOf(folder, 'ann')).toMatchObject({played: 5, won: 3, drawn: 1, streak: 0, bestStreak: 2, form});
		expect(savedFiles(folder).filter(file => isSealed(readFileSync(file)))).toHaveLength(5);
	});

	test('an undo and a tip mark their own seat, across a resume', async () => {
		const folder = scratch();
		const home = homeIn(folder);
		let table = play(home, ['Ann', 'Bob'], WIN.slice(0, 2));
		table.undo();
		table.redo();
		table.askForTip();
		await until(
			() => table.tip,
			() => 'no tip',
		);
		table = move(resumeIn(home, table.journal.reference), WIN.slice(2));
		expect(recordOf(folder, 'Ann')).toMatchObject({wonAided: 1, wonWithTips: 1, wonWithUndo: 0, form: ['aided']});
		table.undo();
		expect(recordOf(folder, 'Ann')).toMatchObject({played: 1, won: 1});
		table.redo();
		const sealed = recordsIn(folder);
		expect(sealed.rankings[0].rows[0]).toMatchObject({played: 1, wonAided: 1, wonWithUndo: 0});
		edit(savedFiles(folder)[0], /\n/g, '\r\n');
		expect(recordsIn(folder)).toEqual(sealed);
	});

	test('format 1 counts, with its undos', () => {
		const folder = scratch();
		for (const name of ['tictactoe-9', 'tictactoe-draw', 'uno-simple', 'uno-unfinished'])
			cpSync(`test/saved-games/format-1/${name}.jsonl`, join(folder, 'games', `${name}.jsonl`));
		const {rankings, problems} = recordsIn(folder);
		expect([problems, rankings.map(({game}) => game)]).toEqual([[], [undefined, 'uno', 'tictactoe']]);
		expect(rankings[2].rows[0]).toMatchObject({name: 'Bob', played: 2, won: 1, drawn: 1, wonWithUndo: 1});
	});

	test.each([
		['a line that is no JSON', '"moves":2', '"moves":?', /line 3: .*not JSON/],
		['an impossible move', '"x":1,"y":0', '"x":0,"y":0', /line 3/],
		['a torn end', /.{20}\n$/, '', /cut short/],
	])('%s leaves a game out, even one that is in the cache', (_, from, to, reason) => {
		const folder = withGames();
		expect(recordOf(folder, 'Ann').played).toBe(4);
		const won = savedFiles(folder).find(file => readFileSync(file, 'utf8').includes('"winner":0'));
		edit(won, from, to);
		expect(recordOf(folder, 'Ann').played).toBe(3);
		expect(recordsIn(folder).problems.map(problem => english(problem))).toEqual([expect.stringMatching(reason)]);
	});

	test('the cache changes no result, whatever happens to it', () => {
		const folder = withGames();
		const cache = join(folder, 'records-cache.json');
		const records = recordsIn(folder, {isSaving: false});
		expect(existsSync(cache)).toBe(false);
		for (const spoil of [
			() => {},
			() => expect(existsSync(cache)).toBe(true),
			() => edit(cache, '"won"', '"lost"'),
			() => writeFileSync(cache, '{'),
			() => rmSync(cache),
			() => [rmSync(cache), mkdirSync(cache)],
		]) {
			spoil();
			expect(recordsIn(folder)).toEqual(records);
		}
	});
});

test('the screen shows a record, and why a game is left out', async () => {
	const folder = withGames();
	writeFileSync(join(folder, 'games', 'bad.jsonl'), 'oops\n');
	const screen = mountHome(homeIn(folder));
	await screen.choose('Records');
	await screen.sees('[All games]');
	expect(screen.line('►')).toMatch(/1 Ann +1193\? +4 +3 +1 +1 +2 +▲▲–▲/);
	expect(screen.text()).toContain('Left out: 1 damaged game.');
	// The page came by itself, and listens to keys only once React has run its effects.
	screen.change({});
	expect(await screen.press(KEY.down, KEY.right)).toMatch(/\[Tic-tac-toe\][\s\S]*► 2 Bob[\s\S]*Ann +4 +0 +1 +3/);
	expect(await screen.press(KEY.enter)).toMatch(/1000 █+\n[\s\S]*807 █+.*▁+\n +807\? ▼193/);
	expect(await screen.press(KEY.end)).toMatch(/lost +█ █ · █/);
	expect(await screen.press(KEY.escape, 'w')).toContain('bad.jsonl');
});

test('parlor stats', () => {
	const home = withGames();
	writeFileSync(join(home, 'games', 'bad.jsonl'), 'oops\n');
	const {status, stdout, stderr} = run(['stats', 'aNN', '--json'], {home});
	expect([status, stderr]).toEqual([0, expect.stringMatching(/bad\.jsonl.*left out/)]);
	expect(JSON.parse(stdout)).toMatchObject([{name: 'Ann', game: 'tictactoe', played: 4, won: 3, drawn: 1}]);
	expect(run(['stats'], {home}).stdout).toMatch(/Bob +Tic-tac-toe +4 +0 +1 +0 +0 +LLDL +807\?\n[\s\S]*Bob +4 +3 +1 +0/);
	const unknown = run(['stats', 'Zed'], {home});
	expect([unknown.status, unknown.stdout]).toEqual([1, '']);
	expect(unknown.stderr).toContain('There is no record of "Zed". There are records of Ann and Bob.');
});
