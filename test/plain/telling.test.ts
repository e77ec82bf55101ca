import {expect, test} from 'vitest';
import {converse} from '../support/lines.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {gathered, moveBy, playTo, started} from '../support/party.js';
import {until} from '../support/until.js';

test('what happens is told as it happens, in order, and a board is drawn only when asked for', async () => {
	const {ann, all, bob} = gathered();
	const bobs = converse(bob);
	await bobs.heard();
	ann.do({type: 'say', text: 'here we go'});
	ann.do({type: 'start'});
	expect(await bobs.heard()).toEqual([
		'ann: here we go',
		'Tic-tac-toe, 3 in a row: ann, bob. Type help for help.',
		'Waiting for ann.',
	]);
	moveBy(all, '1 1');
	expect(await bobs.heard()).toEqual(['ann marked b2.', "bob's turn (o). Type a cell, from a1 to c3."]);
	expect(await bobs.type('say hm')).toEqual(['bob: hm']);
	expect((await bobs.type('board')).join('\n')).toMatch(/\|/);
	expect(await bobs.type('0 0')).toEqual(['bob marked a1.', 'Waiting for ann.']);
	expect(await bobs.type('2 2')).toEqual(["It's ann's turn. To talk, begin with say."]);
});

test('at a shared table of Ultimate, every cell is spoken as the screens show it', async () => {
	const {all, bob} = started('ultimate');
	const bobs = converse(bob);
	await bobs.heard();
	moveBy(all, '4 4');
	expect(await bobs.heard()).toEqual([
		'ann marked e5.',
		"bob's turn (o). Play in the centre board: type a cell, from d4 to f6.",
	]);
	const board = await bobs.type('board');
	expect([board[0], board[6]]).toEqual(['  a b c   d e f   g h i', '5 . . . | * x * | . . .']);
	for (const line of ['help', 'look', 'story', 'e5', '5', 'there']) {
		expect((await bobs.type(line)).join('\n')).not.toMatch(/\d \d|from 0/);
	}
});

test('a run of changed settings is told once, and the host hears each of their own', async () => {
	const {ann, bob} = gathered('uno');
	const [anns, bobs] = [converse(ann), converse(bob)];
	await bobs.heard();
	for (const line of ['rules party', 'clock 10', 'game ultimate', 'clock 20']) {
		expect(await anns.type(line)).toEqual([expect.stringMatching(/^Next is /)]);
	}
	const heard = [];
	await until(async () => heard.push(...(await bobs.heard())) > 0);
	expect(heard).toEqual([expect.stringMatching(/^Next is Ultimate.*, 20 s a move: ann and bob\.$/)]);
});

test('a result is told with what to do next', async () => {
	const {all, bob} = started();
	const bobs = converse(bob);
	playTo('first', all);
	const heard = await bobs.heard();
	expect(heard.at(-1)).toBe('Type ready for the next game.');
	expect(heard.filter(line => /ann w(ins|on)/.test(line))).toHaveLength(1);
	expect(await bobs.type('ready')).toEqual(['You are ready.']);
});

test('the host hears once that the game can start', async () => {
	const {lobby, code, ann} = gathered('uno', ['ann']);
	const anns = converse(ann);
	expect((await anns.heard()).at(-1)).toMatch(/^Wait for a friend/);
	arrive(lobby, 'bob', {code});
	expect(await anns.heard()).toEqual([
		'bob is here.',
		'Next is UNO, official rules, one round: ann and bob.',
		'Type start to begin. Type help for the choices.',
	]);
	expect(await anns.type('bot')).toEqual(['Next is UNO, official rules, one round: ann, bob and Robo.']);
});

test('a player is shown their own hand and no other, and a watcher none', async () => {
	const {lobby, code, ann, bob} = started('uno');
	const cy = arrive(lobby, 'cy');
	cy.do({type: 'spectate', code});
	for (const caller of [ann, bob, cy]) {
		const talker = converse(caller);
		const heard = await talker.heard();
		for (const word of ['hand', 'look', 'story', 'history', 'tip']) heard.push(...(await talker.type(word)));
		const {view, views} = caller.party.table;
		const known = [view.top, ...Object.values(views).flatMap(({hand}) => hand)];
		const named = heard.join('\n').match(/(RED|GREEN|BLUE|YELLOW) (\d|\+2|skip|reverse)/g);
		expect(new Set(named)).toEqual(new Set(known.filter(card => /^(RED|GREEN|BLUE|YELLOW) /.test(card))));
	}
});

test('a nudge rings the bell', async () => {
	const {ann, bob} = started();
	const anns = converse(ann);
	await anns.heard();
	expect(await converse(bob).type('nudge')).toEqual(['bob nudged ann.']);
	expect(await anns.heard()).toEqual(['bob is waiting for you.']);
	expect(anns.rings).toBe(1);
});

test.each(['Top card', 'New', "ann's cards", 'ann played RED 5', 'ann left.'])(
	"the name %j is put in quotes, so that its talk is not taken for Parlor's words",
	async name => {
		const lobby = lobbyOf();
		const anns = converse(arrive(lobby, 'ann'));
		await anns.heard();
		arrive(lobby, name).do({type: 'say', text: 'RED 5'});
		expect(await anns.heard()).toEqual([`"${name}": RED 5`]);
	},
);
