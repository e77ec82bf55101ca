import {expect, test} from 'vitest';
import {Log} from '../../source/table/log.js';
import {mountHome, mountTable} from '../support/app.js';
import {homeIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {setupOf, ticTacToe} from '../support/tables.js';

const {enter, escape: esc, left, right, up, down} = KEY;

/** From the centre: x takes the falling diagonal, and o's second move lets it. */
const X_WINS = [enter, up, enter, left, enter, down, enter, down, right, right, enter];

const open = (rules = {}) => mountTable(new Log(setupOf(ticTacToe, ['Ann', 'Bob'], rules)));

test('the cursor starts in the centre, wraps round, and stays after a move', async () => {
	const screen = open({size: 9});
	expect(screen.line('[x]')).toMatch(/^ +4 ( {3}│){4}\[x\]/);
	expect(await screen.press(' ')).toContain('[X]');
	expect(await screen.press(enter)).toContain('4 4 is already occupied by x');
	expect(await screen.press(...'kkkkklllll', enter, right)).toMatch(/Bob marked 0 8[\s\S]*\(O\)│\[x\]/);
});

test('the result leaves the board in view, and a rematch swaps who starts and keeps the tally', async () => {
	const home = homeIn();
	home.start(ticTacToe, {players: [{name: 'Ann'}, {name: 'Bob'}], rules: {}});
	const screen = mountHome(home);
	const result = await screen.press(...X_WINS);
	expect(result).toMatch(
		/Ann wins![\s\S]*▶ Rematch ◀ {2}\[ Change game or rules \] {2}\[ Replay \] {2}\[ Main menu \]/,
	);
	expect(
		result
			.split('\n')
			.slice(2, 20)
			.filter(line => /★.*★/.test(line)),
	).toHaveLength(3);
	expect(await screen.press(enter)).toMatch(/Game 2[\s\S]*▶ x Bob +0 wins[\s\S]*o Ann +1 win/);
	expect(await screen.press(...X_WINS)).toMatch(/x Bob +1 win[\s\S]*o Ann +1 win/);
});

test('a win has a moment of confetti, and then the screen rests', async () => {
	const screen = open();
	await screen.press(...X_WINS);
	const before = screen.line('Ann wins!');
	await screen.sees('◆');
	expect(screen.line('Ann wins!')).not.toBe(before);
});

test('the replay steps, jumps and marks a mistake', async () => {
	const screen = open();
	expect(await screen.press(...X_WINS, right, right, enter)).toContain('Move 0 of 5.');
	expect(await screen.press(right, right)).toContain('Bob threw away a draw. Better was 0 0.');
	expect(await screen.press(KEY.end)).toContain('Move 5 of 5. Ann wins!');
	expect(await screen.press(left)).not.toContain('Ann marked 2 2');
	await screen.press(' ');
	await screen.sees('Move 5 of 5.');
	expect(await screen.press(KEY.home, esc)).toContain('Rematch');
});

test('undo and redo work at once, also from the menu', async () => {
	const screen = open();
	expect(await screen.press('z')).toContain('There is nothing to undo.');
	expect(await screen.press(enter, 'z')).toContain("Ann's move was undone");
	await screen.press(esc);
	expect(await screen.choose('Redo')).toContain("Ann's move was redone");
});

test('a tip moves the cursor to the winning cell', async () => {
	const screen = open();
	await screen.press(...X_WINS.slice(0, 7), 't');
	await screen.sees('Tip: 2 2.');
	expect(await screen.press(enter)).toContain('Ann wins!');
});

test('q asks first in the middle of a game, and not after it', async () => {
	const screen = open();
	expect(await screen.press('q')).toContain('Quit in the middle of the game?');
	await screen.press('n', ...X_WINS);
	expect(screen.hasQuit).toBe(false);
	await screen.press('q');
	expect(screen.hasQuit).toBe(true);
});

test('a window that is too small says what it needs, takes no moves, and play resumes when it grows', async () => {
	const screen = open();
	await screen.press(left);
	expect(screen.change({columns: 39})).toContain('Parlor needs 40 × 16.');
	await screen.press(enter, up);
	screen.change({columns: 80});
	expect(await screen.press(enter)).toContain('Ann marked 0 1');
	screen.change({rows: 3});
	await screen.press('q');
	expect(screen.hasQuit).toBe(true);
});
