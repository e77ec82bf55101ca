import {describe, expect, test} from 'vitest';
import {namesOffered, offersOf} from '../../source/client/offers.js';
import {StaleInputTracker} from '../../source/client/stale-input-tracker.js';
import {parsePlayers} from '../../source/table/setup.js';
import {scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {arrive} from '../support/lobby.js';
import {moveBy, placesOf, positionOf, seatsOf, started} from '../support/party.js';
import {sharedRace} from '../support/races.js';
import {uno} from '../support/tables.js';
import {until} from '../support/until.js';

const THREE = ['ann', 'bob', 'cy'];

test.each([
	['the player to move', 'bob'],
	['the player who laid the card', 'ann'],
	['somebody who watches', 'di'],
])('the snapshot of %s does not tell who could jump in', (_title, name) => {
	const [without, withTwin] = ['G7', 'R1'].map(card => {
		const party = sharedRace(THREE, {hands: ['R1 G2 G3', 'R3 B4', `${card} G8`]});
		const caller = party[name] ?? arrive(party.lobby, name, {code: party.code});
		party.play('ann', 'RED 1');
		const {code: _, ...seen} = caller.party;
		return {seen, told: caller.told, jumps: party.cy.party.table.views[2].interruptions};
	});
	expect([without.jumps, withTwin.jumps]).toEqual([[], ['RED 1']]);
	expect([withTwin.seen, withTwin.told]).toEqual([without.seen, without.told]);
});

describe('a key that follows other moves', () => {
	test.each([
		['a jump-in', 'bob', ['cy RED 1'], 0, 'RED 3', 'cy was quicker.'],
		[
			'a jump-in and the move that brings the turn back',
			'bob',
			['cy RED 1', 'ann RED 2'],
			0,
			'RED 3',
			'cy was quicker.',
		],
		['both, once there was time to look', 'bob', ['cy RED 1', 'ann RED 2'], 600, 'RED 3', undefined],
		['the move that ends the chance to jump', 'cy', ['bob RED 3'], 0, 'RED 1', 'bob was quicker.'],
		['a move that took nothing away', 'ann', ['cy RED 1'], 0, 'RED 2', undefined],
	])('%s', (_title, name, moves, later, move, refusal) => {
		const party = sharedRace(THREE, {hands: ['R1 R2 G3 G4', 'R3 B4 B5', 'R1 G7 G8']});
		party.play('ann', 'RED 1');
		const aim = new StaleInputTracker(600);
		const look = () => aim.see(party[name].party.table, THREE.indexOf(name), 0);
		look();
		for (const text of moves) {
			expect(party.play(...text.split(/ (.*)/, 2))).toBeUndefined();
			look();
		}
		expect(party.play(name, move, aim.at(party[name].party.table, later))).toBe(refusal);
	});
});

test('a turn clock that runs out has a bot call and then play', async () => {
	const {ann, clock} = sharedRace(['ann', 'bob'], {hands: ['R1 G2', 'B4 B5']});
	ann.do({type: 'setClock', seconds: 10});
	clock.pass(10_000);
	await until(() => ann.party.table.turn === 1);
	expect(ann.told.slice(-3)).toEqual([
		'ann ran out of time, so a bot made that move.',
		'ann called UNO!',
		'ann played RED 1',
	]);
});

describe('coming and going', () => {
	test('a visitor is offered a seat, and a restart finds everybody where they were', () => {
		const {ann, bob, lobby, code, restart} = started('uno', THREE);
		const di = arrive(lobby, 'di', {code});
		expect([namesOffered(di.party, 'dealIn'), namesOffered(ann.party, 'dealIn')]).toEqual([['di'], []]);
		di.do({type: 'dealIn'});
		bob.do({type: 'dealOut'});
		const {views} = di.party.table;
		expect([views[3].hand.length, bob.party.table.views]).toEqual([7, {}]);
		expect(bob.send({type: 'dealIn'}).refusal).toContain('must wait for the next');

		const again = restart('killed');
		const [back] = ['di', 'bob'].map(name => arrive(again, name, {code}));
		expect([back.party.table.views, seatsOf(back)]).toEqual([views, [...THREE, 'di']]);
		expect(back.party.table.seats[1].isGone).toBe(true);
	});

	test.each([
		['somebody else', 'bob', {type: 'dealOut', name: 'ann'}, "can't speak for ann"],
		['a player', 'bob', {type: 'dealIn'}, 'bob is in the game.'],
		['a bot, by a guest', 'bob', {type: 'addBot', level: 'easy'}, 'Only the host'],
	])('is refused for %s', (_title, name, command, reason) => {
		const party = started('uno', THREE);
		expect(party[name].send(command).refusal).toContain(reason);
		expect(party.ann.party.table.length).toBe(0);
	});

	test('there is no eleventh seat, and a bot does not take the name of one that has left', () => {
		const {ann, lobby, code} = started('uno', THREE, {pace: 1000});
		ann.do({type: 'addBot', level: 'easy'});
		ann.do({type: 'dealOut', name: 'Robo'});
		for (let seats = 4; seats < 10; seats++) ann.do({type: 'addBot', level: 'easy'});
		const di = arrive(lobby, 'di', {code});
		expect([new Set(seatsOf(ann)).size, offersOf(di.party, 'dealIn')]).toEqual([10, []]);
		expect(di.send({type: 'dealIn'}).refusal).toBe('The table is full: UNO has 10 seats.');
	});

	test('in teams nobody joins, and a bot takes the seat of whoever leaves', () => {
		const {ann, bob, lobby, code} = started('uno', [...THREE, 'di'], {rules: {mode: 'teams'}, pace: 1000});
		expect(arrive(lobby, 'ed', {code}).send({type: 'dealIn'}).refusal).toContain('needs a partner');
		bob.do({type: 'dealOut'});
		expect(seatsOf(ann)).toEqual(['ann', 'Robo', 'cy', 'di']);
	});

	test('undo stops at an arrival, and a resume and a replay go across it', () => {
		const folder = scratch();
		const home = homeIn(folder, {pace: 3_600_000});
		const obey = command => expect(home.send(command)).toEqual({});
		home.start(uno, {players: parsePlayers(['Ann', 'Bob', 'Cy', 'bot']), rules: {}});
		moveBy([home], 'draw');
		obey({type: 'dealIn', name: 'Di'});
		obey({type: 'dealOut', name: 'Robo'});
		obey({type: 'dealOut', name: 'Ann'});
		moveBy([home]);
		obey({type: 'undo'});
		expect(home.send({type: 'undo'}).refusal).toBe('There is nothing to undo.');
		const [places, {views}, {reference}] = [placesOf(home), home.client.snapshot().party.table, home.table.journal];
		home.leave();

		home.resume(reference);
		expect([placesOf(home), home.client.snapshot().party.table.views]).toEqual([places, views]);
		obey({type: 'dealOut', name: 'Bob'});
		obey({type: 'dealOut', name: 'Cy'});
		const {number} = positionOf(home);
		const moments = [0, 1, 2, 6].map(length => home.ask({type: 'recall', number, length}).answer);
		expect(moments.map(({seats, view}) => [seats.length, view.handSizes.length])).toEqual(
			[4, 4, 5, 5].map(n => [n, n]),
		);
		expect(moments[3].outcome[0]).toEqual([4]);
	});
});
