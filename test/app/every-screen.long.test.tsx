import {expect, test} from 'vitest';
import {Game, unoPresets} from '../../source/index.js';
import {Log} from '../../source/table/log.js';
import {Table} from '../../source/table/table.js';
import {draw} from '../../source/terminal/ink/draw.js';
import {Painter} from '../../source/terminal/output/painter.js';
import {mountCaller, mountHome, mountTable, unoLog} from '../support/app.js';
import {homeIn, startIn} from '../support/home.js';
import {layoutFaults} from '../support/layout.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {expectSameAsStockInk} from '../support/stock-ink.js';
import {definitions, playOn, setupOf, tableOptions, ticTacToe, uno} from '../support/tables.js';

const {enter, escape: esc, left, right, down, tab} = KEY;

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
	[160, 50],
	[79, 23],
	[100, 30],
	[40, 40],
	[120, 16],
].flatMap(([columns, rows], index) =>
	(index < 2 ? modes.slice(0, 2) : [modes[index % 4]]).map(mode => ({columns, rows, ...mode})),
);

/** Checks the screen as it is now on every terminal. It must show the marks of its cursor and its keys. */
async function inspect(screen, expected) {
	for (const terminal of terminals) {
		const text = screen.change(terminal);
		const where = `${JSON.stringify(terminal)}\n${text}`;
		expect(
			layoutFaults(screen.root.current, terminal).map(fault => `${fault}\n${text}`),
			where,
		).toEqual([]);
		expect(text.split('\n').length, where).toBe(terminal.rows);
		expect(text, where).toMatch(expected);
		expect(text.split('\n').at(-1), where).toMatch(/Enter|Space|Esc|\? help/);

		const bytes = new Painter(terminal, terminal).paint(draw(screen.root.current));
		if (terminal.ascii) expect(bytes, where).toMatch(/^\p{ASCII}*$/u);
		if (terminal.colors < 256) expect(bytes, where).not.toContain('8;5;');
	}
	screen.change(terminals[2]);
	await expectSameAsStockInk(screen.root.current, terminals[2]);
}

/** Each step is the keys to press, or an item to choose, and then what must be on the screen. */
async function walk(screen, steps) {
	for (const [how, expected] of steps) {
		if (typeof how === 'string') await screen.choose(how);
		else await screen.press(...how);
		await inspect(screen, expected);
	}
}

test('the menus', async () => {
	const home = homeIn();
	home.settings.remember(uno, {players, rules: everyRule});
	for (let count = 0; count < 30; count++)
		playOn(startIn(home, ticTacToe, {players: players.slice(count % 8, (count % 8) + 2), rules: {}}));
	playOn(startIn(home, uno, {players, rules: everyRule}), log => log.length === 3);
	home.leave();
	const screen = mountHome(home);
	await screen.sees('Pip is next');
	await walk(screen, [
		[[], /► Continue[\s\S]*Settings/],
		[[KEY.end], /► Quit/],
		['Puzzles', /► Today's puzzle/],
		[[down, down, enter], /Go out without drawing/],
		[[esc], /► Continue\s+Hint\s+Leave the puzzle/],
		[[KEY.end, enter, down, enter], /Win in 2 moves/],
		[[esc, KEY.end, enter, down, enter], /Win in 2 moves/],
		[[esc, KEY.end, enter, esc, down, enter], /Play Pip/],
		[[esc], /► Ladder/],
		['How to play', /Everywhere/],
		[[esc, KEY.home, down, enter, tab], /► 東京/],
		[[enter], /► Rename/],
		[[enter, right, 'x', enter], /at most 20/],
		[[esc, esc, KEY.home, ...Array(8).fill(down)], /► House rules/],
		[[enter, down, down], /until playable/],
		[['?'], /Keys/],
		[[esc, esc, esc, down, ...definitions.map(() => down), down, down, enter], /31 games/],
		[[enter], /► Resume/],
		['Delete', /► Keep it/],
	]);
	await screen.press(esc, esc);
	await screen.choose('Records');
	await screen.sees('All games');
	await walk(screen, [
		[[down, right], /\[Tic-tac-toe\]/],
		[[enter], /Rating over/],
		[[KEY.end], /Recent form/],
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
	await walk(mountTable(unoLog(LONGEST, {hands, rules: everyRule})), [
		[[], /Pass the keyboard[\s\S]*shows your cards\./],
		[[' ', left, enter], /doesn't\s+fit/],
		[[right, enter, KEY.up], /Swap hands with[\s\S]*►/],
		[[esc, left, left, enter], /Name a colour[\s\S]*GREEN[\s\S]*RED/],
		[['y', ' '], /'s hand[\s\S]*Take 4[\s\S]*Challenge/],
		[[down, right, enter], /A challenge!|bluff/i],
		[[down], / held G 1 R 7/],
		[['d'], /You drew/],
		[['d'], /Enter pass|Pass the keyboard|hide my cards/],
		[['z'], /Undo the last move/],
		[[esc, esc], /► Continue/],
		[['q'], /Quit in the middle/],
	]);
});

test.each([
	[4, 'teams'],
	[10, 'teams'],
	[4, 'places'],
])('UNO for %i in %s, to its end', async (seats, mode) => {
	const hands = ['R1', 'R2 R3', 'R4', 'R6 G1', 'G2', 'G3', 'G4', 'G6', 'G7', 'G8'].slice(0, seats);
	const rules = {...unoPresets.official, mode, target: 0};
	const screen = mountTable(unoLog(LONGEST.slice(0, seats), {hands, rules}));
	if (mode === 'places') playOn(screen.table, log => log.view(undefined).places.length > 0);
	await inspect(screen, mode === 'places' ? /1st/ : /partner|★|team A/);
	playOn(screen.table);
	await inspect(screen, /went out[\s\S]*Rematch/);
});

test.each([2, 10])('UNO for %i at a shared table, with the clock, talk, an absence and a spectator', async seats => {
	const lobby = lobbyOf({isSaving: false});
	const [host, ...guests] = LONGEST.slice(0, seats).map(name => arrive(lobby, name));
	host.do({type: 'open', game: 'uno'});
	const {code} = host.party;
	for (const guest of guests) guest.do({type: 'join', code});
	host.do({type: 'setClock', seconds: 120});
	host.do({type: 'start'});
	const spectator = arrive(lobby, 'cy');
	spectator.do({type: 'spectate', code});
	for (const player of [host, ...guests]) player.do({type: 'say', text: '漢字'.repeat(100)});
	guests[0].drop();
	await inspect(mountCaller(host), /away[\s\S]*'s hand/);
	await inspect(mountCaller(spectator), /away[\s\S]*You are watching/);
});

test('UNO with a hand of 100', async () => {
	const cards = Game.getAllCards().map(card => `${card}`.replace(/^([GBYR])\w+ /, '$1'));
	const log = unoLog(LONGEST.slice(0, 2), {
		hands: [cards.slice(8).join(' '), 'G1'],
		top: 'G0',
		rules: {...everyRule, takeFour: 'challenge'},
	});
	await walk(mountTable(log), [
		[[' '], /\d+ more ►|(?:\+4\*? +){4}/],
		[[left, left, left, left, left, left, left, left, left, left], /Enter why not RED/],
		[[...Array(9).fill(right), enter, 'r', ' ', right, enter, down], / held .*…\d+/s],
	]);
});

test.each([2, 4, 10])("a round's end, a game's end and its replay, for %i", async seats => {
	const setup = setupOf(uno, LONGEST.slice(0, seats), {...unoPresets.official, target: 150 * seats});
	const log = new Log({...setup, number: 1});
	// With nobody watching, since a snapshot of each of thousands of moves would take most of the time.
	const table = playOn(new Table(log, tableOptions), () => log.standing.interval !== undefined);
	await inspect(mountTable(log, {games: 1}), /went out[\s\S]*► Deal ◄/);
	playOn(table);
	await walk(mountTable(log, {games: 1}), [
		[[], /wins![\s\S]*Rematch[\s\S]*Change game[\s\S]*Replay[\s\S]*Main menu/],
		[[right, right, enter, right], /Move 1 of/],
	]);
});

test.each([3, 4, 6, 9, 15])('tic-tac-toe on a board of %i', async size => {
	const screen = mountTable(new Log(setupOf(ticTacToe, LONGEST.slice(0, 2), {size})));
	const table = playOn(screen.table, log => log.length === 4);
	await inspect(screen, /\[.+\]|┏.*┓/);
	playOn(table);
	await inspect(screen, /wins!|draw/);
	if (size !== 4) return;
	await screen.press(right, right, right, enter);
	await screen.sees('Here:');
	await screen.press('n');
	await inspect(screen, /100%[\s\S]*Find the better move\.[\s\S]*Back/);
	await screen.press('t');
	await inspect(screen, /100%[\s\S]*was better\.[\s\S]*Back/);
});

test.each(definitions.filter(game => ![uno, ticTacToe].includes(game)))(
	'$title, in play and at its end',
	async game => {
		const screen = mountTable(new Log(setupOf(game, LONGEST.slice(0, game.seats.most))));
		const table = playOn(screen.table, log => log.length === 40);
		await inspect(screen, /\[.+\]|┏.*┓/);
		playOn(table);
		await inspect(screen, /wins?!|draw/);
	},
);

const CROWD = [...LONGEST, ...Array.from({length: 20}, (_, index) => `山田太郎左衛門之助 ${index}`)];

test('the lobby, and a shared table of 30', async () => {
	const lobby = lobbyOf({isSaving: false});
	const [guest, ...others] = CROWD.map((name, index) => arrive(lobby, name, {key: index === 0 ? null : name}));
	for (const other of others.slice(0, 18)) {
		other.do({type: 'open', game: 'uno'});
		other.do({type: 'setRules', rules: everyRule});
		other.do({type: 'stepOut'});
	}
	const {seatCode} = guest.client.snapshot();
	const screen = mountCaller(guest);
	await walk(screen, [
		[[], /► .*UNO/],
		['Enter a code', /What is the code/],
	]);
	await screen.press(esc, ...definitions.map(() => KEY.up), enter);
	const {code} = guest.party;
	guest.do({type: 'setRules', rules: everyRule});
	for (const other of others) other.do({type: 'join', code});
	await walk(screen, [
		[[], new RegExp(`${code}[\\s\\S]*${seatCode}`)],
		[[tab, down, enter], /Remove/],
		['Remove', /► Keep them/],
	]);
	await screen.press(esc, esc, KEY.home, enter);
	others[0].drop();
	await walk(screen, [
		[[], /is away/],
		[[esc], new RegExp(seatCode)],
		['Players', /► 東京[\s\S]*away/],
	]);
	guest.do({type: 'end', number: 0});
	guest.do({type: 'setGame', game: 'tictactoe'});
	guest.do({type: 'start'});
	playOn(guest.table);
	others[2].do({type: 'ready'});
	await inspect(screen, /You win!|wins!|draw/);
	guest.do({type: 'end', number: 1});
	await walk(mountCaller(others.at(-1)), [[[KEY.end], /in the queue|in th.*…[\s\S]*► Leave the table/]]);
});

test("taking over a bot's seat at a keyboard of 30", async () => {
	const home = homeIn();
	home.start(uno, {players: players.slice(0, 3), rules: {}});
	for (const name of CROWD.slice(3)) home.send({type: 'addPerson', name});
	home.send({type: 'handOver', name: LONGEST[0]});
	const screen = mountHome(home);
	await screen.press(esc);
	await screen.choose('Players');
	await walk(screen, [
		[[enter], /► .*takes over/],
		[[KEY.end, KEY.up, KEY.up, enter], /Who takes over from Robo/],
	]);
});
