import {expect, test} from 'vitest';
import {converse} from '../support/lines.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {gathered, placesOf, started} from '../support/party.js';

test('tables, who, new, join, watch, lobby, give up, leave, name and quit', async () => {
	const lobby = lobbyOf();
	const [ann, bob, cy] = ['ann', 'bob', 'cy'].map(name => arrive(lobby, name));
	const [anns, bobs, cys] = [ann, bob, cy].map(caller => converse(caller));
	expect(await anns.type('tables')).toEqual(['There are no tables yet.']);
	const [opened] = await anns.type('new uno');
	const {code} = ann.party;
	expect(opened).toBe(`Friends join with the code ${code}.`);
	expect(await bobs.type('tables')).toEqual([`Table ${code}, UNO, official rules, one round, seats free: ann.`]);
	expect(await cys.type('name Cy Young')).toEqual(['You are Cy Young now.']);
	expect(await bobs.type('WHO')).toEqual([
		'bob (you, in the lobby).',
		'Cy Young (in the lobby).',
		`ann (at table ${code}).`,
	]);
	await bobs.type(`join ${code.toLowerCase()}`);
	await cys.type(`watch ${code}`);
	expect(await bobs.type('who')).toEqual(['ann (host, playing).', 'bob (you, playing).', 'Cy Young (watching).']);
	await cys.type('sit');
	expect(placesOf(ann)['Cy Young']).toBe('seated');
	expect(await cys.type('lobby')).toContainEqual(expect.stringContaining('your seat'));
	await cys.type(`give up ${code}`);
	expect((await bobs.type('leave'))[0]).toBe("You are in Parlor's lobby, as bob.");
	expect(ann.party.people.filter(({place}) => place !== 'gone')).toHaveLength(1);
	await bobs.type('quit');
	expect(bobs.hasQuit).toBe(true);
});

test("the host's choices are each answered, and are nobody else's", async () => {
	const {ann, bob} = gathered('uno');
	const [anns, bobs] = [converse(ann), converse(bob)];
	const obeyed = async line => {
		// An empty line brings out any change of plan that is waiting to be told.
		await bobs.type('');
		expect(await bobs.type(line)).toEqual(['Only the host, ann, can do that.']);
		return (await anns.type(line))[0];
	};
	expect(await obeyed('rules party')).toMatch(/^Next is UNO, party rules/);
	expect(await obeyed('rule hand-size=5')).toMatch(/^Next is UNO/);
	expect(await obeyed('bot hard')).toMatch(/ann, bob and Robo\.$/);
	expect(await obeyed('clock 30')).toMatch(/30 s a move/);
	expect(await obeyed('listed off')).toBe('Only its code leads to the table.');
	expect(await obeyed('start')).toMatch(/^UNO, .*: ann, bob, Robo\./);
	expect(ann.party.table).toMatchObject({rules: {handSize: 5}, seats: [{}, {}, {bot: 'hard'}]});
	expect(await obeyed('end')).toMatch(/^ann ended UNO early/);
	expect(await obeyed('game ttt')).toMatch(/^Next is Tic-tac-toe/);
});

test('a second change of a house rule is answered too', async () => {
	const anns = converse(gathered('uno').ann);
	await anns.type('rule hand-size=5');
	expect(await anns.type('rule hand-size=4')).toEqual([expect.stringMatching(/^Next is UNO/)]);
});

test('sitting down during a game is answered', async () => {
	const {lobby, code} = started('uno');
	const cys = converse(arrive(lobby, 'cy'));
	await cys.type(`watch ${code}`);
	expect(await cys.type('sit')).toEqual(['You are down for a later game.']);
	expect(await cys.type('stand')).toEqual(['You are watching.']);
});

test('say, mute, unmute and history', async () => {
	const {ann, bob} = gathered();
	const [anns, bobs] = [converse(ann), converse(bob)];
	await anns.heard();
	await bobs.type('say quit');
	expect(await anns.heard()).toEqual(['bob: quit']);
	expect(await anns.type('mute bob')).toEqual(['bob is muted for you.']);
	await bobs.type('say unheard');
	expect(await anns.type('unmute bob')).toEqual(['bob is no longer muted for you.']);
	expect(await anns.type('mute bob for all')).toEqual(['bob is muted for the table.']);
	expect(await bobs.type('say hey')).toEqual(['The host has muted you at this table.']);
	expect((await anns.type('history')).filter(line => line.startsWith('bob:'))).toEqual(['bob: quit']);
});

test('a line that makes no sense is explained, and reaches nobody else', async () => {
	const {ann, bob} = gathered();
	const bobs = converse(bob);
	const before = ann.client.snapshot();
	expect(await bobs.type('good luck')).toEqual([
		'"good luck" is no command here. To talk, begin with say. Type help for help.',
	]);
	expect(await bobs.type('x'.repeat(1001))).toEqual(['That line is over 1,000 characters long.']);
	expect(await bobs.type('constructor')).toEqual([expect.stringContaining('is no command here')]);
	expect(await bobs.type('join ZZZZZ')).toEqual(['No table or seat has the code "ZZZZZ".']);
	expect(ann.client.snapshot()).toBe(before);
});
