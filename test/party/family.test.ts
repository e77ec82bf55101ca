import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {isOffered, namesOffered} from '../../source/client/offers.js';
import {avatarAt} from '../../source/core/avatar.js';
import {unoPresets} from '../../source/games/uno/model/rules.js';
import {replayMoment} from '../../source/table/moment.js';
import {parsePlayers} from '../../source/table/setup.js';
import {seededRandom} from '../../source/utils/random.js';
import {atOnce} from '../../source/utils/slices.js';
import {scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {converse} from '../support/lines.js';
import {arrive} from '../support/lobby.js';
import {gathered} from '../support/party.js';
import {anyMove, playOn, ticTacToe, uno} from '../support/tables.js';
import {textsOf} from '../support/words.js';

const official = {...unoPresets.official, target: 0};
const partyOf = home => home.client.snapshot().party;
const byName = (home, field) => Object.fromEntries(partyOf(home).people.map(person => [person.name, person[field]]));
const savedId = folder =>
	readdirSync(join(folder, 'games'))
		.find(name => name.endsWith('.jsonl'))
		.slice(0, -6);
const moveOnce = ({table}) => playOn(table, log => log.length > 0);

/** A keyboard's party between games. */
function family(names = ['Ann', 'Bob', 'Cy'], rules = official, folder = scratch()) {
	const home = homeIn(folder);
	home.start(uno, {players: parsePlayers(names), rules});
	home.do({type: 'end', number: 0});
	return Object.assign(home, {folder});
}

describe('avatars', () => {
	test('all differ while any is free, and the seats wear them', () => {
		const home = family(['A', 'bot', 'B', 'C', 'bot', 'D', 'E']);
		home.do({type: 'start'});
		home.do({type: 'dealIn', name: 'F'});
		const avatars = partyOf(home).table.seats.map(({avatar}) => avatar);
		expect(avatars).toEqual(Object.values(byName(home, 'avatar')));
		expect(new Set(avatars.map(({color}) => color)).size).toBe(8);
		expect(new Set(avatars.map(({animal}) => animal)).size).toBe(8);
	});

	test('are remembered by name, chosen or not, and a bot gives its colour up', () => {
		const home = family(['Ann', 'Bob', 'bot']);
		home.do({type: 'start'});
		const {color} = byName(home, 'avatar').Robo;
		expect(namesOffered(partyOf(home), 'setAvatar')).toEqual(['Ann', 'Bob']);
		expect(home.send({type: 'setAvatar', name: 'Robo', color}).refusal).toBe("You can't speak for Robo.");
		home.do({type: 'setAvatar', name: 'Ann', color, animal: 'owl'});
		const {Ann, Bob, Robo} = byName(home, 'avatar');
		expect(Ann).toEqual({color, animal: 'owl'});
		expect(Robo.color).not.toBe(color);
		home.leave();
		const later = family(['Cy', 'BOB', 'Ann'], official, home.folder);
		expect(byName(later, 'avatar')).toMatchObject({Ann, BOB: Bob});
		expect(later.avatarOf('ann')).toEqual(Ann);
	});

	test("the owner's is changed at the main menu, and follows a new name", () => {
		const folder = scratch();
		const home = homeIn(folder);
		home.do({type: 'setAvatar', color: 'pink', animal: 'pig'});
		home.do({type: 'setName', name: 'Zed'});
		expect(homeIn(folder).client.snapshot().avatar).toEqual({color: 'pink', animal: 'pig'});
	});

	test('a replay has them, and an old game has one for each seat', () => {
		const home = family();
		home.do({type: 'start'});
		moveOnce(home);
		const avatarsIn = reference => replayMoment(home.archive.read(reference).log, 0).seats.map(({avatar}) => avatar);
		expect(avatarsIn(savedId(home.folder))).toEqual(Object.values(byName(home, 'avatar')));
		expect(avatarsIn('test/saved-games/format-1/tictactoe-draw.jsonl')).toEqual([avatarAt(0), avatarAt(1)]);
	});

	test('on a server each changes only their own, and a guest gets theirs back with the seat', () => {
		const {lobby, code, ann} = gathered('uno');
		const guest = arrive(lobby, 'cy', {key: null});
		guest.do({type: 'setAvatar', color: 'teal', animal: 'frog'});
		const frog = {color: 'teal', animal: 'frog'};
		expect(guest.client.snapshot().lobby.people[0].avatar).toEqual(frog);
		guest.do({type: 'join', code});
		expect(ann.send({type: 'setAvatar', name: 'cy', color: 'red'}).refusal).toBe("You can't speak for cy.");
		guest.drop();
		const back = arrive(lobby, 'other', {key: null, code: guest.member.seatCode});
		expect([back.client.snapshot().avatar, byName(ann, 'avatar').cy]).toEqual([frog, frog]);
		expect(Object.values(byName(ann, 'number'))).toEqual([undefined, undefined, undefined]);
	});

	test('a damaged one is named, and costs no other', () => {
		const folder = scratch();
		const Bob = {color: 'red', animal: 'cat'};
		writeFileSync(
			join(folder, 'settings.json'),
			JSON.stringify({avatars: {Ann: {color: 7}, Bob: {color: ' Red', animal: 'CAT'}}, remarks: 'off'}),
		);
		const home = homeIn(folder);
		expect(textsOf(home.client.snapshot().feed).join()).toContain('avatars.Ann');
		expect([home.avatarOf('Bob'), home.preferences.get('remarks')]).toEqual([Bob, false]);
	});
});

describe('numbers and order', () => {
	test('numbers stay as the order rotates, and follow it when it is changed by hand', () => {
		const home = family();
		home.do({type: 'start'});
		expect(home.send({type: 'moveSeat', name: 'Ann', step: 1}).refusal).toMatch(/has begun/);
		playOn(home.table);
		expect(Object.entries(byName(home, 'number'))).toEqual([
			['Bob', 2],
			['Cy', 3],
			['Ann', 1],
		]);
		home.do({type: 'moveSeat', name: 'Ann', step: -1});
		expect(Object.entries(byName(home, 'number'))).toEqual([
			['Bob', 1],
			['Ann', 2],
			['Cy', 3],
		]);
		home.do({type: 'moveSeat', name: 'Cy', step: 1});
		home.do({type: 'addBot', level: 'easy'});
		home.do({type: 'start'});
		expect(partyOf(home).table.seats.map(({name, number}) => [name, number])).toEqual([
			['Cy', 1],
			['Bob', 2],
			['Ann', 3],
			['Robo', undefined],
		]);
		expect(partyOf(home).games).toBe(1);
	});

	test('with more people than keys, whoever is seated has one', () => {
		const home = family([...'ABCDEFGHIJ']);
		for (const name of 'KL') home.do({type: 'addPerson', name});
		home.do({type: 'setGame', game: ticTacToe.id});
		for (let game = 0; game < 14; game++) {
			home.do({type: 'start'});
			const [one, other] = partyOf(home).table.seats.map(({number}) => number);
			expect(one && other && one !== other).toBe(true);
			playOn(home.table);
			expect(partyOf(home).people.filter(({place, number}) => place === 'seated' && !number)).toEqual([]);
		}
	});

	test('partners are named only for teams that can play', () => {
		const home = family(['A', 'B', 'C', 'D'], {...official, mode: 'teams'});
		expect(byName(home, 'partner')).toEqual({A: 'C', B: 'D', C: 'A', D: 'B'});
		for (const name of 'CD') home.do({type: 'remove', name});
		expect(Object.values(byName(home, 'partner'))).toEqual([undefined, undefined]);
	});
});

test('line mode has a word for each of these', async () => {
	const home = family(['Ann Lee', 'Bob']);
	const {type} = converse(home);
	expect(await type('avatar Ann Lee blue owl')).toContain('Ann Lee is the blue owl.');
	expect((await type('avatar Bob mauve'))[0]).toMatch(/^Choose a colour, an animal or both/);
	expect(await type('move Bob up')).toEqual(['Next is UNO, official rules, one round: Bob and Ann Lee.']);
	expect(await type('order')).toEqual(['Seat 1: Bob.', 'Seat 2: Ann Lee.']);
	expect(await type('aid Bob uno on')).toEqual(['UNO is called for Bob.']);
	expect(await type('aid Bob cards 2')).toEqual(['UNO is called for Bob. Bob starts with at most 2 cards.']);
	await type('aid Bob uno off');
	await type('aid Bob cards off');
	expect(await type('aids')).toEqual([
		'Bob plays without aids.',
		'Ann Lee plays without aids.',
		'The hands are not open.',
	]);
	expect(await type('curtain off')).toEqual(["The full screen's curtain is off."]);
	expect((await type('start')).join()).not.toContain(' holds ');
	expect(await type('open hands on')).toContain('The hands are open.');
	expect((await type('look')).filter(line => /^(Bob|Ann Lee) holds [A-Z+]/.test(line))).toHaveLength(1);
});

describe('aids', () => {
	test('are offered only where they are of use', () => {
		const home = family(['Ann', 'bot'], unoPresets.simple);
		expect(namesOffered(partyOf(home), 'setAids')).toEqual(['Ann']);
		expect(home.send({type: 'setAids', name: 'Ann', isUnoCalled: true}).refusal).toMatch(/nobody has to call/);
		for (const handSize of [0, 16, 1.5])
			expect(home.send({type: 'setAids', name: 'Ann', handSize}).refusal).toMatch(/1 to 15/);
		home.do({type: 'setGame', game: ticTacToe.id});
		for (const party of [partyOf(home), gathered('uno').ann.party]) {
			expect([isOffered(party, 'setAids'), isOffered(party, 'setOpenHands')]).toEqual([false, false]);
		}
	});

	test('a child starts every round with fewer cards and is never on one card uncalled, also after a resume', () => {
		const home = family(['Ann', 'Bob', 'Cy'], {...unoPresets.party, jumpIn: true, target: 750});
		home.do({type: 'setAids', name: 'Ann', isUnoCalled: true});
		home.do({type: 'setAids', name: 'Ann', handSize: 3});
		home.do({type: 'setAids', name: 'Bob', handSize: 9});
		home.do({type: 'start'});
		moveOnce(home);
		home.leave();
		const later = homeIn(home.folder, {isSaving: false});
		later.resume(savedId(home.folder));
		const {table} = later;
		const {log} = table;
		const ways = new Set();
		const random = seededRandom('aided');
		while (!log.standing.outcome) {
			const {turn} = log.standing;
			const [jump] = log.view(0).interruptions.filter(move => move !== 'catch');
			table.move(jump ? 0 : turn, jump ?? anyMove(log.view(turn).moves, random), table.version);
			const {handSizes, calls, phase} = log.view(undefined);
			const kinds = log.tell(log.length).map(({cue}) => cue.kind);
			if (kinds.includes('deal')) expect(handSizes).toEqual([3, 7, 7]);
			if (handSizes[0] === 1 && !('hands' in phase)) expect(calls).toContain(0);
			if (log.moveAt(log.length).events.some(({type}) => type === 'calledFor'))
				for (const kind of kinds) ways.add(kind);
		}
		expect([...ways]).toEqual(expect.arrayContaining(['play', 'swap', 'uno']));
		expect(byName(later, 'aids').Ann).toEqual({isUnoCalled: true, handSize: 3});
	});

	test('a child is not asked for the call that is made for them, and the others are', () => {
		const home = family(['Ann', 'Bob'], {...unoPresets.official, handSize: 2, opening: 'number'});
		home.do({type: 'setAids', name: 'Ann', isUnoCalled: true});
		home.do({type: 'start'});
		const asked = new Set();
		const allowed = new Set();
		playOn(home.table, log => {
			const {turn} = log.standing;
			if (partyOf(home).table.views[turn]?.moves.includes('uno')) asked.add(log.names[turn]);
			if (log.view(turn).moves.includes('uno')) allowed.add(log.names[turn]);
			return allowed.size === 2;
		});
		expect([[...asked], [...allowed].sort()]).toEqual([['Bob'], ['Ann', 'Bob']]);
	});

	test('open hands show every seat, survive a resume, and mark the game for good', () => {
		const home = family(['Ann', 'Bob']);
		home.do({type: 'start'});
		moveOnce(home);
		expect(partyOf(home).table.openViews).toBeUndefined();
		home.do({type: 'setOpenHands', hasOpenHands: true});
		home.do({type: 'setCurtain', hasCurtain: false});
		home.resume(savedId(home.folder));
		expect(partyOf(home).plan).toMatchObject({hasOpenHands: true, hasCurtain: false});
		expect(partyOf(home).table.openViews).toEqual({0: home.table.log.view(0), 1: home.table.log.view(1)});
		home.do({type: 'setOpenHands', hasOpenHands: false});
		home.resume(savedId(home.folder));
		playOn(home.table);
		expect(atOnce(home.records()).rankings[0].rows[0]).toMatchObject({wonAided: 1, wonWithAids: 1, form: ['aided']});
	});

	test('an aid that makes no difference marks nothing', () => {
		const home = family(['Ann', 'Bob']);
		home.do({type: 'setAids', name: 'Ann', handSize: 7});
		home.do({type: 'start'});
		playOn(home.table);
		expect(atOnce(home.records()).rankings[0].rows[0]).toMatchObject({won: 1, wonWithAids: 0});
	});

	test('are remembered with the set-up, which a command line overrules', () => {
		const home = family(['Ann', 'Bob']);
		home.do({type: 'setAids', name: 'Ann', handSize: 4});
		home.do({type: 'setOpenHands', hasOpenHands: true});
		home.do({type: 'start'});
		const later = homeIn(home.folder, {isSaving: false});
		later.setUp(uno);
		expect([byName(later, 'aids').Ann.handSize, partyOf(later).plan.hasOpenHands]).toEqual([4, true]);
		later.start(uno, {players: parsePlayers(['Ann', 'Bob']), rules: {}});
		expect([later.table.log.view(0).handSizes, later.table.log.isAided]).toEqual([[6, 6], false]);
	});

	test('a damaged one in a saved game is refused with its field', () => {
		const home = family(['Ann', 'Bob']);
		home.do({type: 'setAids', name: 'Ann', handSize: 4});
		home.do({type: 'start'});
		moveOnce(home);
		home.leave();
		const file = join(home.folder, 'games', `${savedId(home.folder)}.jsonl`);
		writeFileSync(file, readFileSync(file, 'utf8').replace('"handSize":4', '"handSize":0'));
		expect(() => home.resume(file)).toThrow(/players\.0\.aids\.handSize/);
	});
});
