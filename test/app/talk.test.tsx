import {expect, test} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {mountCaller, mountHome, withShortcuts} from '../support/app.js';
import {layoutFaults} from '../support/layout.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {gathered, moveBy, playTo, started} from '../support/party.js';
import {KEY} from '../support/screen.js';
import {host, visit} from '../support/ssh.js';

const hintOf = screen => screen.text().split('\n').at(-1).trim();
const saidTo = ({client}) =>
	client.snapshot().feed.flatMap(({kind, message}) => (kind === 'talk' ? english(message) : []));

test('"good luck" is talk, and draws no card', async () => {
	const {all} = started('uno');
	const mover = all.find(({party: {table}}) => table.turn in table.views);
	const {version} = mover.party.table;
	const screen = mountCaller(mover);
	await screen.press(...'good luck');
	expect(hintOf(screen)).toMatch(/^Say: good luck/);
	await screen.press(KEY.enter);
	expect(all.map(saidTo)).toEqual([['good luck'], ['good luck']]);
	expect(mover.party.table.version).toBe(version);
	expect(hintOf(screen)).toContain('/ talk');
});

test.each([
	['the lobby', () => arrive(lobbyOf(), 'ann')],
	['a table between games', () => gathered().ann],
	['a game', () => started().ann],
])('in %s, / or a letter of any script opens the line, and Esc closes it unsent', async (_, place) => {
	const ann = place();
	const screen = mountCaller(ann);
	for (const key of ['/', 'G', 'я', '漢']) {
		await screen.press(key);
		expect(hintOf(screen)).toMatch(new RegExp(`^Say: ${key.replace('/', '')}▏`));
		await screen.press(KEY.escape);
		expect(hintOf(screen)).toContain('/ talk');
	}
	expect(saidTo(ann)).toEqual([]);
});

test('at one keyboard there is no talk', async () => {
	const screen = mountHome();
	expect(await screen.press('/', 'g')).not.toMatch(/Say:|talk/);
});

test('while the line is open the game goes on, a turn is announced, and even its end loses no word', async () => {
	const {bob, all} = started();
	const screen = mountCaller(bob);
	await screen.press('/', 'q');
	expect(hintOf(screen)).not.toContain('Your turn');
	moveBy(all, '0 0');
	await screen.sees('ann marked a1');
	expect(hintOf(screen)).toContain('Your turn');
	for (const move of ['1 0', '0 1', '1 1', '0 2']) moveBy(all, move);
	await screen.sees('ann wins');
	await screen.press('!', KEY.enter);
	expect(saidTo(bob)).toEqual(['q!']);
});

test('Up and Down offer ready phrases in an empty line, and leave a typed one alone', async () => {
	const {ann} = gathered();
	const screen = mountCaller(ann);
	await screen.press('/', KEY.down, KEY.down, KEY.enter, '/', KEY.up, KEY.enter, '/', 'o', KEY.up, 'k', KEY.enter);
	expect(saidTo(ann)).toEqual(['Good luck!', 'One more?', 'ok']);
});

test('a message that is refused stays in the line, with the reason', async () => {
	const {ann} = gathered();
	for (const text of '12345') ann.do({type: 'say', text});
	const screen = mountCaller(ann);
	expect(await screen.press('/', '6', KEY.enter)).toContain('at most 5 messages in 10 seconds');
	expect(hintOf(screen)).toMatch(/^Say: 6/);
});

test('a message right after another keeps its spaces and its Enter', async () => {
	const server = await host({open: true});
	const bob = arrive(server.lobby, 'bob');
	const ann = await visit(server, 'ann');
	await ann.sees('/ talk');
	ann.send('/one\r/and two\r/three');
	await ann.sees('three');
	expect(saidTo(bob)).toEqual(['one', 'and two']);
});

test('talk stays in the history, in a game and between games', async () => {
	const {ann, bob, all, clock} = started();
	const screen = mountCaller(ann);
	for (let count = 1; count <= 40; count++) {
		bob.do({type: 'say', text: `line ${count}.`});
		clock.pass(2000);
	}
	await screen.sees('line 40.');
	expect(screen.text()).not.toContain('line 1.');
	await screen.press(KEY.escape);
	await screen.choose('Moves and talk');
	expect(await screen.press(KEY.home)).toContain('bob: line 1.');
	playTo('first', all);
	ann.do({type: 'end', number: ann.party.table.number});
	expect(await mountCaller(ann).press('\x1b[5~', KEY.home)).toContain('bob: line 1.');
});

test('somebody is muted from the lobby, and by the host for the table', async () => {
	const {lobby, ann, bob} = gathered();
	const [cy, di] = [arrive(lobby, 'cy'), arrive(lobby, 'diana')];
	await mountCaller(cy).choose('diana');
	di.do({type: 'say', text: 'hello?'});
	expect(saidTo(cy)).toEqual([]);
	const screen = mountCaller(ann);
	await screen.choose('bob');
	await screen.choose('Mute for the table');
	expect(bob.send({type: 'say', text: 'hello?'}).refusal).toMatch(/muted you/);
});

test('names that differ only at their ends are told apart in a narrow window', async () => {
	const lobby = lobbyOf();
	const screen = mountCaller(arrive(lobby, 'ann'), {columns: 40, rows: 16});
	arrive(lobby, 'Alexandria Johnson 2').do({type: 'say', text: 'hi'});
	await screen.sees('Alexandria Johnson 2: hi');
});

test.each([
	[40, 16],
	[45, 20],
	[45, 21],
	[80, 24],
	[120, 39],
])('wide and combining characters keep the layout at %i × %i', async (columns, rows) => {
	const {lobby, ann, bob} = gathered('uno', ['ann', 'bob']);
	const [cy, wide] = [arrive(lobby, 'cy'), arrive(lobby, '漢'.repeat(20))];
	const screens = [ann, cy].map(caller => mountCaller(caller, {columns, rows}));
	const check = async () => {
		for (const screen of screens) {
			await screen.press('/', ...'字'.repeat(3));
			expect(layoutFaults(screen.root.current, {columns, rows})).toEqual([]);
			await screen.press(KEY.escape);
		}
	};
	for (const text of ['hi', 'ho', '漢字'.repeat(100), 'e\u0301\u0302👨‍👩‍👧 '.repeat(60)]) {
		for (const speaker of [bob, wide]) speaker.do({type: 'say', text});
		await check();
	}
	ann.do({type: 'start'});
	bob.do({type: 'say', text: '漢字'.repeat(100)});
	await check();
});

test.each([
	['the lobby', () => arrive(lobbyOf(), 'ann')],
	['a table between games', () => gathered().ann],
	['a game', () => started().ann],
])('in %s, q asks first where it is a shortcut', async (_, place) => {
	const screen = mountCaller(place(), withShortcuts());
	expect([await screen.press('q'), screen.hasQuit]).toEqual([expect.stringMatching(/Quit .*\?/), false]);
	await screen.press('y');
	expect(screen.hasQuit).toBe(true);
});

test('the lobby tells a guest, and nobody with a key, how to get a seat back', () => {
	const lobby = lobbyOf();
	const guest = mountCaller(arrive(lobby, 'bob', {key: null}));
	expect(guest.text()).toContain('Had a seat? Choose "Enter a code"');
	expect(guest.change({columns: 40, rows: 16})).toContain('Had a seat? Your code gets it back.');
	expect(mountCaller(arrive(lobby, 'ann')).text()).not.toContain('Had a seat?');
});

test("a guest's code has a row of its own at a table", () => {
	const guest = arrive(lobbyOf(), 'bob', {key: null});
	guest.do({type: 'open', game: 'uno'});
	expect(mountCaller(guest).line('Your own code').trim()).toMatch(/^Your own code, \S+ gets your seat back\.$/);
});
