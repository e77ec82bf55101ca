import {describe, expect, test} from 'vitest';
import {isOffered, namesOffered} from '../../source/client/offers.js';
import {aboutPerson, mountCaller} from '../support/app.js';
import {converse} from '../support/lines.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {gathered, moveBy, placesOf, playTo, seatsOf, started, tallyOf} from '../support/party.js';
import {letBotsThink} from '../support/races.js';
import {KEY} from '../support/screen.js';

/** Bob, a guest with one win, has lost his connection in the second game, and come back without his code. */
function lostGuest(login = 'bob') {
	const {lobby, code, ann} = gathered('tictactoe', ['ann']);
	const bob = arrive(lobby, 'bob', {key: null, code});
	ann.do({type: 'start'});
	playTo('second', [ann, bob]);
	ann.do({type: 'start'});
	bob.drop();
	return {lobby, code, ann, oldCode: bob.member.seatCode, back: arrive(lobby, login, {key: null, code})};
}

describe('an empty seat', () => {
	test('a guest asks for it and the host gives it, with its name and its wins', async () => {
		const {lobby, ann, back, oldCode} = lostGuest();
		const [host, guest] = [mountCaller(ann), mountCaller(back)];
		await guest.sees("Ask for bob's seat");
		await guest.press(KEY.enter);
		expect(back.party.table.views).toEqual({});
		await host.sees('bob 2 asks for a seat');
		await host.press(KEY.escape);
		await host.choose("Give bob's seat to bob 2");
		for (const caller of [ann, back]) expect(caller.told.at(-1)).toBe('ann gave bob the seat back.');
		expect([seatsOf(ann), tallyOf(ann), placesOf(ann)]).toEqual([
			['bob', 'ann'],
			{games: 1, draws: 0, bob: 1},
			{ann: 'seated', bob: 'seated'},
		]);
		expect(moveBy([back], '1 1')).toBe(true);
		expect(() => arrive(lobby, 'bob', {key: null, code: oldCode})).toThrow('No table or seat has the code');
		expect(lobby.logged.at(-1)).toMatch(/the host gave the seat of "bob" to "bob 2"$/);
	});

	test('a host at another table hears of a request, which lapses if the holder comes back', () => {
		const {lobby, code, ann, back, oldCode} = lostGuest('eve');
		ann.do({type: 'stepOut'});
		back.do({type: 'askForSeat', name: 'bob'});
		expect(ann.told.at(-1)).toBe(`eve asks for a seat at table ${code}, where you are the host.`);
		expect(arrive(lobby, 'bob', {key: null, code: oldCode}).party.people.filter(({asksFor}) => asksFor)).toEqual([]);
	});

	test('a win whose result is still up comes back too', () => {
		const {lobby, code, ann} = gathered('tictactoe', ['ann']);
		const bob = arrive(lobby, 'bob', {key: null, code});
		ann.do({type: 'start'});
		playTo('second', [ann, bob]);
		bob.drop();
		const back = arrive(lobby, 'bob', {key: null, code});
		ann.do({type: 'giveSeat', name: 'bob', to: 'bob 2'});
		expect(back.party.people.filter(({wins}) => wins > 0)).toMatchObject([{name: 'bob', wins: 1, isYours: true}]);
	});

	test('the same in line mode, where somebody else gets only the seat', async () => {
		const {ann, back} = lostGuest('cy');
		const [anns, cys] = [converse(ann), converse(back)];
		expect(await cys.heard()).toContain("If bob's seat is yours, type: ask for seat bob");
		await anns.heard();
		expect(await cys.type('give seat bob to cy')).toEqual(['Only the host, ann, can do that.']);
		expect(await cys.type('ask for seat bob')).toEqual(["cy asks for bob's seat."]);
		expect(await anns.heard()).toEqual(["cy asks for bob's seat.", 'To agree, type: give seat bob to cy']);
		await anns.type('give seat bob to cy');
		expect([seatsOf(ann), tallyOf(ann)]).toEqual([['cy', 'ann'], {games: 1, draws: 0, bob: 1}]);
	});

	test('the host gives it unasked, also from a stand-in, and its holder is told on coming back', async () => {
		const {lobby, code, clock, ann, bob} = started();
		const cy = arrive(lobby, 'cy');
		cy.do({type: 'spectate', code});
		bob.drop();
		clock.pass(60_000);
		const host = mountCaller(ann);
		await aboutPerson(host, 'bob');
		await host.choose('Give this seat to');
		await host.choose('cy');
		expect(ann.party.table.seats[1]).toMatchObject({name: 'cy', bot: undefined, isAway: false});
		expect(arrive(lobby, 'bob').told).toEqual([`While you were away, the host gave your seat at table ${code} to cy.`]);
	});

	test('no seat is taken from somebody who is here, or given to somebody who has seen another hand', () => {
		const {lobby, code, ann, bob, cy} = started('uno', ['ann', 'bob', 'cy']);
		const di = arrive(lobby, 'di', {code});
		const refusalFor = (name, to) => ann.send({type: 'giveSeat', name, to}).refusal;
		expect(namesOffered(di.party, 'askForSeat')).toEqual([]);
		expect(refusalFor('bob', 'di')).toBe('bob is here, so that seat is not empty.');
		bob.drop();
		expect(refusalFor('bob', 'ann')).toMatch(/^One seat each/);
		cy.do({type: 'handOver'});
		expect(refusalFor('bob', 'cy')).toMatch(/^Until this round is over/);
		expect(di.send({type: 'askForSeat', name: 'bob'}).refusal).toMatch(/^Only a guest's seat can be asked for/);
		ann.do({type: 'giveSeat', name: 'Robo', to: 'di'});
		expect(seatsOf(ann)).toEqual(['ann', 'bob', 'di']);
	});
});

test.each([0, 10])('after a restart no bot moves for anybody for five minutes, with a clock of %d s', async seconds => {
	const {ann, clock, restart} = started();
	ann.do({type: 'setClock', seconds});
	const bob = arrive(restart(), 'bob');
	clock.pass(299_999);
	await letBotsThink();
	expect(bob.table.log).toMatchObject({length: 0, seats: [{name: 'ann'}, {}]});
	expect([bob.table.log.seats[0].bot, bob.party.isHost, isOffered(bob.party, 'hurry')]).toEqual([
		undefined,
		false,
		false,
	]);
	clock.pass(1);
	expect(bob.told).toContain('A bot stands in until ann is back.');
});

describe('a name', () => {
	test('is changed during a game, for the seat too, and the change outlasts a restart', async () => {
		const {lobby, ann, bob, all, restart} = started();
		expect(await converse(ann).type('name Anna')).toEqual(['You are Anna now.']);
		moveBy(all, '0 0');
		expect(bob.told).toEqual(['ann is called Anna now.', 'Anna marked 0 0']);
		expect(lobby.logged).toContain('"ann" is now called "Anna"');
		expect(seatsOf(arrive(restart(), 'bob'))).toEqual(['Anna', 'bob']);
	});

	test("is changed between games on one's own row", async () => {
		const {ann, bob} = gathered();
		const screen = mountCaller(bob);
		await screen.choose('bob');
		await screen.choose('Name');
		expect(await screen.press(...'Bobby', KEY.enter)).toMatch(/Name +Bobby/);
		expect(placesOf(ann)).toEqual({ann: 'seated', Bobby: 'seated'});
	});

	test.each([
		['BOB', /taken|different/],
		['Robo', /taken|different/],
		['Operator', /whoever runs the server/],
		['the 0perator', /whoever runs the server/],
		['[Server]', /whoever runs the server/],
		['Аdmin', /whoever runs the server/],
	])('cannot be %j', (name, reason) => {
		const {ann} = gathered('uno');
		ann.do({type: 'addBot', level: 'easy'});
		expect(ann.send({type: 'setName', name}).refusal).toMatch(reason);
	});

	test("that a login gives is never the operator's, and cannot be changed without end", () => {
		const caller = arrive(lobbyOf(), 'operator');
		expect(caller.member.name).toBe('Player');
		const refusals = [...'abcdefg'].map(name => caller.send({type: 'setName', name}).refusal);
		expect(refusals.filter(Boolean)).toEqual(['That is enough changes of name for a minute.']);
	});
});

test('a table that is closed to newcomers still takes its own people back, across a restart', async () => {
	const {code, ann, bob, restart} = gathered();
	expect(await converse(ann).type('closed on')).toEqual(['The table is closed to newcomers.']);
	bob.drop();
	const lobby = restart();
	const [host, cy] = [arrive(lobby, 'ann'), arrive(lobby, 'cy')];
	expect(arrive(lobby, 'bob', {code}).party.code).toBe(code);
	expect(cy.client.snapshot().lobby.tables).toMatchObject([{state: 'closed'}]);
	for (const type of ['join', 'spectate'])
		expect(cy.send({type, code}).refusal).toBe('That table is closed to newcomers.');
	await mountCaller(host).choose('Who can join');
	cy.do({type: 'join', code});
});

test("the talk's history is reached by arrows and Enter", async () => {
	const {ann, bob, clock} = gathered();
	for (let count = 1; count <= 12; count++) {
		bob.do({type: 'say', text: `line ${count}.`});
		clock.pass(10_000);
	}
	const screen = mountCaller(ann);
	expect(screen.text()).not.toContain('line 1.');
	expect(await screen.choose('Earlier talk')).toContain('line 1.');
});
