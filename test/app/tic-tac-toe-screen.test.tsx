import {expect, onTestFinished, test} from 'vitest';
import {TicTacToeBoard} from '../../source/games/tic-tac-toe/ui/board.js';
import {Log} from '../../source/table/log.js';
import {Guard} from '../../source/terminal/input/guard.js';
import {systemClock} from '../../source/utils/clock.js';
import {ScreensProvider} from '../../source/widgets/page/screens.js';
import {mount, mountHome, mountTable} from '../support/app.js';
import {homeIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {playOn, setupOf, ticTacToe} from '../support/tables.js';
import {until} from '../support/until.js';

const {enter, escape: esc, left, right, up, down} = KEY;

/** The cursor goes from the centre to b1, a1, a2 and a3: x takes the falling diagonal, and o's second move lets it. */
const X_WINS = [enter, enter, enter, enter, right, right, enter];

const open = (rules = {}, look = {}) => mountTable(new Log(setupOf(ticTacToe, ['Ann', 'Bob'], rules)), look);

test('the cursor starts in the centre, wraps round, and makes way for a mark', async () => {
	const screen = open({size: 9}, {columns: 45, rows: 20});
	expect(screen.line('[x]')).toMatch(/^ +5 ( · ){4}\[x\]/);
	expect(await screen.press(' ')).toMatch(/4 ( · ){4}\[o\].*\n +5 ( · ){4}›X‹[\s\S]*Enter place o/);
	expect(await screen.press(down)).toMatch(/\[X\][\s\S]*Enter why not/);
	expect(await screen.press(enter)).toContain('e5 is already occupied by x');
	expect(await screen.press(...'kkkkklllll', enter)).toMatch(/8 \[x\].*\n +9 ›O‹[\s\S]*Bob marked a9/);
});

test('Enter is guarded once the cursor has moved by itself, until it is aimed', async () => {
	const guard = new Guard(systemClock);
	onTestFinished(() => guard.close());
	const screen = open({}, {guard});
	expect(guard.isUp()).toBe(false);
	await screen.press(enter);
	expect(guard.isUp()).toBe(true);
	await screen.press(left);
	expect(guard.isUp()).toBe(false);
});

test.each([3, 5, 7, 9])('at 45 × 20 the result of a board of %i keeps off the buttons', async size => {
	const screen = open({size, line: 3}, {columns: 45, rows: 20});
	playOn(screen.table);
	const rows = (await screen.sees('Rematch').then(screen.text)).split('\n');
	expect(rows[rows.findIndex(row => row.includes('Rematch')) - 1]).not.toMatch(/[▀▄█]|wins!|draw/);
});

test('the result leaves the board in view, and a rematch swaps who starts and keeps the tally', async () => {
	const home = homeIn();
	home.start(ticTacToe, {players: [{name: 'Ann'}, {name: 'Bob'}], rules: {}});
	const screen = mountHome(home);
	const result = await screen.press(...X_WINS);
	expect(result).toMatch(
		/Ann wins![\s\S]*► Rematch ◄ {2}\[ Change game or rules \] {2}\[ Replay \] {2}\[ Review \] {2}\[ Main menu \]/,
	);
	expect(result).toMatch(/a +b +c[\s\S]*1 [\s\S]*2 [\s\S]*3 /);
	expect(await screen.press(enter)).toMatch(/► x Bob.*\n.* 0 wins[\s\S]*o Ann.*\n.* 1 win/);
	expect(await screen.press(left, right)).toContain('Game 2');
	expect(await screen.press(...X_WINS)).toMatch(/x Bob.*\n.* 1 win[\s\S]*o Ann.*\n.* 1 win/);
});

/** The row of letters tells both where the board is and how large. */
function boardIn(text) {
	const lines = text.split('\n');
	const top = lines.findIndex(line => /^ +a +b +c/.test(line));
	return {top, letters: /^ +a( +[b-i]\b)+/.exec(lines[top])[0]};
}

test.each([
	[40, 16],
	[45, 20],
	[80, 24],
	[120, 40],
])('at %i × %i the result moves the board by nothing', async (columns, rows) => {
	const screen = open({}, {columns, rows});
	const before = boardIn(screen.text());
	const result = await screen.press(...X_WINS);
	expect(result).toContain('Ann wins!');
	expect(boardIn(result)).toEqual(before);
});

test('the winning line is drawn from one end to the other, and then the screen rests', async () => {
	const ink = text => text.split('\n').reduce((sum, row) => sum + (row.slice(0, 51).match(/[▀▄█]/g)?.length ?? 0), 0);
	const atRest = await open({}, {colors: 0}).press(...X_WINS);
	const screen = open({}, {colors: 0, mayMove: () => true});
	expect(ink(await screen.press(...X_WINS))).toBeLessThan(ink(atRest));
	await until(() => screen.text() === atRest, screen.text);
});

test('somebody who plays alone is "you", and the story names cells by letter', async () => {
	const screen = mountTable(new Log(setupOf(ticTacToe, ['Ann', 'bot:easy'], {})), {columns: 120, rows: 40});
	expect(screen.text()).toContain('Your turn. Place an x.');
	expect(await screen.press(enter)).toMatch(/│ Moves[\s\S]*│ Ann marked b2/);
	expect(await screen.press('m')).toMatch(/The story so far[\s\S]*Ann marked b2/);
});

test.each([45, 80, 120])('a seat shows its words, its clock and its absence in %i columns', columns => {
	const view = new Log(setupOf(ticTacToe, ['Ann', 'Bob'], {})).view(undefined);
	const seats = [
		{name: 'Ann', avatar: {color: 'orange', animal: 'fox'}, tag: 'away', seconds: 12},
		{name: 'Bob', avatar: {color: 'green', animal: 'frog'}, said: 'Good luck'},
	];
	const board = <TicTacToeBoard view={view} seats={seats} story={[]} length={0} frame={{actions: []}} />;
	expect(mount(<ScreensProvider>{board}</ScreensProvider>, {columns, rows: 20}).text()).toMatch(
		/► x Ann +away 12 s[\s\S]*o Bob[\s\S]*"Good luck"/,
	);
});

test('a bot shows its level, and its face in one row where there is no room for a portrait', () => {
	const screen = mountTable(new Log(setupOf(ticTacToe, ['Ann', 'bot:hard'], {})), {colors: 0});
	expect(screen.text()).toMatch(/[▀▄█] +o \w+\n.*[▀▄█] +hard bot/);
	expect(screen.change({columns: 45, rows: 20})).toMatch(/► x Ann +o \w+ hard \{>_<\}/);
});

test('the replay steps, jumps and leads to the review', async () => {
	const screen = open();
	expect(await screen.press(...X_WINS, right, right, enter)).toContain('Move 0 of 5.');
	await screen.press(right, 'v');
	await screen.sees('Find the better move.');
	await screen.press('t');
	await until(() => /[ac][13] was better/.test(screen.text()), screen.text);
	expect(screen.text()).toMatch(/Bob chose b1 and threw away a[\s\S]*draw\./);
	expect(await screen.press(esc)).toContain('Move 1 of 5.');
	expect(await screen.press(KEY.end)).toContain('Move 5 of 5. Ann wins!');
	expect(screen.text()).toContain('★ Ann wins! ★');
	expect(await screen.press(left)).not.toContain('Ann marked c3');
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
	await screen.press(...X_WINS.slice(0, 4), 't');
	await screen.sees('Tip: c3 wins');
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
	expect(await screen.press(enter)).toContain('Ann marked a2');
	expect(screen.change({rows: 3})).toContain('quit with Ctrl-C');
	await screen.press('q');
	expect(screen.hasQuit).toBe(false);
});

test('15 × 15 shows whole at 80 × 24, and in a small window follows the cursor', async () => {
	const screen = open({size: 15});
	expect(screen.text()).toMatch(/a {2}b .* o [\s\S]*\n 15( {2}·){15}/);
	expect(screen.text()).not.toMatch(/[◄▲▼]/);
	expect(screen.change({columns: 40, rows: 16})).toMatch(/◄d .* l►[\s\S]*4▲[\s\S]*\[x\][\s\S]*12▼/);
	const corner = await screen.press(...'lllllll', ...'jjjjjjj');
	expect(corner).toMatch(/◄g .* o\n +7▲[\s\S]*15 ( · ){8}\[x\]/);
	expect(await screen.press(enter, right, right)).toMatch(/ a .* i►[\s\S]*\[o\]/);
});
