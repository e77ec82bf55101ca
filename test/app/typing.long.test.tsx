import {describe, expect, test, vi} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {Preferences} from '../../source/settings/preferences.js';
import {chunks} from '../../source/utils/lists.js';
import {letterings} from '../../source/widgets/art/font.js';
import {mountCaller, mountTable, unoLog} from '../support/app.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {gathered, started} from '../support/party.js';
import {sharedRace, stopTime} from '../support/races.js';
import {KEY} from '../support/screen.js';
import {host, visit} from '../support/ssh.js';
import {hotSeat, play} from '../support/uno-table.js';

const saidTo = ({client}) =>
	client.snapshot().feed.flatMap(({kind, message}) => (kind === 'talk' ? english(message) : []));
const lastTold = ({log}) => english(log.tell(log.length)[0].message);
const printable = Array.from({length: 94}, (_, index) => String.fromCharCode(33 + index));
const inUno = hands => sharedRace(['ann', 'bob', 'cy'], {hands});

const places = {
	'the lobby': () => ({ann: arrive(gathered().lobby, 'cy')}),
	'a table between games': () => gathered(),
	'tic-tac-toe': () => started(),
	Ultimate: () => started('ultimate'),
	UNO: () => inUno(['R1 G2 G3', 'R3 B4', 'G7 G8']),
	'the list of colours': () => ({...inUno(['Wild G2 G3', 'R3 B4', 'G7 G8']), keys: [KEY.enter]}),
	"a game's menu": () => ({...started(), keys: [KEY.escape]}),
	'a question': () => ({...gathered(), keys: [KEY.escape]}),
};

describe.each(Object.entries(places))('among friends, in %s', (_title, place) => {
	test('every character but two begins a message, and does nothing else', async () => {
		const {ann, keys = []} = place();
		const screen = mountCaller(ann);
		const before = await screen.press(...keys, ' ', '/', KEY.escape);
		const snapshot = ann.client.snapshot();
		for (const character of printable.filter(each => !'/?'.includes(each))) {
			expect(await screen.press(character)).toContain(`Say: ${character}▏`);
			expect(await screen.press(KEY.escape)).toBe(before);
		}
		expect([ann.client.snapshot(), screen.hasQuit]).toEqual([snapshot, false]);
	});
});

test.each(['damn no greens', '2 mins', 'k', 'my turn?', '1 sec', 'quick game?', '!!'])(
	'%j arrives whole',
	async text => {
		for (const game of ['uno', 'tictactoe']) {
			const {ann, bob} = started(game);
			await mountCaller(ann).press(...text, KEY.enter);
			expect([saidTo(bob), bob.party.table.length]).toEqual([[text], 0]);
		}
	},
);

test('the hints and the help offer no letter', async () => {
	const screen = mountCaller(inUno(['R1 G2', 'R3 B4', 'G7 G8']).ann);
	expect(
		screen
			.text()
			.split('\n')
			.at(-1)
			.match(/(?<=^ | {2})\S(?= \w)/g),
	).toEqual(['/', '?']);
	const help = await screen.press('?');
	expect(help).toMatch(/Space +Call UNO if you can/);
	expect(help).not.toMatch(/So do|^ *[a-z!] {2}/m);
});

test('a setting gives the shortcuts back, and then only / opens talk', async () => {
	const {ann} = inUno(['R1 G2 G3', 'R3 B4', 'G7 G8']);
	const screen = mountCaller(ann, {preferences: new Preferences({shortcuts: true})});
	expect(await screen.press('g', '1')).not.toContain('Say:');
	await screen.press('/', 'd', KEY.enter, 'd');
	expect([saidTo(ann), lastTold(ann.table)]).toEqual([['d'], 'ann drew a card']);
});

test('a table is watched, and a seat given up, with the arrows', async () => {
	const {lobby, bob} = started();
	const cy = arrive(lobby, 'cy');
	await mountCaller(cy).press(KEY.right, KEY.enter);
	expect(cy.party.people.at(-1)).toMatchObject({name: 'cy', place: 'watching'});
	bob.do({type: 'stepOut'});
	expect(await mountCaller(bob).press(KEY.right, KEY.enter)).toContain('Give up your seat to a bot?');
});

describe('Space', () => {
	test('calls UNO, also over the colours, which stay open', async () => {
		const {ann} = inUno(['Wild G2', 'R3 B4', 'G7 G8']);
		const screen = mountCaller(ann);
		while (!screen.text().includes('Enter play Wild')) await screen.press(KEY.tab);
		expect(await screen.press(KEY.enter, ' ')).toContain('Name a colour');
		expect(lastTold(ann.table)).toBe('ann called UNO!');
	});

	test.each([[[]], [['/']]])('catches otherwise, after %j', async keys => {
		const party = inUno(['R1 G2', 'R3 B4 B5', 'G7 G8']);
		party.play('ann', 'RED 1');
		await mountCaller(party.cy).press(...keys, ' ');
		expect(lastTold(party.ann.table)).toBe('cy caught ann without UNO');
	});

	test('tells somebody who was caught just before who was quicker', async () => {
		stopTime();
		const party = inUno(['R1 G2', 'R3 B4 B5', 'G7 G8']);
		party.play('ann', 'RED 1');
		const screen = mountCaller(party.ann);
		party.play('cy', 'catch');
		expect(await screen.press('', ' ')).toContain('cy was quicker.');
	});
});

test.each([
	['u', ['Wild G2', 'R3 B4'], [], 'Ann called UNO!'],
	['c', ['R1 G2', 'Wild B4 B5'], ['RED 1'], 'Bob caught Ann without UNO'],
])('at one keyboard, %s works over the colours', async (key, hands, moves, told) => {
	const {screen, table} = hotSeat({hands, rules: {callUno: true}});
	play(screen, ...moves);
	await screen.press(' ');
	while (!screen.text().includes('Enter play Wild')) await screen.press(KEY.tab);
	expect(await screen.press(KEY.enter, key)).toContain('Name a colour');
	expect(lastTold(table)).toBe(told);
});

test.each([
	['catch', ' ', 'cy caught ann without UNO'],
	['jump-in', KEY.enter, 'cy jumped in with RED 1'],
])('a key that is held down wins no %s, and a fresh press does', async (_title, key, told) => {
	stopTime();
	const pass = milliseconds => vi.spyOn(performance, 'now').mockReturnValue(performance.now() + milliseconds);
	const party = inUno(['R1 G2', 'R3 B4 B5', 'R1 G7 G8']);
	const screen = mountCaller(party.cy);
	for (let repeats = 0; repeats < 40; repeats++) {
		if (repeats === 5) party.play('ann', 'RED 1');
		await screen.press('', key);
		pass(30);
	}
	expect([party.ann.table.log.length, screen.text()]).toEqual([1, expect.stringContaining('Only a fresh press')]);
	pass(300);
	await screen.press(key);
	expect(lastTold(party.ann.table)).toBe(told);
});

describe("the terminal's cursor", () => {
	const isShown = ({raw}) => raw.lastIndexOf('\x1b[?25h') > raw.lastIndexOf('\x1b[?25l');
	const underCursor = ({terminal: {buffer}}) =>
		buffer.active.getLine(buffer.active.cursorY).getCell(buffer.active.cursorX).getChars();

	test.each([
		[80, 24],
		[200, 60],
	])('is at the caret of talk and of a prompt at %i × %i, and hidden otherwise', async (columns, rows) => {
		const ann = await visit(await host({open: true}), 'ann', {columns, rows});
		const expectCaretAfter = async (keys, text) => {
			ann.send(keys);
			await ann.sees(text);
			expect([isShown(ann), underCursor(ann)]).toEqual([true, '▏']);
		};
		await ann.sees('/ talk');
		await expectCaretAfter('漢字', '漢字▏');
		await expectCaretAfter(`${KEY.left}\x1b[200~\u200Ea\u200F\x1b[201~`, '漢a▏字');
		await ann.press(KEY.escape);
		expect(isShown(ann)).toBe(false);
		await ann.choose('Enter a code');
		await expectCaretAfter('ab', 'ab▏');
	});
});

test('a code and a move may be pasted with the marks that a chat program puts round them', async () => {
	const {lobby, code} = gathered();
	expect(arrive(lobby, 'cy', {code: `\u200E${code}\u200E`}).party.code).toBe(code);
	expect(arrive(lobbyOf(), 'ann').send({type: 'say', text: '\u200E'}).refusal).toBe('Say what?');
});

const celebrating = name =>
	play(
		mountTable(unoLog([name, 'Bob'], {hands: ['R1', 'B4'], rules: {win: 'at-once'}}), {columns: 60, colors: 0}),
		'RED 1',
	);

test.each([
	['Bjørn', 'BJØRN WINS!'],
	["O'Neil", "O'NEIL WINS!"],
])('%s is celebrated with %s and confetti', (name, words) => {
	const text = celebrating(name);
	const halfBlocks = ([upper, lower = '']) =>
		[...upper].map((pixel, x) => ' ▀▄█'[Number(pixel !== ' ') + 2 * Number(/\d/.test(lower[x] ?? ''))]).join('');
	const pictures = letterings(words).map(bitmap => chunks(bitmap, 2).map(halfBlocks));
	const shown = pictures.find(picture => picture.every(row => text.includes(row)));
	expect(shown, text).toBeDefined();
	expect(shown.reduce((rest, row) => rest.replace(row, ''), text)).toMatch(/[▀▄]/);
});

test.each(['Сергей', '🦊'])('%s, for whom there are no large letters, gets a ribbon and confetti', name => {
	const text = celebrating(name);
	expect(text).toContain(`★ ${name} wins! ★`);
	expect(text).toMatch(/[▀▄]/);
});
