import {appendFileSync, copyFileSync, symlinkSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {partingWords} from '../../source/storage/parlor.js';
import {mountApp, parlorIn} from '../support/app.js';
import {savedFiles, scratch} from '../support/folders.js';
import {KEY} from '../support/screen.js';
import {playOn, ticTacToe, uno} from '../support/tables.js';

const {enter, escape: esc, left, right, down, backspace} = KEY;
const players = [{name: 'Ann'}, {name: 'Bob'}];

test('Enter alone gets from the launch to a game against bots', async () => {
	const screen = mountApp();
	expect(screen.text()).toMatch(/▶ UNO\s+Tic-tac-toe\s+Saved games\s+How to play\s+Quit/);
	expect(await screen.press(enter, enter)).toMatch(/Robo \(bot\)[\s\S]*Player 1's hand/);
});

test('how to play covers every game', async () => {
	const screen = mountApp();
	expect(await screen.choose('How to play')).toContain('Get rid of your cards first');
	expect(await screen.press(KEY.end)).toContain('Take turns to mark a free cell');
	expect(await screen.press(esc)).toContain('▶ How to play');
});

describe('set-up', () => {
	const open = (game = uno, look = {}) => mountApp({kind: 'setup', game}, look);

	test('one key turns a bot into a human, and the arrows set its level', async () => {
		const screen = open();
		expect(await screen.press(down, down, ' ')).toMatch(/2\. Player 2 +◀ human/);
		expect(await screen.press(left)).toMatch(/2\. Robo +◀ hard bot/);
	});

	test('in a name, letters are only letters, and Backspace erases a whole emoji', async () => {
		const screen = open();
		expect(await screen.press(down, enter, enter, ...'qjz?👩‍👩‍👧', backspace, left, 'x', enter)).toContain('1. qjzx?');
		expect(screen.hasQuit).toBe(false);
	});

	test.each([
		[[...'ROBO'], 'is taken'],
		[[' '], 'at least one visible character'],
		[[...'a'.repeat(21)], 'at most 20 characters'],
	])('the name %j is refused with the reason', async (keys, reason) => {
		const screen = open();
		expect(await screen.press(down, enter, enter, ...keys, enter)).toContain(reason);
		expect(await screen.press(esc)).toContain('1. Player 1');
	});

	test('seats stay between 2 and 10, and the hand size within the deck', async () => {
		const screen = open();
		expect(await screen.press(down, 'x', 'x')).toContain('UNO takes 2 to 10 players, not 1.');
		await screen.pointAt('Add a player');
		const full = await screen.press(...Array(8).fill(enter));
		expect([full.includes('10. '), full.includes('Add a player')]).toEqual([true, false]);
		await screen.choose('Single rules');
		expect(await screen.press(right, right)).toMatch(/Hand size +◀ 1 ▶[\s\S]*Everyone starts with 1 card\./);
	});

	test('a player for whom the cards would not suffice is not offered', async () => {
		const screen = mountApp({kind: 'setup', game: uno, rules: {handSize: 15}});
		await screen.pointAt('Add a player');
		const full = await screen.press(enter, enter);
		expect([full.includes('5. '), full.includes('Add a player')]).toEqual([true, false]);
	});

	test('every rule has a line that changes with its value', async () => {
		const screen = open();
		await screen.choose('Single rules');
		for (const rule of uno.ruleBook.rules.filter(({prominent}) => !prominent).slice(1)) {
			await screen.pointAt(rule.label);
			const shown = [];
			for (const _ of rule.values) shown.push(await screen.press(enter));
			for (const value of rule.values) expect(shown.join()).toContain(rule.explain(value));
		}
	});

	test("a board's line follows its size, and never exceeds it", async () => {
		const screen = open(ticTacToe);
		await screen.pointAt('Board');
		expect(await screen.press(left)).toMatch(/9 × 9[\s\S]*5 in a row/);
		expect(await screen.press(right, right, down, right)).toMatch(/4 × 4[\s\S]*◀ 3 in a row/);
	});

	test('the last set-up is remembered, unless the command line names rules', async () => {
		const home = scratch();
		const first = open(uno, {parlor: parlorIn(home)});
		await first.press(down, 'x');
		await first.choose('Rules');
		await first.choose('Start');
		expect(open(uno, {parlor: parlorIn(home)}).text()).toMatch(/1\. Robo[\s\S]*official[\s\S]*to 500 points/);
		expect(mountApp({kind: 'setup', game: uno, rules: {}}, {parlor: parlorIn(home)}).text()).toMatch(
			/1\. Robo[\s\S]*simple/,
		);
		writeFileSync(join(home, 'settings.json'), '{"setups": {"uno": {"players": []');
		expect(open(uno, {parlor: parlorIn(home)}).text()).toContain('1. Player 1');
	});
});

describe('saved games', () => {
	function withGames() {
		const home = scratch();
		const parlor = parlorIn(home);
		playOn(parlor.start(ticTacToe, {players, rules: {}}));
		playOn(parlor.start(uno, {players, rules: {}}), log => log.length === 5);
		parlor.leave();
		return {home, screen: mountApp({kind: 'menu'}, {parlor})};
	}

	test('Continue resumes the unfinished game, behind the curtain', async () => {
		const {screen} = withGames();
		expect(screen.text()).toMatch(/▶ Continue[\s\S]*UNO, 5 moves, unfinished: Ann, Bob\./);
		expect(await screen.press(enter)).toContain('Pass the keyboard');
	});

	test('a damaged game is refused with its line, and the menu stays', async () => {
		const {home, screen} = withGames();
		appendFileSync(
			savedFiles(home).find(file => file.includes('uno-')),
			'oops\n',
		);
		expect((await screen.press(enter)).replace(/\s+/g, ' ')).toContain('line 7: The line is damaged');
		await screen.press(esc);
		expect(await screen.choose('Saved games')).toMatch(/Tic-tac-toe[\s\S]*\(damaged\)/);
	});

	test("the list shows each game and each name's wins, and deletes after asking", async () => {
		const {home, screen} = withGames();
		expect(await screen.choose('Saved games')).toMatch(/Wins: \w+ 1 of 1 · \w+ 0 of 1/);
		expect(screen.line('unfinished')).toMatch(/UNO +Ann, Bob +\d{4}-\d\d-\d\d \d\d:\d\d {2}unfinished/);
		await screen.press('x', enter);
		expect(savedFiles(home)).toHaveLength(2);
		await screen.press(enter);
		await screen.choose('Delete');
		expect(await screen.choose('Delete it')).toContain('1 game');
		expect(savedFiles(home)).toHaveLength(1);
	});

	test("an unfinished game replays without hands, and a finished one with the mover's", async () => {
		const parlor = parlorIn();
		const table = playOn(parlor.start(uno, {players, rules: {}}), log => log.length === 5);
		expect(await mountApp({kind: 'replay', log: table.log}).press(right)).not.toContain("'s hand");
		expect(mountApp({kind: 'replay', log: playOn(table).log}).text()).toContain("Ann's hand");
	});

	test('a game that cannot be saved says so, and why', async () => {
		const home = scratch();
		writeFileSync(join(home, 'games'), '');
		const parlor = parlorIn(home);
		const screen = mountApp({kind: 'game', table: parlor.start(ticTacToe, {players, rules: {}})}, {parlor});
		expect(await screen.press(enter)).toMatch(/not saved: file already exists[\s\S]*Ann marked 1 1/);
		expect(await screen.press('q')).toContain('Leaving loses the moves that are not saved');
		await screen.press(esc, esc);
		await screen.choose('Main menu');
		expect(partingWords(parlor.leave())).toBe('The game is not saved: file already exists.');
	});

	test('Continue finds an unfinished game under many finished ones', async () => {
		const {home} = withGames();
		const finished = savedFiles(home).find(file => file.includes('tictactoe-'));
		utimesSync(
			savedFiles(home).find(file => file !== finished),
			1,
			1,
		);
		for (let copy = 0; copy < 50; copy++) copyFileSync(finished, join(home, 'games', `${copy}.jsonl`));
		const screen = mountApp({kind: 'menu'}, {parlor: parlorIn(home)});
		await screen.sees('Continue');
		expect(await screen.choose('Continue')).toContain('Pass the keyboard');
	});

	test('a folder that cannot be read gets the reason in place of the list', async () => {
		const home = scratch();
		symlinkSync('games', join(home, 'games'));
		const text = await mountApp({kind: 'menu'}, {parlor: parlorIn(home)}).choose('Saved games');
		expect(text.replace(/\s+/g, ' ')).toMatch(/Can't read .+ too many symbolic links/);
	});
});
