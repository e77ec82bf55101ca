import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {botsOffered, isOffered, namesOffered, offersOf} from '../../source/client/offers.js';
import {msg} from '../../source/messages/message.js';
import {arrive} from '../support/lobby.js';
import {gathered, moveBy, placesOf, playTo, positionOf, seatsOf, started, tallyOf} from '../support/party.js';
import {playOn} from '../support/tables.js';
import {until} from '../support/until.js';
import {said} from '../support/words.js';

const three = ['ann', 'bob', 'cy'];
const scored = {rules: {target: 10_000}};
const toInterval = ({table}) => playOn(table, log => log.standing.interval !== undefined);
const ready = caller => caller.do({type: 'ready', at: positionOf(caller)});

describe('the evening', () => {
	test.each(['stopped', 'killed'])('keeps its code, people and tally through other games and a server %s', how => {
		const {ann, all, code, restart} = started();
		playTo('first', all);
		ann.do({type: 'setGame', game: 'uno'});
		ann.do({type: 'setRules', rules: {handSize: 2}});
		ann.do({type: 'setClock', seconds: 30});
		ann.do({type: 'start'});
		const {log} = playOn(ann.table);
		const tally = {
			games: 2,
			draws: 0,
			...(log.names[log.standing.outcome[0][0]] === 'ann' ? {ann: 2} : {ann: 1, bob: 1}),
		};
		expect(tallyOf(ann)).toEqual(tally);
		const back = arrive(restart(how), 'ann');
		expect(back.party).toMatchObject({code, plan: {game: 'uno', rules: {handSize: 2}, clock: 30}});
		expect(tallyOf(back)).toEqual(tally);
		back.do({type: 'end', number: 1});
		expect([tallyOf(back), back.party.table]).toEqual([tally, undefined]);
	});

	test('a game that is ended early shows its standings, and does not count', () => {
		const {ann, bob} = started('uno');
		ann.do({type: 'end', number: 0});
		expect([bob.party.table, bob.party.games, bob.told.at(-1)]).toEqual([
			undefined,
			0,
			expect.stringMatching(/^ann ended UNO early\. .*(ann|bob)/),
		]);
	});

	test('the winner stays on and the challenger begins; after a draw whoever has been on longer goes', () => {
		const {ann, all} = started('tictactoe', three);
		expect(placesOf(ann)).toEqual({ann: 'seated', bob: 'seated', cy: 'queued'});
		const pairs = ['first', 'second', 'draw', 'first'].map(result => {
			playTo(result, all);
			ann.do({type: 'start'});
			return seatsOf(ann).join();
		});
		expect(pairs).toEqual(['cy,ann', 'bob,ann', 'cy,bob', 'ann,cy']);
		expect(tallyOf(ann)).toEqual({games: 4, draws: 1, ann: 2, cy: 1});
	});

	test('somebody who is away loses their turn in the queue to somebody who is here', () => {
		const {ann, cy, all} = started('tictactoe', [...three, 'di']);
		cy.drop();
		playTo('first', all);
		ann.do({type: 'start'});
		expect(seatsOf(ann).toSorted()).toEqual(['ann', 'di']);
	});

	test('rules that do not suit the number of players cannot be started, and the snapshot says why', () => {
		const {ann} = gathered('uno', [...'abcdefghi'].with(0, 'ann'), {rules: {handSize: 15}});
		expect(said(ann.party.whyNotStart)).toMatch(/9 players/);
		expect([ann.send({type: 'start'}).refusal, ann.party.table]).toEqual([said(ann.party.whyNotStart), undefined]);
	});
});

describe('seats', () => {
	test("a seat takes its new holder's name, in the journal too, and the win is the last holder's", () => {
		const {lobby, ann, bob, cy, all, restart} = started('tictactoe', three);
		bob.do({type: 'handOver'});
		expect([seatsOf(ann), placesOf(ann).bob, bob.party.table.views]).toEqual([['ann', 'Robo'], 'watching', {}]);
		expect(offersOf(cy.party, 'takeOver')).toEqual([{type: 'takeOver', bot: 'Robo', name: 'cy'}]);
		cy.do({type: 'takeOver', bot: 'Robo'});
		playTo('second', all);
		const lines = readFileSync(join(lobby.folder, `${ann.table.journal.reference}.jsonl`), 'utf8')
			.trim()
			.split('\n')
			.map(line => JSON.parse(line));
		expect(lines.filter(({type}) => type === 'seats').map(({players}) => players[1].name)).toEqual(['Robo', 'cy']);
		expect(lines.at(-1).places).toEqual([[1], [0]]);
		const back = arrive(restart('killed'), 'ann');
		expect([seatsOf(back), tallyOf(back)]).toEqual([['ann', 'cy'], {games: 1, draws: 0, cy: 1}]);
	});

	test('whoever has held a seat can take only that one until the round is over, even after a restart', () => {
		const {bob, cy, restart} = started('uno', three, scored);
		bob.do({type: 'handOver'});
		cy.do({type: 'handOver'});
		const back = arrive(restart('killed'), 'bob');
		expect(offersOf(back.party, 'takeOver')).toEqual([{type: 'takeOver', bot: 'Robo', name: 'bob'}]);
		expect(back.send({type: 'takeOver', bot: 'Chip'}).refusal).toContain("only the seat that is now Robo's");
		toInterval(back);
		expect(botsOffered(back.party)).toHaveLength(2);
		back.table.proceed();
		back.do({type: 'takeOver', bot: 'Chip'});
		expect(back.send({type: 'takeOver', bot: 'Robo'}).refusal).toContain('One seat each');
	});
});

describe('nobody can block the others', () => {
	test('a nudge reaches whoever is holding things up, and cannot be repeated at once', () => {
		const {clock, ann, bob} = started();
		expect([namesOffered(ann.party, 'nudge'), namesOffered(bob.party, 'nudge')]).toEqual([[], ['ann']]);
		bob.do({type: 'nudge'});
		expect(ann.client.snapshot().feed.at(-1)).toMatchObject({
			kind: 'nudge',
			message: msg('play.isWaitingForYou', {name: 'bob'}),
		});
		expect(bob.send({type: 'nudge'}).refusal).toBe('Give them a moment.');
		clock.pass(5001);
		expect(bob.send({type: 'nudge'})).toEqual({});
	});

	test('after a minute a bot can be had to make that one move', async () => {
		const {clock, ann, bob} = started();
		const hurry = {type: 'hurry', at: positionOf(bob)};
		clock.pass(59_999);
		expect(bob.send(hurry).refusal).toContain('has a minute');
		clock.pass(1);
		expect(namesOffered(bob.party, 'hurry')).toEqual(['ann']);
		bob.do(hurry);
		bob.do(hurry);
		await until(() => bob.party.table.length > 0);
		expect(ann.party.table).toMatchObject({length: 1, seats: [{bot: undefined}, {}]});
		expect(ann.told.filter(text => text === 'bob had a bot move for ann.')).toHaveLength(1);
		expect(bob.send(hurry).refusal).toContain('moved on');
	});

	test('the host changes the clock during a game', () => {
		const {clock, ann, bob} = started();
		for (const seconds of [10, 30, 20]) ann.do({type: 'setClock', seconds});
		expect(bob.party.table.deadline).toBe(clock.now() + 20_000);
		clock.pass(1500);
		expect(bob.told).toEqual(['The turn clock is 20 s.']);
		ann.do({type: 'setClock', seconds: 0});
		expect(bob.party.table.deadline).toBeUndefined();
	});

	test("after two idle minutes another player can take the host's role", () => {
		const {clock, ann, bob} = gathered();
		clock.pass(100_000);
		ann.do({type: 'reportActivity'});
		clock.pass(119_999);
		expect(bob.send({type: 'takeHost'}).refusal).toContain('two minutes');
		clock.pass(1);
		expect(isOffered(bob.party, 'takeHost')).toBe(true);
		bob.do({type: 'takeHost'});
		expect([ann.party.isHost, bob.party.isHost, isOffered(ann.party, 'takeHost')]).toEqual([false, true, false]);
	});

	describe.each([
		['round', toInterval, scored],
		['rematch', ({table}) => playOn(table), {}],
	])('the next %s begins', (_title, finish, options) => {
		const isWaiting = ({party: {table}}) => Boolean(table.interval ?? table.outcome);

		test('when all who are present are ready', () => {
			const {ann, bob, cy} = started('uno', three, options);
			finish(ann);
			expect([ann, bob, cy].map(({party}) => isOffered(party, 'ready'))).toEqual([true, true, true]);
			ready(ann);
			ready(bob);
			expect([isWaiting(ann), namesOffered(ann.party, 'nudge')]).toEqual([true, ['cy']]);
			cy.drop();
			expect(isWaiting(ann)).toBe(false);
		});

		test('20 seconds after the first was', () => {
			const {clock, ann, bob} = started('uno', three, options);
			finish(ann);
			clock.pass(100_000);
			ready(bob);
			clock.pass(19_999);
			ready(ann);
			expect([isWaiting(ann), ann.party.goesOnAt]).toEqual([true, clock.now() + 1]);
			clock.pass(1);
			expect([isWaiting(ann), ann.party.goesOnAt]).toEqual([false, undefined]);
		});
	});
});

const at = {number: 0, version: 1};

test.each([
	['ann', {type: 'move', seat: 1, move: '0 0', at}, 'not yours'],
	['ann', {type: 'move', seat: 0, move: '0 0', at}, "It's bob's turn"],
	['bob', {type: 'move', seat: 1, move: '0 0', at: {...at, version: 0}}, 'ann was quicker'],
	['bob', {type: 'move', seat: 1, move: '0 0', at: {...at, number: 1}}, 'no longer on'],
	['bob', {type: 'setClock', seconds: 10}, 'Only the host'],
	['bob', {type: 'handOver', name: 'ann'}, "can't speak for ann"],
	['bob', {type: 'undo'}, 'no undo'],
	['bob', {type: 'ready', at}, 'under way'],
	['bob', {type: 'playFrom', number: 0, length: 0}, 'not over'],
	['bob', {type: 'fly'}, 'does not know that command'],
	['bob', {type: 'constructor'}, 'does not know that command'],
	['bob', null, 'does not know that command'],
	['bob', {type: 'move', seat: '1', move: '0 0', at}, 'no proper "seat"'],
	['bob', {type: 'move', seat: 1, move: '0 0'}, 'no proper "at"'],
	['bob', {type: 'say', text: 7}, 'no proper "text"'],
	['ann', {type: 'addBot', level: 'genius'}, 'no proper "level"'],
	['ann', {type: 'setListed', isListed: 'yes'}, 'no proper "isListed"'],
	['cy', {type: 'takeOver', bot: 'bob'}, "That seat is bob's"],
	['cy', {type: 'handOver'}, 'has no seat'],
	['ann', {type: 'setGame', game: 'uno'}, 'has begun'],
	['ann', {type: 'setClock', seconds: 1}, 'from 5 seconds to 7 days'],
	['ann', {type: 'end', number: 3}, 'no longer on'],
])('from %s, %j gets its reason and changes nothing', (name, command, reason) => {
	const party = started('tictactoe', three);
	moveBy(party.all, '1 1');
	const state = () => {
		for (const {member} of party.all) member.publish();
		return party.all.map(({client}) => client.snapshot());
	};
	const before = state();
	expect(party[name].send(command).refusal).toContain(reason);
	for (const [index, snapshot] of state().entries()) expect(snapshot).toBe(before[index]);
});

test.each([
	[{type: 'recall', number: 0, length: 0}, 'finished game'],
	[{type: 'story', number: 3}, 'no game on'],
	[{type: 'story'}, 'no proper "number"'],
	[{type: 'move'}, 'does not know'],
])('the query %j gets its reason', (query, reason) => {
	expect(started().bob.ask(query).refusal).toContain(reason);
});

test('a snapshot is JSON, and its unchanged parts stay identical', () => {
	const {ann, bob, all} = started('uno');
	const first = bob.party;
	expect(JSON.parse(JSON.stringify(bob.client.snapshot()))).toEqual(bob.client.snapshot());
	ann.do({type: 'setListed', isListed: false});
	const second = bob.party;
	expect([second.plan === first.plan, second.table === first.table]).toEqual([false, true]);
	moveBy(all);
	expect(['table', 'plan', 'people'].map(part => bob.party[part] === second[part])).toEqual([false, true, true]);
});
