import {readdirSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {games} from '../../source/games/index.js';
import {VisitorApp} from '../../source/ssh/ui/visitor-app.js';
import {mount} from '../support/app.js';
import {scratch} from '../support/folders.js';
import {lobbyOf, planOf, visitorOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {playOn, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';

afterEach(() => vi.restoreAllMocks());

function started(plan = planOf(ticTacToe), options = {}) {
	const folder = scratch();
	const lobby = lobbyOf({folder, graceMs: 60_000, idleMs: 300_000, ...options});
	const [ann, bob] = [visitorOf('ann'), visitorOf('bob')];
	lobby.create(ann, plan);
	const {room} = ann;
	lobby.join(bob, room);
	room.start(ann);
	return {folder, lobby, room, ann, bob, table: room.sitting.table};
}

test('only the host adds bots, starts, removes and ends, and the role passes on', () => {
	const lobby = lobbyOf();
	const [ann, bob] = [visitorOf('ann'), visitorOf('bob')];
	lobby.create(ann, planOf(uno));
	const {room} = ann;
	expect(() => room.start(ann)).toThrow('Wait for a friend');
	lobby.join(bob, room);
	for (const act of [
		() => room.addBot(bob, 'easy'),
		() => room.start(bob),
		() => room.remove(bob, 0),
		() => room.end(bob),
	]) {
		expect(act).toThrow("Only the table's host");
	}
	room.leave(ann);
	room.addBot(bob, 'easy');
	expect(room.chairs.map(({name}) => name)).toEqual(['bob', 'Robo']);
	room.end(bob);
	expect([bob.room, lobby.tablesFor(bob)]).toEqual([undefined, []]);
});

test('a removed player watches while a bot takes the seat, in the rematch too', async () => {
	const {room, ann, bob, table} = started();
	room.remove(ann, 1);
	expect([room.seatOf(bob), bob.room, bob.news.text]).toEqual([
		undefined,
		room,
		expect.stringContaining('removed you'),
	]);
	while (table.log.standing.turn !== undefined) {
		table.move(0, table.log.view(0).moves[0], table.version);
		await until(() => table.log.standing.turn !== 1);
	}
	expect(() => room.rematch(bob)).toThrow('no rematch');
	room.rematch(ann);
	expect(room.sitting.table.log.setup.players).toEqual([{name: 'bob', bot: 'normal'}, {name: 'ann'}]);
});

test.each([
	['is there', false, false],
	['is there, also after a restart', false, true],
	['is away across a restart', true, true],
])('a player who is removed while he %s gets no seat under any name with that key', (_title, isAway, restarts) => {
	const folder = scratch();
	let lobby = lobbyOf({folder});
	let ann = visitorOf('ann');
	const restart = () => {
		lobby.close();
		[lobby, ann] = [lobbyOf({folder}), visitorOf('ann')];
		lobby.welcome(ann, undefined);
	};
	lobby.create(ann, planOf(uno));
	lobby.join(visitorOf('bob'), ann.room);
	if (isAway) restart();
	ann.room.remove(ann, 1);
	if (restarts) restart();
	for (const name of ['bob', 'rob']) {
		const back = visitorOf(name, 'bob');
		lobby.welcome(back, ann.room.code);
		expect([ann.room.seatOf(back), back.news.text]).toEqual([undefined, expect.stringContaining('removed you')]);
	}
	lobby.welcome(visitorOf('bob', 'another key'), ann.room.code);
	expect(ann.room.chairs).toHaveLength(2);
});

test('a table by code only is not listed, and seats and tables are limited', () => {
	const lobby = lobbyOf();
	const [ann, bob, cy] = ['ann', 'bob', 'cy'].map(name => visitorOf(name));
	for (let count = 0; count < 3; count++) lobby.create(ann, planOf(ticTacToe, {}, {isListed: false}));
	expect(() => lobby.create(ann, planOf(uno))).toThrow('3 tables already');
	expect(lobby.tablesFor(bob)).toEqual([]);
	for (const visitor of [bob, cy]) lobby.follow(visitor, ` ${ann.room.code.toLowerCase()} `);
	expect([ann.room.seatOf(bob), cy.news.text]).toEqual([1, 'Every seat is taken. You are watching.']);
});

test('a deal survives a restart even before anybody has moved', () => {
	const {folder, table} = started(planOf(uno), {seed: undefined});
	const bob = visitorOf('bob');
	lobbyOf({folder}).welcome(bob, undefined);
	expect(bob.room.sitting.table.log.view(1)).toEqual(table.log.view(1));
});

test('a damaged game is kept from its players without showing them a path, and old tables are forgotten', () => {
	const {folder, lobby, table} = started();
	table.move(0, '0 0', 0);
	lobby.close();
	const files = readdirSync(folder).map(name => join(folder, name));
	writeFileSync(
		files.find(file => file.endsWith('.jsonl')),
		'oops\n',
	);
	const [restarted, ann] = [lobbyOf({folder}), visitorOf('ann')];
	restarted.welcome(ann, undefined);
	expect([ann.room, ann.news.text.includes(folder), restarted.logged.join().includes(folder)]).toEqual([
		undefined,
		false,
		true,
	]);

	for (const file of files) utimesSync(file, 0, 0);
	restarted.tidy();
	expect(readdirSync(folder)).toEqual([]);
});

test('a guest who logs in again and again cannot open all the tables', () => {
	const lobby = lobbyOf({maxPerAddress: 2});
	const open = () => lobby.create(visitorOf('guest', null), planOf(uno));
	for (let count = 0; count < 6; count++) open();
	expect(open).toThrow('Too many tables have been opened from your address.');
});

test('a seat can be given up from the lobby, even at a table whose game is damaged', async () => {
	const {folder, lobby, room, table} = started();
	table.move(0, '0 0', 0);
	lobby.close();
	writeFileSync(join(folder, `${room.record.match.id}.jsonl`), 'oops\n');
	const [restarted, ann] = [lobbyOf({folder}), visitorOf('ann')];
	const screen = mount(<VisitorApp games={games} lobby={restarted} visitor={ann} />);
	expect(await screen.press(KEY.enter)).toContain("can't be opened");
	expect(await screen.press('x', 'y')).not.toContain('your seat');
});

test('a game whose file was made but never written starts again from its deal', () => {
	const {folder, lobby, room, table} = started(planOf(uno));
	lobby.close();
	writeFileSync(join(folder, `${room.record.match.id}.jsonl`), '');
	const ann = visitorOf('ann');
	lobbyOf({folder}).welcome(ann, undefined);
	const reopened = ann.room.sitting.table;
	expect(reopened.log.view(0)).toEqual(table.log.view(0));
	reopened.move(0, 'draw', 0);
	expect(reopened.journal.problem).toBeUndefined();
});

test('seats that could not be written go to disk with the first move that can', () => {
	const folder = join(scratch(), 'tables');
	writeFileSync(folder, '');
	const {table} = started(planOf(ticTacToe), {folder});
	rmSync(folder);
	table.move(0, '0 0', 0);
	table.close();
	const bob = visitorOf('bob');
	lobbyOf({folder}).welcome(bob, undefined);
	expect(bob.room.sitting.table.log.length).toBe(1);
});

test('between rounds only the dealer is offered the deal, and the others are told who that is', () => {
	const {lobby, ann, bob, table} = started(planOf(uno, {target: 10_000}));
	playOn(table, log => log.view(undefined).phase.kind === 'roundOver');
	const [waits, deals] = [ann, bob].map(visitor => mount(<VisitorApp games={games} lobby={lobby} visitor={visitor} />));
	expect([deals.text().includes('Enter deal'), waits.text().includes('Enter deal')]).toEqual([true, false]);
	expect(waits.text()).toContain('bob deals next.');
});

test('a guest who finds a seat held is told how to get one back', () => {
	const {lobby, room, bob} = started();
	room.exit(bob);
	const guest = visitorOf('bob', null);
	lobby.join(guest, room);
	expect([room.seatOf(guest), guest.news.text]).toEqual([undefined, expect.stringContaining('enter its code')]);
});

test('an error at one table ends that one alone', async () => {
	const {lobby, room, ann, table} = started();
	const cy = visitorOf('cy');
	lobby.create(cy, planOf(uno));
	vi.spyOn(ticTacToe, 'think').mockRejectedValue(new Error('a bug'));
	room.remove(ann, 1);
	table.move(0, '0 0', 0);
	await until(() => ann.room === undefined);
	expect([ann.news.text, cy.room.chairs.length]).toEqual([expect.stringContaining('Something went wrong'), 1]);
});

describe('as time passes', () => {
	beforeEach(() => vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'Date']}));
	afterEach(() => vi.useRealTimers());

	test('after 60 seconds a bot stands in, until the player returns and reads what it did', async () => {
		const {lobby, room, bob, table} = started();
		room.exit(bob);
		table.move(0, '1 1', 0);
		vi.advanceTimersByTime(59_999);
		expect(table.botAt(1)).toBeUndefined();
		vi.advanceTimersByTime(1);
		await until(() => table.log.length === 2);

		const back = visitorOf('bob');
		lobby.welcome(back, undefined);
		const screen = mount(<VisitorApp games={games} lobby={lobby} visitor={back} />);
		expect(screen.text()).toMatch(/A bot played for you[\s\S]*bob marked \d \d\./);
		expect(await screen.press(KEY.enter)).toContain("ann's turn");
		expect(table.botAt(1)).toBeUndefined();

		playOn(table);
		room.rematch(back);
		expect(await screen.press('l')).not.toContain('A bot played for you');
	});

	test('news leaves room for whose turn it is, and gives way to the wait for a stand-in', async () => {
		const {lobby, room, ann, bob, table} = started();
		const screen = mount(<VisitorApp games={games} lobby={lobby} visitor={ann} />);
		room.exit(bob);
		expect(screen.change({})).toMatch(/bob is away\. The seat is held\.\s+ann's turn/);
		table.move(0, '1 1', 0);
		await vi.advanceTimersByTimeAsync(20_000);
		expect(screen.change({})).toMatch(/A bot stands in within 40 s\.\s+bob's turn/);
		expect(await screen.press(KEY.enter)).toMatch(/It's bob's turn\.\s+A bot stands in/);
	});

	test('a visitor comes back to the table that they were at last, whatever happened at their others', () => {
		const {folder, lobby, room, ann, bob} = started();
		room.exit(ann);
		vi.advanceTimersByTime(1000);
		lobby.create(ann, planOf(uno));
		const {code} = ann.room;
		ann.room.exit(ann);
		room.exit(bob);
		for (const server of [lobby, lobbyOf({folder})]) {
			const back = visitorOf('ann');
			server.welcome(back, undefined);
			expect(back.room.code).toBe(code);
		}
	});

	test('a table with no humans pauses, leaves memory, and is there when one returns', () => {
		const {lobby, room, ann, bob, table} = started();
		table.move(0, '1 1', 0);
		room.exit(ann);
		room.exit(bob);
		vi.advanceTimersByTime(299_999);
		expect([table.botAt(0), table.botAt(1), room.sitting.table]).toEqual([undefined, undefined, table]);
		vi.advanceTimersByTime(1);
		expect(room.sitting).toBeUndefined();
		lobby.welcome(bob, undefined);
		expect([room.sitting.table.log.view(1), room.host]).toEqual([table.log.view(1), bob]);
	});

	test.each(['stopped', 'killed'])('the host of a server that was %s is the host again, whoever returns first', how => {
		const {folder, lobby, room, ann, bob, table} = started();
		playOn(table);
		room.rematch(bob);
		if (how === 'stopped') for (const visitor of [ann, bob]) room.exit(visitor);
		lobby.close();
		const restarted = lobbyOf({folder, graceMs: 60_000});
		vi.advanceTimersByTime(600_000);
		const [first, second] = [visitorOf('bob'), visitorOf('ann')];
		restarted.welcome(first, undefined);
		vi.advanceTimersByTime(59_999);
		expect(() => first.room.remove(first, 1)).toThrow("Only the table's host");
		expect(restarted.tablesFor(visitorOf('cy'))).toEqual([first.room]);
		restarted.welcome(second, undefined);
		vi.advanceTimersByTime(60_000);
		expect(first.room.host).toBe(second);
	});

	test('the role of a host who stays away passes on after 60 seconds, for good', () => {
		const {folder, lobby, room, ann, bob} = started();
		room.exit(ann);
		vi.advanceTimersByTime(60_000);
		expect(room.host).toBe(bob);
		lobby.close();
		const restarted = lobbyOf({folder});
		for (const visitor of [ann, bob]) restarted.welcome(visitor, undefined);
		expect(ann.room.host).toBe(bob);
	});

	test.each([
		['a finished table is closed', 9, 0],
		['a game under way is kept', 1, 1],
		['a game in which nobody has moved is kept', 0, 1],
	])('five minutes after a restart %s', (_title, moves, kept) => {
		const {folder, lobby, ann, table} = started();
		playOn(table, log => log.length === moves);
		lobby.close();
		const restarted = lobbyOf({folder, idleMs: 300_000});
		vi.advanceTimersByTime(299_999);
		expect(restarted.tablesFor(ann)).toHaveLength(1);
		vi.advanceTimersByTime(1);
		expect(restarted.tablesFor(ann)).toHaveLength(kept);
		expect(readdirSync(folder).filter(name => name.endsWith('.json'))).toHaveLength(kept);
	});

	test("giving up a seat from the lobby does not close the others' game", () => {
		const {folder, lobby, ann, bob, table} = started();
		table.move(0, '1 1', 0);
		lobby.close();
		const restarted = lobbyOf({folder, idleMs: 300_000});
		restarted.tablesFor(ann)[0].standUp(ann);
		vi.advanceTimersByTime(300_000);
		expect(restarted.tablesFor(bob)).toHaveLength(1);
	});

	test('when the turn clock runs out, a bot makes that one move', async () => {
		const {room, ann, table} = started(planOf(ticTacToe, {}, {clock: 10}));
		await vi.advanceTimersByTimeAsync(9000);
		table.move(0, '1 1', 0);
		await vi.advanceTimersByTimeAsync(9999);
		expect([table.log.length, room.sitting.deadline]).toEqual([1, Date.now() + 1]);
		await vi.advanceTimersByTimeAsync(1);
		expect([table.log.length, table.botAt(1), ann.news.text]).toEqual([
			2,
			undefined,
			expect.stringContaining('bob ran out of time'),
		]);
	});
});
