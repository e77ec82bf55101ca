import {expect, test} from 'vitest';
import {savedRecording} from '../../source/app/replay/recording.js';
import {ReplayScreen} from '../../source/app/replay/replay-screen.js';
import {ReviewScreen} from '../../source/app/replay/review-screen.js';
import {mountCaller, mountHome} from '../support/app.js';
import {homeIn} from '../support/home.js';
import {moveBy, started} from '../support/party.js';
import {KEY} from '../support/screen.js';
import {playOn, tableOf, ticTacToe, uno} from '../support/tables.js';

const {enter, right, down} = KEY;

function slipped(table = tableOf(ticTacToe, ['Ann', 'Bob'])) {
	for (const move of ['1 1', '1 0', '1 2', '0 1', '2 2', '0 2', '0 0'])
		table.move(table.log.standing.turn, move, table.version);
	return table.log;
}

function open(Screen, log, look = {}) {
	const home = homeIn();
	return mountHome(home, {...look, first: <Screen recording={savedRecording(log, home)} />});
}

test('a key jumps between the mistakes, the board shows the better move, and play goes on from there', async () => {
	const screen = open(ReviewScreen, slipped());
	await screen.sees('Bob made 2 mistakes.');
	expect(await screen.press('n')).toMatch(/Move 2: 50% → 0%[\s\S]*Bob chose b1[\s\S]*Find the better move/);
	expect(screen.text()).not.toContain('◆');
	expect(await screen.press(down, enter)).toMatch(/Move 2: 50% → 0%[\s\S]*Bob chose b1[\s\S]*◆ [ac][13] was better/);
	// Five in the cell, and one in the panel.
	expect(screen.text().match(/◆/g)).toHaveLength(6);
	expect(await screen.press(enter)).toContain('Move 4:');
	expect(await screen.press('N')).toContain('Move 2:');
	await screen.press('s');
	await screen.sees('Ann made 1 mistake.');
	expect(await screen.press(down, down, enter)).toContain('Play on from after move 1?');
	expect(await screen.press(enter)).toMatch(/Practice[\s\S]*Bob's turn\./);
});

test('a game that goes on from a mistake has its cursor on the better move', async () => {
	const screen = open(ReviewScreen, slipped());
	await screen.sees('Bob made 2 mistakes.');
	const [, better] = /◆ ([ac][13]) was better/.exec(await screen.press('n', 't'));
	await screen.press('p', enter);
	expect(await screen.press(enter)).toContain(`Bob marked ${better}`);
});

test('a small window has the graph and the board in turn', async () => {
	const screen = open(ReviewScreen, slipped(), {columns: 40, rows: 16});
	await screen.sees('Bob made 2 mistakes.');
	expect(await screen.press('n', 't')).toMatch(/100%[\s\S]*▲ +\?[\s\S]*was better[\s\S]*Back/);
	expect(await screen.press('g')).toMatch(/◆[\s\S]*◆ [ac][13], not b1: 50% → 0%/);
});

test('a hand of cards has the whole of a usual window, with the graph a key away, and shares a wide one', async () => {
	const screen = open(ReviewScreen, playOn(tableOf(uno, ['Ann', 'Bob'])).log);
	await screen.sees('[ Graph ]');
	expect(screen.text()).toMatch(/'s hand/);
	expect(screen.text()).not.toContain('chance to win');
	expect(await screen.press('g')).toMatch(/chance to win the round[\s\S]*\[ Board \]/);
	expect(screen.change({columns: 113})).toMatch(/chance to win the round[\s\S]*'s hand/);
});

test('an unfinished game of UNO offers neither a review nor playing on', async () => {
	const screen = open(ReplayScreen, playOn(tableOf(uno, ['Ann', 'Bob']), ({length}) => length === 4).log);
	expect(await screen.press('p', 'v')).toContain('Move 0 of 4.');
	expect(await screen.press('?')).not.toMatch(/Review|new game/);
});

test('a visitor reviews their own seat from the result, and leaving stops the review', async () => {
	const {ann, bob} = started('tictactoe');
	slipped(ann.table);
	const screen = mountCaller(bob);
	await screen.press(right, right, right, enter);
	await screen.sees('bob made 2 mistakes.');
	expect(screen.text()).not.toContain('Play from here');
	expect(await screen.press(KEY.escape)).toContain('Rematch');
	expect(bob.client.snapshot().review).toBeUndefined();
});

test('a visitor who is looking back is told that the table plays on, and when it waits for them', async () => {
	const {ann, bob} = started('tictactoe');
	slipped(ann.table);
	const screen = mountCaller(bob);
	await screen.press(right, right, enter);
	await screen.sees('Move 0 of 7');
	ann.do({type: 'playFrom', length: 0});
	await screen.sees('The next game has begun.');
	moveBy([ann], '0 0');
	await screen.sees('Your turn at the table.');
});
