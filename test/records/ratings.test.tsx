import {cpSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {levels} from '../../source/core/levels.js';
import {changeOf, isUncertain} from '../../source/records/rating.js';
import {resultOf} from '../../source/records/result.js';
import {Tally} from '../../source/records/tally.js';
import {parsePlayers} from '../../source/table/setup.js';
import {atOnce} from '../../source/utils/slices.js';
import {mountCaller, mountHome} from '../support/app.js';
import {run} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {homeIn, startIn} from '../support/home.js';
import {started} from '../support/party.js';
import {KEY} from '../support/screen.js';
import {definitions, playOn, setupOf, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';
import {textsOf} from '../support/words.js';

const WIN = ['0 0', '1 0', '1 1', '2 0', '2 2'];
const FIRST_WINS = {places: [[0], [1]]};

function move(table, moves) {
	for (const each of moves) table.move(table.log.standing.turn, each, table.version);
	return table;
}

/** By name, what one game of UNO changes. */
function changes(names, finish, {rules = {target: 200}, ...options} = {}) {
	const result = resultOf(setupOf(uno, names, rules), finish, 0);
	const changed = new Tally(({name}) => name, options).add(result);
	return Object.fromEntries(changed.map(({name, rating}) => [name, changeOf(rating)]));
}

describe('a game', () => {
	test('gives the winner what the loser loses, and a draw between equals nothing', () => {
		const {Ann, Bob} = changes(['Ann', 'Bob'], FIRST_WINS);
		expect([Ann > 0, Ann + Bob]).toEqual([true, 0]);
		expect(changes(['Ann', 'Bob'], {places: [[0, 1]]})).toEqual({Ann: 0, Bob: 0});
	});

	test('is worth more against a harder bot, and less the more it owes to luck', () => {
		const gains = levels.map(level => changes(['Ann', `bot:${level}`], FIRST_WINS).Ann);
		expect(new Set(gains).size).toBe(levels.length);
		expect(gains).toEqual(gains.toSorted((one, other) => one - other));
		const [round, match] = [0, 500].map(target => changes(['Ann', 'Bob'], FIRST_WINS, {rules: {target}}).Ann);
		expect(round).toBeLessThan(match);
	});

	test('goes by places, and treats partners alike', () => {
		const names = ['Ann', 'Bob', 'Cy', 'Di'];
		const {Ann, Bob, Cy, Di} = changes(names, {places: [[2], [0], [3], [1]]});
		expect([Cy > Ann, Ann > Di, Di > Bob]).toEqual([true, true, true]);
		const teams = changes(names, {
			places: [
				[0, 2],
				[1, 3],
			],
		});
		expect([teams.Ann > 0, teams.Cy, teams.Bob, teams.Di]).toEqual([true, teams.Ann, -teams.Ann, -teams.Ann]);
	});

	test.each([{undid: [1]}, {tipped: [0]}, {isAided: true}])('with %j rates nobody', help => {
		expect(changes(['Ann', 'Bob'], {...FIRST_WINS, ...help})).toEqual({});
	});

	test('on a server rates people only against each other', () => {
		const options = {isAmongPeople: true};
		expect(changes(['Ann', 'bot'], FIRST_WINS, options)).toEqual({});
		const beside = changes(['Ann', 'bot:hard', 'Bob'], {places: [[1], [0], [2]]}, options);
		expect(beside).toEqual(changes(['Ann', 'Bob'], FIRST_WINS, options));
	});
});

test('a rating is uncertain at first, and a server ranks by it and not by wins', () => {
	const tally = new Tally(({name}) => name, {isAmongPeople: true});
	const beat = (...names) => tally.add(resultOf(setupOf(ticTacToe, names), FIRST_WINS, 0));
	for (let game = 0; game < 12; game++) beat(...(game % 2 ? ['Ann', 'Bob'] : ['Bob', 'Ann']));
	beat('Cy', 'Ann');
	beat('Di', 'bot');
	expect([...tally.ranks('tictactoe').keys()]).toEqual(['Cy', 'Ann', 'Bob']);
	expect(['Ann', 'Cy'].map(name => isUncertain(tally.recordOf('tictactoe', name).rating))).toEqual([false, true]);
});

test('a loss stands when it is undone and then won', () => {
	const home = homeIn();
	const table = move(startIn(home, ticTacToe, {players: parsePlayers(['Ann', 'Bob']), rules: {}}), WIN);
	const bobs = () => atOnce(home.records()).rankings[0].rows.find(({name}) => name === 'Bob');
	const lost = bobs();
	home.do({type: 'undo'});
	expect(textsOf(home.client.snapshot().feed).join()).toContain('The result stays in the records.');
	expect(bobs()).toEqual(lost);
	move(table, ['0 1', '2 2', '1 2', '2 1']);
	expect([table.log.standing.outcome, bobs()]).toEqual([[[1], [0]], lost]);
	expect([lost.lost, lost.rating.games]).toEqual([1, 1]);
});

test("parlor stats rates an earlier release's games", () => {
	const home = scratch();
	cpSync('test/saved-games/format-2/uno-walkover.jsonl', join(home, 'games', 'old.jsonl'));
	const [row] = JSON.parse(run(['stats', '--json'], {home}).stdout);
	expect(Object.keys(row).slice(-4)).toEqual(['wonWithAids', 'rating', 'isRatingUncertain', 'rated']);
	expect([row.rated, row.rating > 1000, row.isRatingUncertain]).toEqual([1, row.won === 1, true]);
});

test("a visitor's result shows the change", async () => {
	const {ann, bob} = started('tictactoe');
	move(ann.table, WIN);
	await mountCaller(bob).sees('Your rating: 900? (-100)');
});

describe('the ladder', () => {
	/** Marks a row, which the easy bot never blocks on purpose. */
	async function beatPip(home) {
		const {table} = home;
		const isDue = () => table.log.standing.turn !== 1;
		for (let x = 0; await until(isDue).then(() => !table.log.standing.outcome); x++) move(table, [`${x} 0`]);
	}

	test('leads from the menu to a game, and from a win to the next opponent', async () => {
		const home = homeIn();
		const screen = mountHome(home);
		await screen.sees('Pip, who plays whatever fits');
		await screen.choose('Ladder');
		expect(await screen.press(KEY.down)).toMatch(/\[Five-in-a-row\][\s\S]*Play Pip[\s\S]*never misses a win/);
		await screen.press(KEY.enter);
		await beatPip(home);
		await screen.sees('Your rating: 10');
		expect(await screen.press(KEY.enter)).toMatch(/15 × 15[\s\S]*Tilly[\s\S]*casual bot/);

		home.leave();
		await screen.sees('Tilly, who builds lines');
		expect(screen.text()).toMatch(/Tic-tac-toe +10\d\d\? +▲\d+/);
		await screen.choose('Ladder');
		expect(screen.text()).toMatch(/beaten[\s\S]*Play Tilly/);
	});

	test('leaves the usual set-up as it is', async () => {
		const home = homeIn();
		home.climb(ticTacToe, 'easy');
		await beatPip(home);
		home.setUp(ticTacToe);
		const {plan, people} = home.client.snapshot().party;
		expect([plan.rules.size, people.map(({name}) => name)]).toEqual([3, ['Pat', 'Robo']]);
	});

	test('still offers the next opponent after a resume, which an ordinary game does not', async () => {
		const home = homeIn();
		home.climb(ticTacToe, 'easy');
		const {reference} = move(home.table, ['14 14']).journal;
		home.leave();
		home.resume(reference);
		await beatPip(home);
		await mountHome(home).sees('Play Tilly');

		home.start(ticTacToe, {players: parsePlayers(['Pat', 'bot:easy']), rules: ticTacToe.ladder.rules});
		await beatPip(home);
		expect(mountHome(home).text()).toContain('► Rematch');
	});

	test('is told and climbed in lines', async () => {
		const folder = scratch();
		const home = homeIn(folder);
		home.climb(ticTacToe, 'easy');
		await beatPip(home);
		home.leave();
		const options = {home: folder, env: {USER: 'pat'}};
		expect(run(['ladder'], options).stdout).toMatch(
			/Five-in-a-row\. Rating 10\d\d.*\nPip, \d+, beaten: .*\nTilly, \d+, your next/,
		);
		expect(run(['ladder', 'ttt'], {...options, input: 'h8\n'}).stdout).toMatch(/13 14\n {2}0 {2}\.[\s\S]*Tilly marked/);
	});

	test.each(definitions)('of $id rises in rating, under rules that two can play', ({ladder, ruleBook}) => {
		const ratings = levels.map(level => ladder.ratingOf(level, ladder.rules));
		expect(ratings.slice(1).every((rating, below) => rating > ratings[below])).toBe(true);
		expect(ruleBook.resolve(ladder.rules, 2)).toEqual(ladder.rules);
	});
});

test("the change does not move the buttons under UNO's result", async () => {
	const home = homeIn();
	playOn(startIn(home, uno, {players: parsePlayers(['Pat', 'Bob']), rules: {handSize: 1}}));
	const screen = mountHome(home);
	const rowOfButtons = () =>
		screen
			.text()
			.split('\n')
			.findIndex(row => row.includes('Rematch'));
	const before = rowOfButtons();
	expect(screen.text()).not.toMatch(/Pat \d+\?/);
	await until(() => /Pat \d+\? \([-+]\d+\), Bob/.test(screen.text()), screen.text);
	expect(rowOfButtons()).toBe(before);
});
