import {expect, test} from 'vitest';
import {positionOf} from '../support/party.js';
import {letBotsThink, sharedRace} from '../support/races.js';

const NAMES = ['ann', 'bob', 'cy', 'di'];

/** Ann has just played without calling. Cy and Di both hold the same card, and Bob is to move. */
function chance(roundTrips, hands = ['R1 G2', 'R3 B4 B5', 'R1 G7 G8', 'B7 B8 B9']) {
	const party = sharedRace(NAMES, {hands});
	for (const name of NAMES) party[name].roundTrip = roundTrips[name] ?? 0;
	party.play('ann', 'RED 1');
	return party;
}

/** Each presses so long after seeing the chance. Returns when each was answered, and with what refusal. */
async function race(party, presses) {
	const at = positionOf(party.ann);
	const answers = {};
	for (let time = 0; time <= 2000; time += 10) {
		for (const [name, [reaction, move]] of Object.entries(presses)) {
			if (time !== reaction + party[name].roundTrip) continue;
			party[name].client.send({type: 'move', seat: NAMES.indexOf(name), move, at}).then(({refusal}) => {
				answers[name] = [party.clock.now(), refusal ? 'lost' : 'won'];
			});
		}
		await letBotsThink();
		party.clock.pass(10);
		await letBotsThink();
	}
	return answers;
}

test.each([
	['a call on a slow link beats a later catch', {ann: 300}, {ann: [200, 'uno'], di: [290, 'catch']}, 'ann'],
	['a catch on a slow link beats a later call', {di: 300}, {ann: [290, 'uno'], di: [200, 'catch']}, 'di'],
	['a slow link is no help to a slower hand', {di: 300}, {ann: [200, 'uno'], di: [290, 'catch']}, 'ann'],
	['a jump-in on a slow link beats the next card', {cy: 300}, {bob: [290, 'RED 3'], cy: [200, 'RED 1']}, 'cy'],
	['the next card on a slow link beats a later jump-in', {bob: 300}, {bob: [200, 'RED 3'], cy: [290, 'RED 1']}, 'bob'],
	['of three links', {cy: 100, di: 300}, {ann: [220, 'uno'], cy: [200, 'catch'], di: [210, 'catch']}, 'cy'],
	['a link that seems very slow gains only 400 ms', {di: 1000}, {ann: [700, 'uno'], di: [110, 'catch']}, 'ann'],
])('%s', async (_title, roundTrips, presses, winner) => {
	const answers = await race(chance(roundTrips), presses);
	expect(Object.keys(answers).sort()).toEqual(Object.keys(presses).sort());
	expect(Object.keys(answers).filter(name => answers[name][1] === 'won')).toEqual([winner]);
});

test.each([
	['for the difference between the links', {ann: 50, di: 300}, 250],
	['at most 400 ms', {di: 5000}, 400],
	['not at all on the slowest link', {ann: 300, di: 200}, 0],
])('a move waits %s', async (_title, roundTrips, wait) => {
	const party = chance(roundTrips);
	expect((await race(party, {ann: [0, 'uno']})).ann).toEqual([party.ann.roundTrip + wait, 'won']);
});

test('nothing waits for somebody who has no chance, or who has gone', async () => {
	const hands = ['R1 G2 G3', 'R3 B4 B5', 'R1 G7 G8', 'B7 B8 B9'];
	expect(await race(chance({di: 300}, hands), {bob: [0, 'RED 3']})).toEqual({bob: [0, 'won']});
	const party = chance({cy: 300}, hands);
	party.cy.drop();
	expect(await race(party, {bob: [0, 'RED 3']})).toEqual({bob: [0, 'won']});
});

test("a member's later commands stay behind a move that waits", async () => {
	const {ann, bob, clock} = chance({di: 300});
	const sent = [
		ann.client.send({type: 'move', seat: 0, move: 'uno', at: positionOf(ann)}),
		ann.client.send({type: 'say', text: 'phew'}),
	];
	clock.pass(300);
	await Promise.all(sent);
	expect(bob.told.slice(-2)).toEqual([expect.stringContaining('called UNO'), 'phew']);
});

test('a bot waits for a slow link too', async () => {
	const timeOfBotsMove = async roundTrip => {
		const party = sharedRace(['ann', 'bob'], {hands: ['R1 G2', 'R3 B4 B5']}, {pace: 700});
		party.ann.roundTrip = roundTrip;
		party.bob.do({type: 'handOver'});
		party.play('ann', 'RED 1');
		await letBotsThink();
		while (party.ann.table.log.length === 1) {
			party.clock.pass(10);
			await letBotsThink();
		}
		return party.clock.now();
	};
	expect((await timeOfBotsMove(300)) - (await timeOfBotsMove(0))).toBe(300);
});
