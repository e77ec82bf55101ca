import {appendFileSync, copyFileSync, rmSync, symlinkSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {savedRecording} from '../../source/app/replay/recording.js';
import {ReplayScreen} from '../../source/app/replay/replay-screen.js';
import {english} from '../../source/messages/translate.js';
import {mountHome} from '../support/app.js';
import {savedFiles, scratch} from '../support/folders.js';
import {homeIn, startIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {definitions, playOn, ticTacToe, uno} from '../support/tables.js';
import {said} from '../support/words.js';

const {enter, escape: esc, left, right, down, tab, backspace} = KEY;
const players = [{name: 'Ann'}, {name: 'Bob'}];

test('Enter alone gets from the launch to a game against bots', async () => {
	const screen = mountHome(homeIn(), {columns: 60});
	expect(screen.text()).toMatch(
		new RegExp(
			`► ${definitions.map(({title}) => said(title)).join('\\s+')}\\s+Puzzles  1 waiting\\s+Ladder.*\\s+Saved games\\s+Records\\s+How to play\\s+Settings  Nyelv/Språk\\s+Quit`,
		),
	);
	expect(await screen.press(enter, enter)).toMatch(/Robo normal[\s\S]*Pat's hand/);
});

test('how to play covers every game', async () => {
	const screen = mountHome();
	expect(await screen.choose('How to play')).toContain('Get rid of your cards first');
	const whole = screen.change({columns: 120, rows: 200}) + (await screen.press(KEY.end));
	for (const {ruleBook} of definitions) expect(whole).toContain(said(ruleBook.basics()[0]).slice(0, 30));
	expect(await screen.press(esc)).toContain('► How to play');
});

describe('set-up', () => {
	function open(game = uno, {home = homeIn(), rules = undefined} = {}) {
		home.setUp(game, rules);
		return mountHome(home);
	}

	test('the first one is official, one round, under the login name', () => {
		const screen = open();
		expect(screen.text()).toMatch(/Rules +official[\s\S]*Length +one round/);
		expect(screen.text()).toContain('For Pat, Robo and Chip.');
	});

	test('simple stays on the list, as the classroom rules', async () => {
		const screen = open();
		await screen.pointAt('Rules');
		expect(await screen.press(left)).toMatch(/◄ simple ►[\s\S]*classroom rules/);
	});

	test('a preset that the house rules change is titled by what changed', async () => {
		const screen = open();
		await screen.choose('House rules');
		await screen.pointAt('Stacking');
		expect(await screen.press(enter)).toMatch(/House rules · Official \+ stacking/);
		expect(await screen.press(esc)).toMatch(/Rules +official \+ stacking/);
		expect(await screen.press(KEY.home, enter)).toMatch(/UNO .*Official \+ stacking/);
	});

	test('one key turns a bot into a human and back, and the arrows set its level', async () => {
		const screen = open();
		expect(await screen.press(tab, down, ' ')).toMatch(/► Player 2 +2 +│/);
		expect(await screen.press(' ', right)).toMatch(/► Robo +\{>_<\} hard bot/);
	});

	test('in a name, letters are only letters, and Backspace erases a whole emoji', async () => {
		const screen = open();
		expect(await screen.press(tab, enter, enter, ...'qjz?👩‍👩‍👧', backspace, left, 'x', enter)).toContain('► qjzx?');
		expect(screen.hasQuit).toBe(false);
	});

	test.each([
		[[...'ROBO'], 'is taken'],
		[[' '], 'at least one visible character'],
		[[...'a'.repeat(21)], 'at most 20 characters'],
	])('the name %j is refused with the reason', async (keys, reason) => {
		const screen = open();
		expect(await screen.press(tab, enter, enter, ...keys, enter)).toContain(reason);
		expect(await screen.press(esc, esc)).toContain('► Pat');
	});

	test('a game needs 2 players and seats 10, and a hand size that is too much for the deck says so', async () => {
		const screen = open();
		expect(await screen.press(tab, down, 'x', 'x', KEY.home, enter)).toMatch(/► Start[\s\S]*Add a player or a bot\./);
		await screen.pointAt('Add a bot');
		const full = await screen.press(...Array(9).fill(enter));
		expect([full.match(/normal bot/g).length, full.includes('Add a bot')]).toEqual([9, false]);
		await screen.press(KEY.home);
		await screen.choose('House rules');
		expect(screen.text()).not.toContain('Too many cards');
		expect(await screen.press(right)).toMatch(/Hand size +◄ 8 ►[\s\S]*Too many cards/);
		expect(await screen.press(...Array(7).fill(left))).toMatch(/◄ 1 ►[\s\S]*Everyone starts with 1 card\./);
	});

	test('rules that do not suit the number of players cannot be started, and the screen says why', async () => {
		const screen = open(uno, {rules: {handSize: 15}});
		await screen.pointAt('Add a bot');
		const text = await screen.press(enter, enter, enter, KEY.home);
		const whyNotStart = english(screen.home.client.snapshot().party.whyNotStart);
		expect(whyNotStart).toMatch(/\b6\b/);
		expect([text.replace(/\s+/g, ' ').includes(whyNotStart), text.includes('Enter start')]).toEqual([true, false]);
		await screen.press(enter);
		expect(screen.home.table).toBeUndefined();
		expect(await screen.press(tab, down, 'x', KEY.home, enter)).toContain("Pat's hand");
	});

	test.each([
		['no-mercy', 0, 'Deck', true],
		['no-mercy', 0, 'Mercy', true],
		['no-mercy', 100, 'Mercy', true],
		['no-mercy', 50, 'Mercy', false],
		['no-mercy', 25, 'Deck', false],
		['flip', 0, 'Mercy', false],
	])('with the deck %s and mercy %i, the row %s warns of a long round: %s', async (deck, mercy, row, warns) => {
		const screen = open(uno, {rules: {deck, mercy}});
		await screen.choose('House rules');
		await screen.pointAt(row === 'Deck' ? row : 'Several cards');
		if (row === 'Mercy') await screen.press(down);
		expect(screen.text()).toContain(`► ${row}`);
		expect(screen.text().replace(/\s+/g, ' ').includes('can last for hours unless Mercy is 50 or less.')).toBe(warns);
	});

	test('every rule has a line that changes with its value', async () => {
		const screen = open();
		// Teams need a fourth player.
		await screen.choose('Add a bot');
		await screen.press(KEY.home);
		const mode = uno.ruleBook.rules.find(({outlastsPreset}) => outlastsPreset);
		const inner = uno.ruleBook.rules.filter(({prominent, outlastsPreset}) => !prominent && !outlastsPreset).slice(1);
		for (const rule of [mode, ...inner]) {
			if (rule === inner[0]) await screen.choose('House rules');
			await screen.pointAt(said(rule.label));
			const shown = [];
			for (const _ of rule.values) shown.push(await screen.press(enter));
			for (const value of rule.values)
				expect(shown.join()).toContain(said(rule.explain(value, uno.ruleBook.suggested)));
		}
	});

	test("a board's line follows its size, and never exceeds it", async () => {
		const screen = open(ticTacToe);
		await screen.pointAt('Board');
		expect(await screen.press(left)).toMatch(/five-in-a-row[\s\S]*15 × 15[\s\S]*5 in a row/);
		expect(await screen.press(right, right, down, right)).toMatch(/4 × 4[\s\S]*◄ 3 in a row/);
		expect(screen.text()).toContain('whoever goes first can always win');
	});

	test('the last set-up is remembered, unless the command line names rules', async () => {
		const folder = scratch();
		const first = open(uno, {home: homeIn(folder)});
		await first.press(tab, 'x', KEY.home);
		await first.choose('Rules');
		await first.choose('Length');
		await first.press(KEY.home, enter);
		first.home.leave();
		const anotherDay = rules => {
			rmSync(join(folder, 'evening.json'), {force: true});
			return open(uno, {home: homeIn(folder), rules}).text();
		};
		expect(anotherDay()).toMatch(/party[\s\S]*to \d+ points[\s\S]*For Robo and Chip\./);
		expect(anotherDay({})).toMatch(/simple[\s\S]*For Robo and Chip\./);
		writeFileSync(join(folder, 'settings.json'), '{"setups": {"uno": {"players": []');
		expect(anotherDay()).toMatch(/Players[^\n]*\n.*│ +Pat /);
	});
});

describe('saved games', () => {
	function withGames() {
		const folder = scratch();
		const home = homeIn(folder);
		playOn(startIn(home, ticTacToe, {players, rules: {}}));
		playOn(startIn(home, uno, {players, rules: {}}), log => log.length === 5);
		home.leave();
		return {folder, screen: mountHome(home)};
	}

	test('Continue resumes the unfinished game, behind the curtain', async () => {
		const {screen} = withGames();
		expect(screen.text()).toMatch(/► Continue[\s\S]*UNO, 5 moves, unfinished: Ann, Bob\./);
		expect(await screen.press(enter)).toContain('Pass the keyboard');
	});

	test('a damaged game is refused with its line, and the menu stays', async () => {
		const {folder, screen} = withGames();
		appendFileSync(
			savedFiles(folder).find(file => file.includes('uno-')),
			'oops\n',
		);
		expect((await screen.press(enter)).replace(/\s+/g, ' ')).toContain('line 7: The line is damaged');
		await screen.press(esc);
		expect(await screen.choose('Saved games')).toMatch(/Tic-tac-toe[\s\S]*\(damaged\)/);
	});

	test('the list shows each game and who won it, and deletes after asking', async () => {
		const {folder, screen} = withGames();
		expect(await screen.choose('Saved games')).toMatch(/Tic-tac-toe .* \w+ won/);
		expect(screen.line('unfinished')).toMatch(/UNO +Ann, Bob +\d{4}-\d\d-\d\d \d\d:\d\d {2}unfinished/);
		await screen.press('x', enter);
		expect(savedFiles(folder)).toHaveLength(2);
		await screen.press(enter);
		await screen.choose('Delete');
		expect(await screen.choose('Delete it')).toContain('1 game');
		expect(savedFiles(folder)).toHaveLength(1);
	});

	test("an unfinished game replays without hands, and a finished one with the mover's", async () => {
		const home = homeIn();
		const table = playOn(startIn(home, uno, {players, rules: {}}), log => log.length === 5);
		const replay = ({log}) => mountHome(homeIn(), {first: <ReplayScreen recording={savedRecording(log, homeIn())} />});
		expect(await replay(table).press(right)).not.toContain("'s hand");
		expect(await replay(playOn(table)).press()).toContain("Ann's hand");
	});

	test('a game that cannot be saved says so, and why', async () => {
		const folder = scratch();
		writeFileSync(join(folder, 'games'), '');
		const home = homeIn(folder);
		home.start(ticTacToe, {players, rules: {}});
		const screen = mountHome(home);
		expect(await screen.press(enter)).toMatch(/not saved: file already exists[\s\S]*Ann marked b2/);
		expect(await screen.press('q')).toContain('Leaving loses the moves that are not saved');
		await screen.press(esc, esc);
		await screen.choose('Main menu');
		expect(english(home.leave())).toBe('The game is not saved: file already exists.');
	});

	test('Continue finds an unfinished game under many finished ones', async () => {
		const {folder} = withGames();
		const finished = savedFiles(folder).find(file => file.includes('tictactoe-'));
		utimesSync(
			savedFiles(folder).find(file => file !== finished),
			1,
			1,
		);
		for (let copy = 0; copy < 50; copy++) copyFileSync(finished, join(folder, 'games', `${copy}.jsonl`));
		const screen = mountHome(homeIn(folder));
		await screen.sees('Continue');
		expect(await screen.choose('Continue')).toContain('Pass the keyboard');
	});

	test('a folder that cannot be read gets the reason in place of the list', async () => {
		const folder = scratch();
		symlinkSync('games', join(folder, 'games'));
		const text = await mountHome(homeIn(folder)).choose('Saved games');
		expect(text.replace(/\s+/g, ' ')).toMatch(/Can't read .+ too many symbolic links/);
	});
});

test("the party's screen has a box for tonight only once there is something to tell", async () => {
	const home = homeIn();
	home.setUp(ticTacToe);
	const screen = mountHome(home);
	expect(screen.text()).toMatch(/[▀▄][\s\S]*1 +Pat +Robo[\s\S]*Next game/);
	expect(screen.text()).not.toContain('Tonight');
	await screen.press(KEY.enter);
	playOn(home.table);
	await screen.sees('Rematch');
	expect(await screen.press(KEY.right, KEY.enter)).toMatch(/Tonight.*\n.*Game 1/);
});

test('a list keeps its cursor when a resize makes it scroll', async () => {
	const screen = mountHome(homeIn(), {columns: 60});
	await screen.pointAt('Puzzles');
	for (let rows = 16; rows <= 20; rows++) {
		screen.change({rows: 24});
		expect(screen.change({rows})).toContain('► Puzzles');
	}
});
