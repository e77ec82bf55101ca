import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {gathered, moveBy, playTo, started} from '../support/party.js';

const say = (caller, text) => caller.send({type: 'say', text}).refusal;
const mute = (caller, name, more = {}) =>
	caller.send({type: 'mute', name, isMuted: true, isForAll: false, ...more}).refusal;
const heardBy = ({client}) =>
	client
		.snapshot()
		.feed.filter(({kind}) => kind === 'talk')
		.map(({speaker, message}) => `${speaker}: ${english(message)}`);
const three = ['ann', 'bob', 'cy'];

test('talk reaches those in the same place, between games and during one, and changes no game', () => {
	const {lobby, ann, bob} = gathered();
	const [cy, di] = [arrive(lobby, 'cy'), arrive(lobby, 'di')];
	say(cy, 'anybody?');
	say(ann, 'ready?');
	ann.do({type: 'start'});
	say(bob, '1 1');
	expect([cy, di].map(heardBy)).toEqual([['cy: anybody?'], ['cy: anybody?']]);
	for (const caller of [ann, bob]) expect(heardBy(caller)).toEqual(['ann: ready?', 'bob: 1 1']);
	expect(ann.party.table.total).toBe(0);
});

test('the lobby shows who is here and at which table, but not the code of an unlisted one', () => {
	const {lobby, code} = gathered();
	const [cy, di] = [arrive(lobby, 'cy'), arrive(lobby, 'di')];
	di.do({type: 'open', game: 'uno'});
	di.do({type: 'setListed', isListed: false});
	expect(cy.client.snapshot().lobby.people.map(({name, isAtTable, code}) => [name, isAtTable, code])).toEqual([
		['cy', false, undefined],
		['ann', true, code],
		['bob', true, code],
		['di', true, undefined],
	]);
});

test.each(['x', '漢', 'e\u0301', '👨‍👩‍👧'])(
	'a message has at most 200 of %s, and past that the speaker alone is told',
	each => {
		const {ann, bob} = gathered();
		const before = bob.client.snapshot();
		expect(say(ann, each.repeat(201))).toBe('A message has at most 200 characters.');
		expect(bob.client.snapshot()).toBe(before);
		expect(say(ann, each.repeat(200))).toBeUndefined();
		expect(heardBy(bob)).toEqual([`ann: ${each.repeat(200)}`]);
	},
);

test('a visitor has 5 messages in 10 seconds, whatever the others say', () => {
	const {ann, bob, clock} = gathered();
	for (const text of '12345') expect(say(ann, text)).toBeUndefined();
	clock.pass(9999);
	const before = bob.client.snapshot();
	expect(say(ann, '6')).toMatch(/at most 5 messages in 10 seconds/);
	expect(bob.client.snapshot()).toBe(before);
	expect(say(bob, 'slow down')).toBeUndefined();
	clock.pass(1);
	say(ann, '7');
	expect(heardBy(bob).slice(4)).toEqual(['ann: 5', 'bob: slow down', 'ann: 7']);
});

test.each([
	['escape codes', 'a\x1b[2J\x9b1m\x07\b\0', 'a?[2J?1m???'],
	['line ends', 'a\r\nbob: b\u2028c\vd', 'a bob: b c d'],
	['direction marks', 'a\u202Eb\u2066c\u200Fd', 'abcd'],
	['blanks that would reach the next row', `a${'\u2800\u3164\u3000\uFFFC'.repeat(20)}b`, 'a b'],
	['spaces kept apart by what draws nothing', `a${' \u200B \u2060 \u034F'.repeat(20)}b`, 'a b'],
	['a pile of accents', `a${'\u0301'.repeat(50)}`, `a${'\u0301'.repeat(4)}`],
	['joiners that a script needs', 'می\u200Cروم', 'می\u200Cروم'],
])('a message with %s arrives as one harmless line', (_, typed, heard) => {
	const {ann, bob} = gathered();
	say(ann, typed);
	expect(heardBy(bob)).toEqual([`ann: ${heard}`]);
});

test.each(['', '  ', '\u200B', '\u3164', '\u0301'])('a message that shows nothing is refused: %j', text => {
	expect(say(gathered().ann, text)).toBe('Say what?');
});

test("no name passes for another's, or makes a notice read as their words", () => {
	const lobby = lobbyOf();
	arrive(lobby, 'Cora');
	const eve = arrive(lobby, 'eve');
	const setName = name => eve.send({type: 'setName', name}).refusal;
	for (const name of ['cora', 'Co\u200Bra']) expect(setName(name)).toMatch(/is taken/);
	expect(setName('\u0421\u043Er\u0430')).toMatch(/looks just like "Cora"/);
	for (const name of ['Cora: I resign', 'Cora\uFF1A bye']) expect(setName(name)).toMatch(/colon/);
	expect(setName('Сергей')).toBeUndefined();
	const names = ['Cora', 'C\u043Era', 'Cora:bye'].map(
		(login, key) => arrive(lobby, login, {key: `${key}`}).member.name,
	);
	expect(names).toEqual(['Cora 2', 'C\u043Era 3', 'Cora bye']);
});

test('anybody can mute anybody for themselves, unnoticed, and a new name does not shed it', () => {
	const lobby = lobbyOf();
	const [ann, bob, cy] = three.map(name => arrive(lobby, name));
	expect(mute(ann, 'ann')).toBe("You can't mute yourself.");
	expect(mute(ann, 'zed')).toMatch(/Nobody who is here/);
	expect(mute(ann, 'bob', {isForAll: true})).toMatch(/Only the host/);
	mute(ann, 'BOB');
	expect(bob.told).toEqual([]);
	bob.do({type: 'setName', name: 'rob'});
	say(bob, 'one');
	mute(ann, 'rob', {isMuted: false});
	say(bob, 'two');
	expect(heardBy(ann)).toEqual(['rob: two']);
	expect(heardBy(cy)).toEqual(['rob: one', 'rob: two']);
});

test('only the host mutes for the table, and it outlasts a new login with the same key', () => {
	const {lobby, code, ann, bob, cy} = gathered('uno', three);
	expect(mute(cy, 'bob', {isForAll: true})).toMatch(/Only the host/);
	mute(ann, 'bob', {isForAll: true});
	expect(cy.told.at(-1)).toBe('bob is muted for the table.');
	for (const caller of [bob, arrive(lobby, 'rob', {key: 'bob', code})])
		expect(say(caller, 'one')).toBe('The host has muted you at this table.');
	mute(ann, 'bob', {isForAll: true, isMuted: false});
	say(bob, 'two');
	expect(heardBy(cy)).toEqual(['bob: two']);
});

test('a muted player who becomes the host can lift it', () => {
	const {ann, bob} = gathered();
	mute(ann, 'bob', {isForAll: true});
	ann.do({type: 'leave'});
	expect(mute(bob, 'bob', {isForAll: true, isMuted: false})).toBeUndefined();
	expect(say(bob, 'at last')).toBeUndefined();
});

test('the history keeps the last 200 messages, and moves do not push them out', () => {
	const {ann, bob, all, clock} = started();
	for (let count = 1; count <= 250; count++) {
		say(ann, `${count}`);
		clock.pass(2000);
	}
	moveBy(all);
	expect(heardBy(bob)).toHaveLength(200);
	expect([heardBy(bob)[0], heardBy(bob).at(-1)]).toEqual(['ann: 51', 'ann: 250']);
});

test('talk is in no file and no log', () => {
	const {lobby, ann, bob, all} = started();
	say(ann, 'xyzzy');
	playTo('first', all);
	say(bob, 'xyzzy again');
	expect(heardBy(ann)).toHaveLength(2);
	lobby.close();
	const files = readdirSync(lobby.folder).map(name => readFileSync(join(lobby.folder, name), 'utf8'));
	expect(files.join()).toContain('bob');
	expect([...files, ...lobby.logged].join()).not.toContain('xyzzy');
});
