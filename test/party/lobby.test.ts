import {readdirSync, rmSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {afterEach, describe, expect, test, vi} from 'vitest';
import {listingsFor} from '../../source/party/lobby/describe.js';
import {scratch} from '../support/folders.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {gathered, moveBy, placesOf, playTo, positionOf, started} from '../support/party.js';
import {playOn, ticTacToe} from '../support/tables.js';
import {until} from '../support/until.js';

afterEach(() => vi.restoreAllMocks());

const tablesFor = caller => caller.ask({type: 'tables'}).answer;
const gameFileOf = ({lobby, ann}) => join(lobby.folder, `${lobby.partyOf(ann.member).record.game.id}.jsonl`);

test('only the host adds bots, starts, removes and ends, and the role passes on', () => {
	const {lobby, code, ann} = gathered('uno', ['ann']);
	expect(ann.send({type: 'start'}).refusal).toContain('Wait for a friend');
	const bob = arrive(lobby, 'bob', {code});
	for (const command of [
		{type: 'addBot', level: 'easy'},
		{type: 'start'},
		{type: 'remove', name: 'ann'},
		{type: 'end', number: 0},
	]) {
		expect(bob.send(command).refusal).toBe('Only the host, ann, can do that.');
	}
	ann.do({type: 'leave'});
	bob.do({type: 'addBot', level: 'easy'});
	expect(placesOf(bob)).toEqual({bob: 'seated', Robo: 'seated'});
	bob.do({type: 'leave'});
	expect([bob.party, tablesFor(bob)]).toEqual([undefined, []]);
});

test('a removed player watches while a bot takes the seat, in the rematch too', async () => {
	const {ann, bob} = started();
	ann.do({type: 'remove', name: 'bob'});
	expect([bob.party.table.views, bob.told.at(-1)]).toEqual([{}, expect.stringContaining('removed you')]);
	while (moveBy([ann])) await until(() => ann.party.table.turn !== 1);
	expect(bob.send({type: 'ready'}).refusal).toContain('The players decide');
	ann.do({type: 'ready'});
	expect(ann.party.table.seats).toMatchObject([{name: 'Robo', bot: 'normal'}, {name: 'ann'}]);
});

test.each([
	['is there', false, false],
	['is there, also after a restart', false, true],
	['is away across a restart', true, true],
])('a player who is removed while he %s gets no seat under any name with that key', (_title, isAway, restarts) => {
	let {lobby, ann, code} = gathered('uno');
	const restart = () => {
		lobby.close();
		lobby = lobbyOf({folder: lobby.folder});
		ann = arrive(lobby, 'ann');
	};
	if (isAway) restart();
	ann.do({type: 'remove', name: 'bob'});
	if (restarts) restart();
	for (const name of ['bob', 'rob']) {
		const back = arrive(lobby, name, {key: 'bob', code});
		expect([placesOf(back)[name], back.told.at(-1)]).toEqual(['watching', expect.stringContaining('removed you')]);
	}
	arrive(lobby, 'bob', {key: 'another key', code});
	expect(ann.party.people.filter(({place}) => place === 'seated')).toHaveLength(2);
});

test('a table by code only is not listed, and seats and tables are limited', () => {
	const lobby = lobbyOf();
	const [ann, bob, cy] = ['ann', 'bob', 'cy'].map(name => arrive(lobby, name));
	for (let count = 0; count < 3; count++) {
		ann.do({type: 'open', game: 'tictactoe'});
		ann.do({type: 'setListed', isListed: false});
	}
	expect(ann.send({type: 'open', game: 'uno'}).refusal).toContain('3 tables already');
	expect(tablesFor(bob)).toEqual([]);
	for (const caller of [bob, cy]) caller.do({type: 'join', code: ` ${ann.party.code.toLowerCase()} `});
	expect([placesOf(ann).bob, cy.told.at(-1)]).toEqual(['seated', 'Every seat is taken, so you are in the queue.']);
});

test('a deal survives a restart even before anybody has moved', () => {
	const {bob, restart} = started('uno', undefined, {seed: undefined});
	const view = bob.party.table.views[1];
	expect(arrive(restart('killed'), 'bob').party.table.views).toEqual({1: view});
});

function damaged() {
	const party = started();
	moveBy(party.all, '0 0');
	const file = gameFileOf(party);
	const lobby = party.restart();
	writeFileSync(file, 'oops\n');
	return {lobby, code: party.code, ann: arrive(lobby, 'ann')};
}

test('a damaged game is kept from its players without showing them a path, and old tables are forgotten', () => {
	const {lobby, ann} = damaged();
	const {folder} = lobby;
	expect([ann.party, ann.told.join().includes(folder), lobby.logged.join().includes(folder)]).toEqual([
		undefined,
		false,
		true,
	]);
	for (const name of readdirSync(folder)) utimesSync(join(folder, name), 0, 0);
	lobby.tidy();
	expect(readdirSync(folder)).toEqual([]);
});

test('a seat can be given up from the lobby, even at a table whose game is damaged', () => {
	const {ann, code} = damaged();
	expect(ann.told.at(-1)).toContain("can't be opened");
	ann.do({type: 'giveUp', code});
	expect(tablesFor(ann)).toEqual([]);
});

test('a guest who logs in again and again cannot open all the tables', () => {
	const lobby = lobbyOf({maxPerAddress: 2});
	const open = () => arrive(lobby, 'guest', {key: null}).do({type: 'open', game: 'uno'});
	for (let count = 0; count < 6; count++) open();
	expect(open).toThrow('Too many tables have been opened from your address.');
});

test('a guest who enters their own code at their table stays as they are', () => {
	const {lobby, code, ann} = gathered('uno', ['ann']);
	const guest = arrive(lobby, 'gus', {key: null});
	guest.do({type: 'spectate', code});
	ann.do({type: 'leave'});
	expect(guest.send({type: 'join', code: guest.member.seatCode}).refusal).toBe('You are at that table.');
	expect(tablesFor(guest)).toMatchObject([{code}]);
});

test('a game whose file was made but never written starts again from its deal', () => {
	const party = started('uno');
	const [file, {views}] = [gameFileOf(party), party.ann.party.table];
	const lobby = party.restart();
	writeFileSync(file, '');
	const all = ['ann', 'bob'].map(name => arrive(lobby, name));
	expect(all[0].party.table.views).toEqual(views);
	moveBy(all);
	expect(all[0].party.table.saving).toEqual({isBegun: true, problem: undefined});
});

test('seats that could not be written go to disk with the first move that can', () => {
	const folder = join(scratch(), 'tables');
	writeFileSync(folder, '');
	const {all, restart} = started('tictactoe', undefined, {folder});
	rmSync(folder);
	moveBy(all, '0 0');
	expect(arrive(restart('killed'), 'bob').party.table.length).toBe(1);
});

test('a guest who finds a seat held is told how to get one back', () => {
	const {lobby, code, bob} = started();
	bob.drop();
	const guest = arrive(lobby, 'bob', {key: null, code});
	expect([guest.party.table.views, guest.told.at(-1)]).toEqual([{}, expect.stringContaining('enter its code')]);
});

test('an error at one table ends that one alone', async () => {
	const {lobby, ann} = started();
	const cy = arrive(lobby, 'cy');
	cy.do({type: 'open', game: 'uno'});
	vi.spyOn(ticTacToe, 'think').mockRejectedValue(new Error('a bug'));
	ann.do({type: 'remove', name: 'bob'});
	moveBy([ann], '0 0');
	await until(() => ann.party === undefined);
	expect([ann.told.at(-1), placesOf(cy)]).toEqual([expect.stringContaining('Something went wrong'), {cy: 'seated'}]);
});

describe('as time passes', () => {
	test('after 60 seconds a bot stands in, until the player returns and reads what it did', async () => {
		const {lobby, clock, ann, bob} = started();
		bob.drop();
		expect(ann.told.at(-1)).toBe('bob is away. The seat is held.');
		moveBy([ann], '1 1');
		clock.pass(59_999);
		expect([ann.table.log.seats[1].bot, ann.party.table.standInAt]).toEqual([undefined, clock.now() + 1]);
		clock.pass(1);
		await until(() => ann.party.table.length === 2);

		const back = arrive(lobby, 'bob');
		expect(back.client.snapshot().feed).toMatchObject([
			{kind: 'missed', message: {id: 'missed.botPlayed'}},
			{kind: 'missed', message: {id: 'story.marked', args: {name: 'bob'}}},
		]);
		expect([back.party.table.turn, ann.table.log.seats[1].bot]).toEqual([0, undefined]);
	});

	test('a member comes back to the table that they were at last, whatever happened at their others', () => {
		const {lobby, clock, ann, bob, restart} = started();
		clock.pass(1000);
		ann.do({type: 'open', game: 'uno'});
		const {code} = ann.party;
		ann.drop();
		bob.drop();
		expect(arrive(lobby, 'ann').party.code).toBe(code);
		expect(arrive(restart(), 'ann').party.code).toBe(code);
	});

	test('a table with no humans pauses, leaves memory, and is there when one returns', () => {
		const {lobby, clock, ann, bob} = started();
		moveBy([ann], '1 1');
		const [party, {table}] = [lobby.partyOf(ann.member), ann];
		ann.drop();
		bob.drop();
		clock.pass(299_999);
		expect([table.log.seats.some(({bot}) => bot), party.table === table]).toEqual([false, true]);
		clock.pass(1);
		expect(party.table).toBeUndefined();
		const back = arrive(lobby, 'bob');
		expect(back.party.table.views[1]).toEqual(table.log.view(1));
		clock.pass(60_000);
		expect(back.party.isHost).toBe(true);
	});

	test.each(['stopped', 'killed'])('the host of a server that was %s is the host again, whoever returns first', how => {
		const {clock, code, all, restart} = started();
		playTo('first', all);
		for (const caller of all) caller.do({type: 'ready', at: positionOf(caller)});
		if (how === 'stopped') for (const caller of all) caller.drop();
		const lobby = restart(how);
		clock.pass(600_000);
		const bob = arrive(lobby, 'bob');
		clock.pass(59_999);
		expect(bob.send({type: 'remove', name: 'ann'}).refusal).toContain('Only the host');
		expect(tablesFor(arrive(lobby, 'cy'))).toMatchObject([{code}]);
		const ann = arrive(lobby, 'ann');
		clock.pass(60_000);
		expect(ann.party.isHost).toBe(true);
	});

	test('the role of a host who stays away passes on after 60 seconds, for good', () => {
		const {clock, ann, bob, restart} = started();
		ann.drop();
		clock.pass(60_000);
		expect(bob.party.isHost).toBe(true);
		const lobby = restart();
		expect(['ann', 'bob'].map(name => arrive(lobby, name).party.isHost)).toEqual([false, true]);
	});

	test.each([
		['a finished table is closed', 9, 'finished', 0],
		['a game under way is kept', 1, 'playing', 1],
		['a game in which nobody has moved is kept', 0, 'playing', 1],
	])('five minutes after a restart %s', (_title, moves, state, kept) => {
		const {clock, ann, restart} = started();
		playOn(ann.table, log => log.length === moves);
		const lobby = restart();
		clock.pass(299_999);
		expect(listingsFor(lobby, ann.member)).toMatchObject([{state}]);
		clock.pass(1);
		expect(listingsFor(lobby, ann.member)).toHaveLength(kept);
		expect(readdirSync(lobby.folder).filter(name => name.endsWith('.json'))).toHaveLength(kept);
	});

	test("giving up a seat from the lobby does not close the others' game", () => {
		const {clock, code, ann, bob, restart} = started();
		moveBy([ann], '1 1');
		const lobby = restart();
		lobby.giveUpSeat(ann.member, code);
		clock.pass(300_000);
		expect(listingsFor(lobby, bob.member)).toHaveLength(1);
	});

	test('when the turn clock runs out, a bot makes that one move', async () => {
		const {clock, ann} = started();
		ann.do({type: 'setClock', seconds: 10});
		clock.pass(9000);
		moveBy([ann], '1 1');
		clock.pass(9999);
		expect(ann.party.table).toMatchObject({length: 1, deadline: clock.now() + 1});
		clock.pass(1);
		await until(() => ann.party.table.length === 2);
		expect([ann.table.log.seats[1].bot, ann.told.join()]).toEqual([
			undefined,
			expect.stringContaining('bob ran out of time'),
		]);
	});
});

test('somebody in the lobby hears of a burst of arrivals once, and sees them all whenever they look', async () => {
	const lobby = lobbyOf();
	const {client} = arrive(lobby, 'ann');
	const listener = vi.fn();
	client.subscribe(listener);
	for (const name of ['bob', 'cy', 'di']) arrive(lobby, name).do({type: 'open', game: 'uno'});
	expect([client.snapshot().lobby.tables.length, listener.mock.calls.length]).toEqual([3, 0]);
	await until(() => listener.mock.calls.length > 0);
	expect(listener).toHaveBeenCalledOnce();
});
