import {describe, expect, onTestFinished, test} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {parsePlayers} from '../../source/table/setup.js';
import {Guard} from '../../source/terminal/input/guard.js';
import {systemClock} from '../../source/utils/clock.js';
import {mountCaller, mountTable, unoLog, withShortcuts} from '../support/app.js';
import {arrive} from '../support/lobby.js';
import {homeRace, RACING, sharedRace, stopTime} from '../support/races.js';
import {KEY} from '../support/screen.js';
import {until} from '../support/until.js';

const THREE = ['ann', 'bob', 'cy'];
const lastTold = ({log}) => english(log.tell(log.length)[0].message);

function newGuard() {
	const guard = new Guard(systemClock);
	onTestFinished(() => guard.close());
	return guard;
}

describe('among others', () => {
	/** Ann has played down to one card without a call. Bob is to move, and Cy holds the twin. */
	function race(name, look = {}) {
		stopTime();
		const party = sharedRace(THREE, {hands: ['R1 G2', 'R3 B4 Y9', 'R1 G7 G8']});
		party.play('ann', 'RED 1');
		return {party, screen: mountCaller(party[name], look), table: party.ann.table};
	}

	test.each([
		['ann', 'uno', 'cy', ' '],
		['cy', 'catch', 'ann', ' '],
		['cy', 'RED 1', 'bob', KEY.enter],
		['cy', 'RED 1', 'bob', 'd'],
		['bob', 'RED 3', 'cy', KEY.enter],
	])("just after %s's %s, %s's %j is told who was quicker, and costs nothing", async (one, move, other, key) => {
		const {party, screen, table} = race(other, key === 'd' ? withShortcuts() : {});
		party.play(one, move);
		expect(await screen.press('', key)).toContain(`${one} was quicker.`);
		expect(table.log.length).toBe(2);
	});

	test.each([
		['bob', 'bob played RED 3'],
		['cy', 'cy jumped in with RED 1'],
	])("%s's Enter still counts just after a call", async (name, told) => {
		const {party, screen, table} = race(name);
		party.play('ann', 'uno');
		await screen.press('', KEY.enter);
		expect(lastTold(table)).toBe(told);
	});

	test('a missed call is not announced, and Catch is not offered after a call', async () => {
		const {party, screen} = race('bob');
		expect(screen.text()).toContain('[ Catch ]');
		expect(screen.text()).not.toMatch(/UNO!|did not call|forgot/);
		party.play('ann', 'uno');
		await screen.sees('UNO!');
		expect(screen.text()).not.toContain('[ Catch ]');
	});

	test('Enter is held back when the button under the cursor goes', async () => {
		const guard = newGuard();
		const {party, screen} = race('bob', {guard});
		expect(await screen.press(KEY.down, KEY.right)).toContain('► Catch ◄');
		expect(guard.isUp()).toBe(false);
		party.play('cy', 'catch');
		await until(guard.isUp, screen.text);
	});

	test('a visitor is offered a seat, until the game ends', async () => {
		const {party} = race('ann');
		const [di, ed] = ['di', 'ed'].map(name => mountCaller(arrive(party.lobby, name, {code: party.code})));
		await di.sees('Deal me in');
		await di.choose('Deal me in');
		await di.sees("di's hand");
		expect(ed.text()).toContain('Do you want a seat now?');
		for (const name of THREE) party[name].do({type: 'dealOut'});
		await ed.sees('di wins!');
	});

	test("in teams, a visitor is offered a bot's seat instead", async () => {
		const party = sharedRace([...THREE, 'di'], {hands: ['R1 R2', 'G1 G2', 'B1 B2', 'Y1 Y2'], rules: {mode: 'teams'}});
		party.di.do({type: 'handOver'});
		const ed = mountCaller(arrive(party.lobby, 'ed', {code: party.code}));
		await ed.sees('Do you want a seat now?');
		expect(ed.text()).not.toContain('Deal me in');
		await ed.pointAt('Watch until');
		await ed.choose('Take over from');
		await ed.sees("ed's hand");
	});
});

describe('at one keyboard', () => {
	const hotSeat = hands => mountTable(unoLog(['Ann', 'Bob', 'Cy'], {hands, rules: RACING}));

	test.each([
		['u', 'Ann called UNO!'],
		['c', 'Bob caught Ann without UNO'],
	])('%s works on the curtain, which stays down, and only once', async (key, told) => {
		const screen = hotSeat(['R1 G2', 'R3 B4', 'G7 G8']);
		const text = await screen.press(' ', KEY.enter, key, key);
		expect([lastTold(screen.table), screen.table.log.length]).toEqual([told, 2]);
		expect(text).toContain('Pass the keyboard to Bob');
	});

	test('whoever has just played can jump in by their number, and a second u does not call for the next player', async () => {
		const screen = hotSeat(['R1 R1', 'R3 B4', 'G7 G8']);
		expect(await screen.press(' ', KEY.enter, 'u', 'u')).toContain('Pass the keyboard to Bob');
		expect([lastTold(screen.table), screen.table.log.length]).toEqual(['Ann called UNO!', 2]);
		await screen.press('1');
		expect(lastTold(screen.table)).toBe('Ann jumped in with RED 1');
	});

	test('nothing gives away a twin in a hand that is not on screen', async () => {
		const texts = [];
		for (const card of ['R1', 'G9']) {
			const screen = hotSeat(['R1 G2 G3', 'R3 B4 B5', `${card} G8`]);
			texts.push([await screen.press(' ', KEY.enter), await screen.press(KEY.enter), await screen.press(' ')]);
			expect(screen.table.log.length).toBe(1);
		}
		expect(texts[0]).toEqual(texts[1]);
	});

	test('without the curtain the next hand shows at once, and a double press does not play from it', async () => {
		const home = homeRace(parsePlayers(['Ann', 'Bob']), {hands: ['R1 G2 G3', 'R3 B4 B5']});
		for (const command of [{type: 'end', number: 0}, {type: 'setCurtain', hasCurtain: false}, {type: 'start'}])
			expect(home.send(command)).toEqual({});
		const guard = newGuard();
		const screen = mountCaller(home, {guard});
		expect(screen.text()).toContain("Ann's hand");
		guard.lower();
		expect(await screen.press(KEY.enter)).toContain("Bob's hand");
		expect(guard.isUp()).toBe(true);
	});
});
