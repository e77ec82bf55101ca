import {describe, expect, test} from 'vitest';
import {botsOffered, namesOffered} from '../../source/client/offers.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {gathered, moveBy, positionOf, started} from '../support/party.js';
import {letBotsThink} from '../support/races.js';
import {until} from '../support/until.js';

const say = (caller, text) => caller.send({type: 'say', text}).refusal;
const mute = (caller, name, isForAll = false) => caller.send({type: 'mute', name, isMuted: true, isForAll}).refusal;

describe('changing hands', () => {
	const juggle = caller => {
		caller.do({type: 'handOver'});
		caller.do({type: 'takeOver', bot: botsOffered(caller.party).at(-1)});
	};

	test('restarts no turn clock', async () => {
		const {ann, bob, clock} = started('tictactoe', ['ann', 'bob'], {pace: 700});
		ann.do({type: 'setClock', seconds: 5});
		for (let times = 0; times < 2; times++) {
			clock.pass(2000);
			juggle(ann);
		}
		expect(bob.party.table.deadline).toBe(clock.now() + 1000);
		clock.pass(1000);
		await until(() => bob.party.table.length === 1);
		expect(bob.told).toContain('ann ran out of time, so a bot made that move.');
	});

	test("restarts nobody's patience", () => {
		const {ann, bob, clock} = started('tictactoe', ['ann', 'bob'], {pace: 700});
		clock.pass(59_000);
		juggle(ann);
		clock.pass(1000);
		expect(namesOffered(bob.party, 'hurry')).toEqual(['ann']);
	});

	test('holds no other bot up', async () => {
		const {ann, bob, clock} = started('tictactoe', ['ann', 'bob'], {pace: 700});
		ann.do({type: 'handOver'});
		for (let times = 0; times < 2; times++) {
			await letBotsThink();
			clock.pass(400);
			juggle(bob);
		}
		await letBotsThink();
		expect(bob.party.table.length).toBe(1);
	});
});

describe('a heckler who is gone at once', () => {
	function heckled() {
		const party = gathered();
		const eve = arrive(party.lobby, 'eve');
		const heckle = () => {
			eve.do({type: 'spectate', code: party.code});
			const refusal = say(eve, 'boo');
			eve.do({type: 'stepOut'});
			return refusal;
		};
		heckle();
		return {...party, eve, heckle};
	}

	test('is listed, and can be muted, which hides their coming too', () => {
		const {ann, bob, heckle} = heckled();
		expect(bob.party.people.at(-1)).toMatchObject({name: 'eve', place: 'gone'});
		expect(mute(bob, 'eve')).toBeUndefined();
		const before = bob.told;
		heckle();
		expect([bob.told, ann.told.slice(-2)]).toEqual([before, ['eve is here.', 'boo']]);
	});

	test.each([
		['muted for the table', {type: 'mute', name: 'eve', isMuted: true, isForAll: true}, /muted you/],
		['removed', {type: 'remove', name: 'eve'}, /removed you/],
	])('can be %s, also across a restart', (_title, command, refusal) => {
		const {ann, bob, code, heckle, restart} = heckled();
		ann.do(command);
		const before = bob.told;
		expect(heckle()).toMatch(refusal);
		expect(bob.told).toEqual(before);
		expect(say(arrive(restart(), 'eve', {code}), 'boo')).toMatch(refusal);
	});

	test.each([
		['has gone to a table', eve => eve.do({type: 'open', game: 'uno'})],
		['has hung up', eve => eve.drop()],
	])('can be muted in the lobby when she %s', (_title, go) => {
		const lobby = lobbyOf();
		const [ann, eve] = [arrive(lobby, 'ann'), arrive(lobby, 'eve')];
		say(eve, 'boo');
		go(eve);
		expect(mute(ann, 'eve')).toBeUndefined();
		expect(ann.client.snapshot().lobby.people.at(-1)).toMatchObject({name: 'eve', isMuted: true});
	});
});

test.each([
	['spectate', 'stepOut'],
	['join', 'stepOut'],
	['join', 'leave'],
])('a table hears of at most 6 rounds of %s and %s in a minute', (come, go) => {
	const {lobby, code, ann} = gathered('uno');
	const before = ann.told.length;
	for (let times = 0; times < 30; times++) {
		const eve = arrive(lobby, 'eve');
		if (!eve.party) eve.do({type: come, code});
		eve.do({type: go});
		eve.drop();
	}
	expect(ann.told.length - before).toBe(6);
});

describe.each([
	['a key', {key: 'eve'}, () => ({key: 'eve'})],
	["a guest's code", {key: null}, eve => ({key: null, code: eve.member.seatCode})],
])('with %s', (_title, first, again) => {
	test('mutes and the limit on talk outlast the connection', () => {
		const {lobby, code, ann} = gathered('uno');
		const eve = arrive(lobby, 'eve', {...first, code});
		mute(eve, 'ann');
		for (const text of '12345') say(eve, text);
		eve.drop();
		const back = arrive(lobby, 'eve', again(eve));
		say(ann, 'hello');
		expect(back.told).not.toContain('hello');
		expect(say(back, '6')).toMatch(/at most 5 messages/);
	});
});

test.each(['\u0430nn', 'ANN', 'R\u043Ebo'])(
	'nobody comes to a table as %s while its namesake is not connected',
	name => {
		const {lobby, code, ann, bob} = gathered('uno');
		ann.do({type: 'addBot', level: 'easy'});
		ann.drop();
		arrive(lobby, name, {key: 'eve', code});
		expect(bob.party.people.at(-1).name).toBe(`${name} 2`);
	},
);

describe('a second login with one key', () => {
	function withBot() {
		const party = gathered('uno', ['ann', 'bob'], {pace: 3_600_000});
		party.ann.do({type: 'addBot', level: 'easy'});
		party.ann.do({type: 'start'});
		return party;
	}

	test.each([
		['still holds a seat', () => {}],
		['has left the table', ann => ann.do({type: 'leave'})],
		['was dealt out', ann => ann.do({type: 'dealOut'})],
	])('gets no other hand in this round, if the first %s', (_title, change) => {
		const {lobby, code, ann} = withBot();
		change(ann);
		const again = arrive(lobby, 'anna', {key: 'ann', code});
		expect(again.send({type: 'takeOver', bot: 'Robo'}).refusal).toMatch(/One seat each|Until this round is over/);
		expect(again.send({type: 'dealIn'}).refusal).toMatch(/must wait for the next/);
		expect(botsOffered(again.party)).not.toContain('Robo');
		expect(again.party.table.views).toEqual({});
	});
});

describe('a win that a bot made', () => {
	const rowsFor = caller => caller.ask({type: 'leaders'}).answer.rankings[0].rows;
	const recordsOf = caller => Object.fromEntries(rowsFor(caller).map(({name, won, lost}) => [name, [won, lost]]));

	/** Bob keeps out of the way, so that the bot which moves for Ann wins. */
	async function lose(bob, beforeEach = () => {}) {
		while (!bob.party.table.outcome) {
			beforeEach();
			await until(() => bob.party.table.turn !== 0);
			const {views} = bob.party.table;
			const harmless = ['1 0', '2 1', '1 2', '0 1'].find(move => views[1].moves.includes(move));
			if (!bob.party.table.outcome) moveBy([bob], harmless);
		}
		expect(bob.party.table.outcome[0]).toEqual([0]);
	}

	test('is not theirs who quit before their first move, and they are told', async () => {
		const {lobby, ann, bob, clock, restart} = started();
		ann.drop();
		clock.pass(60_000);
		await lose(bob);
		expect(bob.told.at(-1)).toBe("Bots made most of ann's moves, so the win does not count.");
		expect([bob.party.games, bob.party.draws, bob.party.people.map(({wins}) => wins)]).toEqual([1, 0, [0, 0]]);
		expect(recordsOf(bob)).toEqual({ann: [0, 1], bob: [0, 1]});
		expect(rowsFor(bob).map(({rank, name}) => `${rank} ${name}`)).toEqual(['1 bob', '2 ann']);
		expect(arrive(lobby, 'ann').told.at(-1)).toMatch(/ended while you were away. A bot won it for you/);

		const later = arrive(restart(), 'bob');
		await until(() => !later.ask({type: 'leaders'}).answer.isCounting);
		expect(recordsOf(later)).toEqual({ann: [0, 1], bob: [0, 1]});
	});

	test('is not theirs who let the clock run out every time', async () => {
		const {ann, bob, clock, restart} = started();
		ann.do({type: 'setClock', seconds: 5});
		await lose(bob, () => clock.pass(5000));
		const later = arrive(restart(), 'bob');
		await until(() => !later.ask({type: 'leaders'}).answer.isCounting);
		expect(recordsOf(later)).toEqual({ann: [0, 1], bob: [0, 1]});
	});

	test('is theirs who made most of the moves', async () => {
		const {ann, bob, all, clock} = started();
		for (const move of ['0 0', '1 0', '0 1', '1 1']) moveBy(all, move);
		ann.drop();
		clock.pass(60_000);
		await until(() => bob.party.table.outcome);
		expect([recordsOf(bob), positionOf(bob).version]).toEqual([{ann: [1, 0], bob: [0, 1]}, 5]);
	});
});

test('nobody in the lobby can take the name of a player who is away, or one that looks like it', () => {
	const {lobby, ann} = started();
	ann.drop();
	const eve = arrive(lobby, 'eve');
	expect(eve.send({type: 'setName', name: 'аnn'}).refusal).toMatch(/looks just like "ann"/);
	expect(arrive(lobby, 'ann', {key: 'another'}).member.name).toBe('ann 2');
	expect(arrive(lobby, 'ann').member.name).toBe('ann');
});

test('a nudge is muted as talk is', () => {
	const {ann, bob, clock} = started();
	ann.do({type: 'mute', name: 'bob', isMuted: true, isForAll: false});
	bob.do({type: 'nudge'});
	expect(ann.told.join()).not.toMatch(/waiting for you|nudged/);
	ann.do({type: 'mute', name: 'bob', isMuted: true, isForAll: true});
	clock.pass(10_000);
	expect(bob.send({type: 'nudge'}).refusal).toContain('muted you');
});

test('a host who talks is not idle', () => {
	const {ann, bob, clock} = gathered();
	clock.pass(119_000);
	ann.do({type: 'say', text: 'One moment.'});
	clock.pass(2000);
	expect(bob.send({type: 'takeHost'}).refusal).toContain('idle for two minutes');
});

test('a host cannot remove their own key under another name', () => {
	const {ann, lobby, code} = gathered();
	arrive(lobby, 'alias', {key: 'ann', code});
	expect(ann.send({type: 'remove', name: 'alias'}).refusal).toContain("can't remove yourself");
});
