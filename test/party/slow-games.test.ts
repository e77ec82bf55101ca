import {describe, expect, test} from 'vitest';
import {isOffered} from '../../source/client/offers.js';
import {unoPresets} from '../../source/index.js';
import {parseDuration, showCountdown, showDuration} from '../../source/messages/times.js';
import {english} from '../../source/messages/translate.js';
import {seededRandom} from '../../source/utils/random.js';
import {mountCaller} from '../support/app.js';
import {converse} from '../support/lines.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {fakeClock, filesLeftIn, gathered, moveBy, positionOf, started} from '../support/party.js';
import {letBotsThink, RACING, sharedRace} from '../support/races.js';
import {until} from '../support/until.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

function slow(game = 'tictactoe', names = ['ann', 'bob'], options = {}) {
	const party = gathered(game, names, options);
	party.ann.do({type: 'setClock', seconds: DAY / 1000});
	party.ann.do({type: 'start'});
	return party;
}

/** Lets time pass in steps, since a bot thinks between two timers. */
async function pass(clock, milliseconds) {
	clock.pass(milliseconds);
	await letBotsThink();
	await letBotsThink();
}

test.each([
	['30', 30],
	['30s', 30],
	['5 min', 300],
	['12h', 43_200],
	['1,5 H', 5400],
	['1d', 86_400],
	['7 days', 604_800],
	['1w', Number.NaN],
	['1,000', Number.NaN],
	['-1h', Number.NaN],
	['0x10', Number.NaN],
])('the clock %j is %d seconds', (text, seconds) => {
	expect(parseDuration(text)).toBe(seconds);
});

test.each([
	[120, '120 s', '120 s'],
	[121, '121 s', '3 min'],
	[3600, '1 hour', '60 min'],
	[86_400, '1 day', '24 hours'],
	[604_800, '7 days', '7 days'],
])('%d seconds are a clock of %s, and %s to go', (seconds, clock, countdown) => {
	expect([showDuration(seconds), showCountdown(seconds)].map(each => english(each))).toEqual([clock, countdown]);
});

test('the clock goes up to seven days', async () => {
	const anns = converse(gathered().ann);
	expect(await anns.type('clock 7d')).toEqual([expect.stringContaining('7 days a move')]);
	expect(await anns.type('clock 8d')).toEqual([expect.stringContaining('from 5 seconds to 7 days')]);
});

test('no bot stands in before the clock runs out, nobody can be hurried, and the host stays the host', async () => {
	const {clock, ann, bob} = slow();
	ann.drop();
	await pass(clock, DAY - 1);
	expect(bob.party.table).toMatchObject({length: 0, seats: [{bot: undefined, isAway: true}, {}], standInAt: undefined});
	expect(bob.send({type: 'hurry', at: positionOf(bob)}).refusal).toBe('In a slow game, nobody can be hurried.');
	expect([bob.party.isHost, isOffered(bob.party, 'takeHost')]).toEqual([false, false]);
	await pass(clock, 1);
	expect(bob.told).toContain('ann ran out of time, so a bot made that move.');
	expect(bob.party.table).toMatchObject({length: 1, turn: 1, deadline: clock.now() + DAY});
	expect(bob.table.log.seats[0].bot).toBeUndefined();
});

test.each(['stopped', 'killed'])('a game is finished across restarts, with the server %s each time', async how => {
	const first = slow();
	const {clock} = first;
	let {lobby} = first;
	const restart = downtime => {
		const folder = how === 'killed' ? filesLeftIn(lobby.folder) : lobby.folder;
		lobby.close();
		clock.pass(downtime);
		lobby = lobbyOf({clock, folder});
	};
	const visit = (name, move) => {
		const caller = arrive(lobby, name);
		const {told, party} = caller;
		if (move) moveBy([caller], move);
		if (how === 'stopped') caller.drop();
		return {told, left: party.table.deadline - clock.now()};
	};

	moveBy(first.all, '0 0');
	restart(10 * HOUR);
	expect(visit('bob', '1 0')).toEqual({told: ['This happened while you were away', 'ann marked 0 0'], left: 14 * HOUR});
	restart(HOUR);
	expect(visit('ann', '0 1')).toEqual({told: ['This happened while you were away', 'bob marked 1 0'], left: 23 * HOUR});

	// Nobody is connected, and the game is not even in memory, when bob's day is over.
	restart(HOUR);
	await pass(clock, 23 * HOUR - 1);
	expect(lobby.parties.all[0].turn.moves).toBe(3);
	await pass(clock, 1);
	await until(() => lobby.parties.all[0].turn.moves === 4);
	restart(2 * HOUR);
	expect(visit('bob').told).toEqual(['A bot played for you while you were away', 'ann marked 0 1', 'bob marked 0 2']);
	expect(visit('ann', '1 1').left).toBe(22 * HOUR);
	restart(HOUR);
	visit('bob', '2 1');
	restart(HOUR);
	visit('ann', '2 2');
	await pass(clock, 3 * DAY);
	restart(DAY);
	expect(visit('bob').told).toEqual([
		'Your game of Tic-tac-toe ended while you were away. ann wins!',
		'This happened while you were away',
		'ann marked 2 2',
	]);
	expect(visit('bob').told).not.toContain('Your game of Tic-tac-toe ended while you were away. ann wins!');
});

test('a deadline that passed while the server was down is put off for five minutes', async () => {
	const {clock, lobby} = slow();
	lobby.close();
	clock.pass(2 * DAY);
	const again = lobbyOf({clock, folder: lobby.folder});
	await pass(clock, 5 * MINUTE - 1);
	expect(arrive(again, 'ann').party.table).toMatchObject({length: 0, deadline: clock.now() + 1});
});

test('a match that nobody attends is played on through its rounds, a whole turn at a time, until the table is given up', async () => {
	const {clock, lobby, all} = slow('uno', ['ann', 'bob'], {rules: {...RACING, handSize: 1, target: 500}});
	const [party] = lobby.parties.all;
	for (const caller of all) caller.drop();
	const view = () => {
		party.openTable();
		return party.table.log.view(undefined);
	};
	for (let days = 0; days < 300 && view().round === 1; days++) {
		expect(view().phase.kind).not.toBe('drawn');
		await pass(clock, party.turn.id ? DAY : 20_000);
	}
	expect([view().round, party.turn.id]).toEqual([2, expect.any(String)]);
	arrive(lobby, 'ann').drop();
	lobby.close();
	for (const [days, tables] of [
		[29, 1],
		[2, 0],
	]) {
		clock.pass(days * DAY);
		const restarted = lobbyOf({clock, folder: lobby.folder});
		expect(restarted.parties.all).toHaveLength(tables);
		restarted.close();
	}
});

test.each([true, false])('a slow table waits for days for its first game (saving: %s)', isSaving => {
	const {clock, lobby, code, ann} = gathered('uno', ['ann'], {isSaving});
	ann.do({type: 'setClock', seconds: 3600});
	ann.drop();
	clock.pass(3 * DAY);
	expect(arrive(lobby, 'bob', {code}).party.people).toMatchObject([{name: 'ann', isAway: true}, {name: 'bob'}]);
});

describe('without races', () => {
	test('UNO is called for the player, and nobody jumps in or catches', () => {
		const {ann, cy, play} = sharedRace(['ann', 'bob', 'cy'], {hands: ['R1 G2', 'R3 B4 B5', 'R1 G7 G8']});
		ann.do({type: 'setClock', seconds: 3600});
		expect(ann.party.table.views[0].moves).not.toContain('uno');
		play('ann', 'RED 1');
		expect(cy.party.table.view).toMatchObject({calls: [0], handSizes: [1, 3, 3]});
		expect(cy.party.table.views[2].interruptions).toEqual([]);
		expect(play('cy', 'RED 1')).toBe("It's bob's turn.");
		expect(play('cy', 'catch')).toBe('In a slow game, calls are made for you and nobody is caught.');
		expect(ann.table.log.isAided).toBe(false);
	});

	test('bots neither call, catch nor jump in', async () => {
		const {ann} = gathered('uno', ['ann'], {rules: {...RACING, target: 200}});
		for (const level of ['easy', 'easy', 'normal']) ann.do({type: 'addBot', level});
		ann.do({type: 'setClock', seconds: 3600});
		ann.do({type: 'start'});
		const random = seededRandom('slow');
		const {log} = ann.table;
		for (let turns = 0; turns < 2000 && !log.standing.outcome; turns++) {
			if (log.standing.interval) ann.do({type: 'ready', at: positionOf(ann)});
			else if (!moveBy([ann], undefined, random)) await letBotsThink();
		}
		const events = Array.from({length: log.length}, (_, index) => log.moveAt(index + 1).events).flat();
		const types = new Set(events.map(({type}) => type));
		expect(['calledFor', 'jumpedIn', 'exposed', 'caught', 'unoCalled'].filter(type => types.has(type))).toEqual([
			'calledFor',
		]);
	});
});

describe('changing the clock during a game', () => {
	test('it cannot be cut short behind the back of somebody who counts on it', () => {
		const {ann, bob} = slow();
		bob.drop();
		for (const seconds of [0, 10, 3600]) expect(ann.send({type: 'setClock', seconds}).refusal).toMatch(/^bob is away/);
		ann.do({type: 'setClock', seconds: 604_800});
		ann.do({type: 'setClock', seconds: 86_400});
	});

	test('an evening can be made slow, which takes a stand-in away, and made quick again', async () => {
		const {clock, ann, bob} = started();
		bob.drop();
		clock.pass(MINUTE);
		ann.do({type: 'setClock', seconds: 86_400});
		moveBy([ann], '0 0');
		await pass(clock, HOUR);
		expect(ann.party.table.length).toBe(1);
		ann.do({type: 'setClock', seconds: 0});
	});
});

describe('several tables', () => {
	/** Ann is to move at the first and the third, where less time is left. */
	function threeTables() {
		const clock = fakeClock();
		const lobby = lobbyOf({clock});
		const ann = arrive(lobby, 'ann');
		const tables = [7 * 86_400, 86_400, 3600].map((seconds, index) => {
			ann.do({type: 'open', game: 'tictactoe'});
			const {code} = ann.party;
			const rival = arrive(lobby, `rival ${index}`, {code});
			ann.do({type: 'setClock', seconds});
			ann.do({type: 'start'});
			if (index === 1) moveBy([ann], '0 0');
			clock.pass(1000);
			return {code, rival};
		});
		ann.do({type: 'stepOut'});
		return {lobby, ann, tables, codes: tables.map(({code}) => code)};
	}

	test('the lobby lists those with your turn first, and one key goes round them', async () => {
		const {ann, codes} = threeTables();
		const screen = mountCaller(ann);
		const order = new RegExp(
			`${codes[2]}.*your turn[^]*${codes[0]}.*your turn[^]*${codes[1]}.*your seat[^]*> next table`,
		);
		expect(screen.text()).toMatch(order);
		for (const code of [codes[2], codes[0], codes[2]]) {
			await screen.press('>');
			expect(ann.party.code).toBe(code);
		}
		expect(screen.text()).toMatch(/\d+ min left/);
	});

	test('line mode has the same, and hears when a turn comes elsewhere', async () => {
		const {ann, tables, codes} = threeTables();
		const anns = converse(ann);
		expect((await anns.heard())[1]).toMatch(new RegExp(`^Table ${codes[2]}, .*, your turn, \\d+ min left`));
		await anns.type('next');
		expect((await anns.type('look')).at(-1)).toMatch(/^ann is to move, with \d+ min left\.$/);
		expect(await anns.type('a1')).toContain('Type next for a table where it is your turn.');
		await anns.type('next');
		await anns.type('a1');
		expect(await anns.type('next')).toEqual(['It is your turn at no other table.']);
		moveBy([tables[1].rival], '1 1');
		expect((await anns.heard())[0]).toBe(`It is your turn at table ${codes[1]}.`);
		expect(anns.rings).toBe(1);
	});

	test('coming back leads to the most urgent, and slow tables leave room for quick ones', () => {
		const {lobby, ann, codes} = threeTables();
		ann.do({type: 'spectate', code: codes[1]});
		ann.drop();
		const back = arrive(lobby, 'ann');
		expect(back.party.code).toBe(codes[2]);
		for (let count = 3; count < 12; count++) {
			back.do({type: 'open', game: 'uno'});
			back.do({type: 'setClock', seconds: 3600});
		}
		expect(back.send({type: 'open', game: 'uno'}).refusal).toMatch(/^You have a seat at 12 tables/);
	});
});

test('a stranger who looks in while all are away does not become the host', () => {
	const {clock, lobby, code, all} = slow();
	clock.pass(DAY - HOUR);
	moveBy(all, '0 0');
	for (const caller of all) caller.drop();
	clock.pass(2 * HOUR);
	const eve = arrive(lobby, 'eve', {code});
	clock.pass(HOUR);
	expect([eve.party.isHost, eve.send({type: 'takeHost'}).refusal]).toEqual([
		false,
		"Only a player can take the host's role.",
	]);
});

test('the next round begins although somebody has left their terminal at the scores', () => {
	const {clock, ann, bob, play} = sharedRace(['ann', 'bob'], {
		hands: ['R1', 'R3 B4'],
		rules: {...unoPresets.official, target: 500},
	});
	ann.do({type: 'setClock', seconds: 3600});
	play('ann', 'RED 1');
	ann.drop();
	clock.pass(HOUR - 1);
	expect(bob.party.table.view.round).toBe(1);
	clock.pass(1);
	expect(bob.party.table.view.round).toBe(2);
});

test('what somebody saw of one game hides nothing of the next, after a restart', () => {
	const {all, bob, restart} = slow();
	moveBy(all, '0 0');
	bob.drop();
	all[0].do({type: 'end', number: 0});
	const lobby = restart();
	const ann = arrive(lobby, 'ann');
	ann.do({type: 'start'});
	moveBy([ann], '1 1');
	expect(arrive(lobby, 'bob').told).toEqual(['This happened while you were away', 'ann marked 1 1']);
});
