import {expect, test} from 'vitest';
import {run} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {arrive} from '../support/lobby.js';
import {moveBy, tallyOf} from '../support/party.js';
import {sharedRace} from '../support/races.js';
import {until} from '../support/until.js';

const rules = {mode: 'places', win: 'at-once', callUno: false, jumpIn: false};
const winsOn = caller => caller.ask({type: 'leaders'}).answer.rankings[0]?.rows.map(({name, won}) => `${name} ${won}`);

function annIsOut() {
	const party = sharedRace(['ann', 'bob', 'cy'], {hands: ['R1', 'R2 R3', 'R4 R6 R7'], rules});
	party.play('ann', 'RED 1');
	return party;
}

test.each([
	['leaves the table', ({ann}) => ann.do({type: 'leave'})],
	['stands up', ({ann}) => ann.do({type: 'watch'})],
	['asks to be dealt out', ({ann}) => expect(ann.send({type: 'dealOut'}).refusal).toMatch(/keeps that place/)],
	['asks for a bot', ({ann}) => expect(ann.send({type: 'handOver'}).refusal).toMatch(/keeps that place/)],
	['is away for long', ({ann, clock}) => ann.drop() && clock.pass(61_000)],
])('first place stays with somebody who then %s', (_title, go) => {
	const party = annIsOut();
	const {bob, cy} = party;
	go(party);
	while (moveBy([bob, cy]));
	expect([bob.party.table.seats[0].name, bob.party.table.outcome[0]]).toEqual(['ann', [0]]);
	expect([tallyOf(bob), winsOn(bob)[0]]).toEqual([{games: 1, draws: 0, ann: 1}, 'ann 1']);
});

test('bots finish the game of a winner who has left, so that it counts', async () => {
	const {ann, bob, cy} = annIsOut();
	for (const caller of [bob, cy]) caller.do({type: 'handOver'});
	for (const caller of [bob, cy, ann]) caller.do({type: 'leave'});
	expect((await until(() => winsOn(ann)))[0]).toBe('ann 1');
});

test("nobody takes over a bot's place", async () => {
	const party = sharedRace(['ann', 'bob', 'cy'], {hands: ['R1', 'R2 R3', 'R4 R6 R7'], rules});
	party.ann.do({type: 'handOver'});
	await until(() => party.bob.party.table.turn === 1);
	const di = arrive(party.lobby, 'di', {code: party.code});
	expect(di.send({type: 'takeOver', bot: 'Robo'}).refusal).toBe('Robo has finished, and keeps that place.');
});

test('a bot that is dealt in and out again gets no record', () => {
	const home = scratch();
	run(['uno', 'Ann', 'Bob'], {home, input: 'bot\ndeal out Robo\ndeal out Bob\n'});
	const records = JSON.parse(run(['stats', '--json'], {home}).stdout);
	expect(records.map(({name, won}) => [name, won])).toEqual([
		['Ann', 1],
		['Bob', 0],
	]);
	expect(records[0]).not.toHaveProperty('rank');
});
