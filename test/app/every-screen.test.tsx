import {expect, test} from 'vitest';
import {games} from '../../source/games/index.js';
import {Game, unoPresets} from '../../source/index.js';
import {VisitorApp} from '../../source/ssh/ui/visitor-app.js';
import {Log} from '../../source/table/log.js';
import {rematchOf} from '../../source/table/setup.js';
import {Table} from '../../source/table/table.js';
import {Painter} from '../../source/terminal/painter.js';
import {mount, mountApp, mountTable, parlorIn, unoTable} from '../support/app.js';
import {layoutFaults} from '../support/layout.js';
import {lobbyOf, planOf, visitorOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {playOn, setupOf, tableOf, tableOptions, ticTacToe, uno} from '../support/tables.js';

const {enter, escape: esc, left, right, down} = KEY;

const LONGEST = [
	'東京都千代田区永田町の山田太郎左衛門之助',
	'Wolfeschlegelsteinha',
	'🦊'.repeat(20),
	'e\u0301'.repeat(20),
	...['1', '2', '3', '4', '5', '6'].map(digit => `Maximiliana Wilhelm${digit}`),
];
const players = LONGEST.map(name => ({name}));
const everyRule = {...unoPresets.party, takeFour: 'challenge', target: 10_000};

/** Each size changes a layout. The modes are spread over them, and the two usual sizes get all of them. */
const modes = [
	{colors: 256, ascii: false},
	{colors: 0, ascii: true},
	{colors: 16, ascii: true},
	{colors: 0, ascii: false},
];
const terminals = [
	[40, 16],
	[80, 24],
	[50, 20],
	[120, 40],
	[79, 23],
	[100, 30],
	[40, 40],
	[120, 16],
].flatMap(([columns, rows], index) =>
	(index < 2 ? modes.slice(0, 2) : [modes[index % 4]]).map(mode => ({columns, rows, ...mode})),
);

/** Checks the screen as it is now on every terminal. It must show the marks of its cursor and its keys. */
function inspect(screen, expected) {
	for (const terminal of terminals) {
		const text = screen.change(terminal);
		const where = `${JSON.stringify(terminal)}\n${text}`;
		expect(layoutFaults(screen.root.current, terminal), where).toEqual([]);
		expect(text.split('\n').length, where).toBe(terminal.rows);
		expect(text, where).toMatch(expected);
		expect(text.split('\n').at(-1), where).toMatch(/Enter|Space|Esc|\? help/);

		const bytes = new Painter(terminal, terminal).paint(screen.ink.lastFrame());
		if (terminal.ascii) expect(bytes, where).toMatch(/^\p{ASCII}*$/u);
		if (terminal.colors < 256) expect(bytes, where).not.toContain('8;5;');
	}
	screen.change(terminals[2]);
}

/** Each step is the keys to press, or an item to choose, and then what must be on the screen. */
async function walk(screen, steps) {
	for (const [how, expected] of steps) {
		if (typeof how === 'string') await screen.choose(how);
		else await screen.press(...how);
		inspect(screen, expected);
	}
}

test('the menus', async () => {
	const parlor = parlorIn();
	parlor.settings.remember(uno, {players, rules: everyRule});
	for (let count = 0; count < 30; count++)
		playOn(parlor.start(ticTacToe, {players: players.slice(count % 8, (count % 8) + 2), rules: {}}));
	playOn(parlor.start(uno, {players, rules: everyRule}), log => log.length === 3);
	parlor.leave();
	await walk(mountApp({kind: 'menu'}, {parlor}), [
		[[], /▶ Continue[\s\S]*Quit/],
		['How to play', /Everywhere/],
		[[esc, KEY.home, down, enter, down], /▶ 1\./],
		[[enter], /▶ Rename/],
		[[enter, right, 'x', enter], /at most 20/],
		[[esc, KEY.end], /▶ Single rules/],
		[[enter, down, down], /until playable/],
		[['?'], /Keys/],
		[[esc, esc, esc, down, down, enter], /Wins:/],
		[[enter], /▶ Resume/],
		['Delete', /▶ Keep it/],
		[[esc, KEY.end, KEY.up, enter], /Wins by name/],
	]);
});

test('UNO with ten players, every rule and the longest names', async () => {
	const hands = [
		'R7 R+2 Wild +4 G1',
		'+4 Y1 Y2 Y3 Y4 Y6 Y7 Y8 Y9 Yskip',
		'B1',
		'B2',
		'B3',
		'B4',
		'B6',
		'B7',
		'B8',
		'B9',
	];
	await walk(mountTable(unoTable(LONGEST, {hands, rules: everyRule})), [
		[[], /Pass the keyboard[\s\S]*shows your cards\./],
		[[' ', left, enter], /doesn't\s+fit/],
		[[right, enter, KEY.up], /Swap hands with[\s\S]*▶/],
		[[esc, left, left, enter], /Name a colour[\s\S]*GREEN[\s\S]*RED/],
		[['y', ' '], /\+4 due[\s\S]*Take 4[\s\S]*Challenge/],
		[[down, right, enter], / held G1 R7/],
		[['d'], /You drew/],
		[['d'], /Enter pass|Pass the keyboard|hide my cards/],
		[['z'], /Undo the last move/],
		[[esc, esc], /▶ Continue/],
		[['q'], /Quit in the middle/],
	]);
});

test('UNO with a hand of 100', async () => {
	const cards = Game.getAllCards().map(card => `${card}`.replace(/^([GBYR])\w+ /, '$1'));
	const table = unoTable(LONGEST.slice(0, 2), {
		hands: [cards.slice(8).join(' '), 'G1'],
		top: 'G0',
		rules: {...everyRule, takeFour: 'challenge'},
	});
	await walk(mountTable(table), [
		[[' '], /\d+ more ▶/],
		[[left, left, left, left, left, left, left, left, left, left], /Enter why not RED/],
		[[...Array(9).fill(right), enter, 'r', ' ', right, enter], / held .*…\d+/s],
	]);
});

test.each([2, 4, 10])("a round's end, a game's end and its replay, for %i", async seats => {
	const first = setupOf(uno, LONGEST.slice(0, seats), {...unoPresets.official, target: 150 * seats});
	const table = new Table(new Log(rematchOf(first, {turn: undefined, winner: 0})), tableOptions);
	const screen = mountTable(playOn(table, log => log.view(undefined).phase.kind === 'roundOver'));
	inspect(screen, /went out[\s\S]*▶ Deal ◀/);
	playOn(table);
	await walk(screen, [
		[[], /wins![\s\S]*Rematch[\s\S]*Replay[\s\S]*Main menu/],
		[[right, enter, right], /Move 1 of/],
	]);
});

test.each([3, 4, 6, 9])('tic-tac-toe on a board of %i', async size => {
	const table = playOn(tableOf(ticTacToe, LONGEST.slice(0, 2), {size}), log => log.length === 4);
	const screen = mountTable(table);
	inspect(screen, /\[.+\]|┏━/);
	playOn(table);
	inspect(screen, /wins!|draw/);
});

test('the lobby and a shared table', async () => {
	const lobby = lobbyOf();
	const [guest, ...others] = LONGEST.map((name, index) => visitorOf(name, index === 0 ? null : name));
	for (const other of [...others, ...others]) lobby.create(other, planOf(uno, everyRule));
	const screen = mount(<VisitorApp games={games} lobby={lobby} visitor={guest} />);
	await walk(screen, [
		[[], /▶ .*UNO/],
		['Enter a code', /What is the code/],
		[[esc, KEY.up, KEY.up, enter], /▶ Open the table/],
	]);
	await screen.press(enter);
	for (const other of others) lobby.join(other, guest.room);
	await walk(screen, [
		[[], new RegExp(`${guest.room.code}[\\s\\S]*${guest.seatCode}`)],
		[[down, down, enter], /Remove/],
	]);
	await screen.press(esc, KEY.home, enter);
	others[0].room.exit(others[0]);
	await walk(screen, [
		[[], /is away/],
		[[esc], new RegExp(guest.seatCode)],
	]);
});
