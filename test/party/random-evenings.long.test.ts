import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setImmediate} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {botsOffered, isOffered, namesOffered} from '../../source/client/offers.js';
import {winnersOf} from '../../source/core/standing.js';
import {Archive} from '../../source/storage/games/archive.js';
import {pick} from '../../source/utils/random.js';
import {scratch} from '../support/folders.js';
import {homeIn} from '../support/home.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {fakeClock, filesLeftIn, moveBy, positionOf} from '../support/party.js';
import {amount, stressRandom} from '../support/stress.js';
import {definitions, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';

const seeds = [...Array(amount(3, 30)).keys()];
const STEPS = 200;
const SEED = 'a secret seed';
const names = ['ann', 'bob', 'cy', 'di'];

function anyCommand({party}, random) {
	const one = (...items) => items[Math.floor(random() * items.length)];
	const name = one(...names, 'Robo', ...(party?.people ?? []).map(person => person.name));
	const {number = 0, version = 0} = party?.table ?? {};
	const at = one({number, version}, {number, version}, {number, version: version - 1});
	const unoRules = {
		handSize: one(1, 2, 2, 99),
		target: one(0, 0, 60),
		jumpIn: one(true, true, false),
		mode: one('first-out', 'first-out', 'places', 'teams'),
	};
	const rules = party?.plan.game === 'uno' ? unoRules : {size: 3};
	const whose = party?.code ? one(undefined, undefined, name) : name;
	return one(
		...['start', 'start', 'sit', 'nudge', 'takeHost', 'reportActivity', 'undo', 'redo'].map(type => ({type})),
		...['sit', 'watch', 'handOver', 'dealIn', 'dealOut'].map(type => ({type, name: whose})),
		...['addPerson', one('remove', 'addPerson')].map(type => ({type, name})),
		...['ready', 'ready', 'hurry'].map(type => ({type, at})),
		{type: one('stepOut', 'leave', 'resetTally', 'end', 'ready'), number},
		{type: 'setGame', game: one('uno', 'uno', 'tictactoe', 'chess')},
		{type: 'setRules', rules: {...party?.plan.rules, ...rules}},
		{type: 'setClock', seconds: one(0, 10, -1, 3600)},
		{type: one('askForSeat', 'giveSeat'), name, to: one(...names)},
		{type: 'addBot', level: 'easy'},
		{type: 'setKind', name, level: one('easy', undefined)},
		{type: 'rename', name, to: one(...names, 'Eve', '')},
		{type: 'moveSeat', name, step: one(1, -1, 2)},
		{type: 'setAvatar', name: whose, color: one('blue', 'mauve', undefined)},
		{type: 'setAids', name, isUnoCalled: one(true, false), handSize: one(2, 0, null)},
		{type: 'setOpenHands', hasOpenHands: one(true, false)},
		{type: 'takeOver', bot: (party && botsOffered(party)[0]) ?? name, name: whose},
		{type: 'move', seat: one(0, 1, 7), move: one('draw', 'uno', 'catch', 'deal', '1 1', ''), at},
		{type: 'dealIn', name: one(whose, ...(party ? namesOffered(party, 'dealIn') : []))},
		{type: 'dealOut', name: one(whose, ...(party ? namesOffered(party, 'dealOut') : []))},
		{type: 'playFrom', number: number - one(0, 1), length: one(-1, 1e9, Number.NaN)},
	);
}

/** Sends it, and holds a refusal to having changed nothing for anybody. */
function sendChecked(caller, command, everybody, party) {
	const state = () =>
		JSON.stringify([party?.record, party?.table?.version, everybody.map(({client}) => client.snapshot())]);
	const before = state();
	const {refusal} = caller.send(command);
	if (refusal) expect(state(), JSON.stringify(command)).toBe(before);
	return !refusal;
}

/** Sound values for the fields that an offer leaves open. */
function commandFor({isNewcomer, ...offer}, party, random) {
	const {plan, table} = party;
	const fresh = `New ${Math.floor(random() * 1e6)}`;
	const name = isNewcomer || offer.type === 'addPerson' ? fresh : offer.name;
	const at = table && {number: table.number, version: table.version};
	return {
		...plan,
		...offer,
		name,
		at,
		number: table?.number,
		to: fresh,
		step: pick([1, -1], random),
		level: 'easy',
		seconds: plan.isSlow ? plan.clock : 10,
		seat: table?.jumper,
	};
}

/** These depend on more than the party's state: on a code, a text, a position in the past, or how often they are sent. */
const OPEN_ENDED = [
	'open',
	'join',
	'spectate',
	'giveUp',
	'setName',
	'say',
	'mute',
	'nudge',
	'playFrom',
	'review',
	'tip',
];

/** Whatever a snapshot offers must be obeyed. */
function takeAnOffer(caller, random) {
	const {party} = caller.client.snapshot();
	const offers = party.offers.filter(({type}) => ![...OPEN_ENDED, 'resetTally', 'leave', 'stepOut'].includes(type));
	const command = commandFor(pick(offers, random), party, random);
	// The offer does not say to whom a seat may go.
	if (command.type === 'giveSeat') return void caller.send({...command, to: pick(party.people, random).name});
	expect(caller.send(command), JSON.stringify(command)).toEqual({});
}

/** Whoever can call, catch or jump in may do so. What is listed must be obeyed. */
function interrupt(callers, random) {
	for (const caller of callers) {
		const views = Object.entries(caller.client.snapshot().party?.table?.views ?? {});
		const [seat, view] = views.find(([, {interruptions}]) => interruptions.length > 0) ?? [];
		if (!view || random() < 0.3) continue;
		const move = pick(view.interruptions, random);
		expect(caller.send({type: 'move', seat: Number(seat), move, at: positionOf(caller)})).toEqual({});
	}
}

/** What the rules show, or a seat has seen for itself. The games' own tests cover these. */
const SHOWN = ['story', 'cues', 'feed', 'undo', 'top', 'played', 'sightings', 'hands', 'challenged', 'drawn'];

function expectNoSecrets(snapshot, party, mayHold) {
	const text = JSON.stringify(snapshot);
	const ids = party.people.flatMap(({id, key}) => [id, key ?? id]);
	expect([SEED, '"pile"', ...ids].filter(secret => text.includes(secret))).toEqual([]);
	const log = party.table?.log;
	if (!log) return;
	const own = [...log.seats.keys()].filter(
		seat => !log.seats[seat].bot && !log.seats[seat].isGone && mayHold(log.seats[seat]),
	);
	expect(Object.keys(snapshot.party.table.views).map(Number)).toEqual(own);
	const areOpen = snapshot.party.kind === 'keyboard' && snapshot.party.plan.hasOpenHands;
	const held = (areOpen ? [...log.seats.keys()] : own).flatMap(seat => log.view(seat).hand ?? []);
	const rest = JSON.stringify(snapshot, (key, value) => (SHOWN.includes(key) ? undefined : value));
	const cards = rest.match(/(RED|GREEN|BLUE|YELLOW) (\d|skip|reverse|\+2)|Wild|\+4/g) ?? [];
	expect(cards.filter(card => !held.includes(card))).toEqual([]);
}

/** The games of an evening, by their files alone. */
function gamesOf(folder, {evening}) {
	const {games, damaged} = new Archive(folder, {games: definitions, isSaving: false}).list();
	expect(damaged).toEqual([]);
	const headerOf = file => JSON.parse(readFileSync(file, 'utf8').split('\n')[0]);
	return games.filter(({file}) => headerOf(file).evening.id === evening.id);
}

const finishedIn = (folder, party) => gamesOf(folder, party).filter(({outcome}) => outcome);

function expectTally(snapshot, party, finished) {
	const winners = finished.flatMap(({outcome, players}) => winnersOf(outcome).map(seat => players[seat].id));
	const {games, draws, people} = snapshot.party;
	expect([games, draws, people.reduce((sum, {wins}) => sum + wins, 0)]).toEqual([
		finished.length,
		finished.filter(({outcome}) => winnersOf(outcome).length === 0).length,
		winners.length,
	]);
	// At one keyboard a name that is put on the list again takes its wins to a new id.
	for (const {id, wins} of party.isLocal ? [] : party.evening.people)
		expect(wins).toBe(winners.filter(winner => winner === id).length);
}

function remedyFor(party) {
	return isOffered(party, 'addBot')
		? {type: 'addBot', level: 'easy'}
		: {type: 'setRules', rules: {...party.plan.rules, handSize: 2}};
}

/** With only what is offered to one caller, and patience, there is another move or another game. */
async function expectWayOn(caller, clock) {
	const now = () => caller.client.snapshot().party;
	const mark = () => now().table && JSON.stringify(positionOf(caller));
	const before = mark();
	let rounds = 0;
	await until(() => {
		if (mark() && mark() !== before) return true;
		expect(rounds++, JSON.stringify(now())).toBeLessThan(100);
		const {table, isHost, whyNotStart} = now();
		const obeyed = command => expect(caller.send(command)).toEqual({});
		if (isOffered(now(), 'sit') && now().code) obeyed({type: 'sit'});
		else if (isOffered(now(), 'takeHost')) obeyed({type: 'takeHost'});
		else if (isOffered(now(), 'hurry')) obeyed({type: 'hurry', at: positionOf(caller)});
		else if (table && isOffered(now(), 'ready')) obeyed({type: 'ready', at: positionOf(caller)});
		else if (isHost && (!table || table.outcome)) obeyed(whyNotStart ? remedyFor(now()) : {type: 'start'});
		else if (table?.interval || !moveBy([caller])) {
			// A game whose players have all gone waits for them, until the host ends it.
			if (isHost && now().code && rounds > 50 && table.seats.every(({bot, isAway, isGone}) => bot || isAway || isGone))
				obeyed({type: 'end', number: table.number});
			else if (isHost && now().code && rounds > 50 && table.interval && !table.views[table.turn])
				obeyed({type: 'end', number: table.number});
			clock.pass(now().plan.isSlow ? 600_000 : 30_000);
		}
		return false;
	});
}

test.each(seeds)('shared evening %i is never stuck, keeps its secrets and counts its games', async seed => {
	const [random, clock, callers] = [stressRandom('shared', seed), fakeClock(), new Map()];
	const options = {clock, seed: `${SEED} ${seed}`, pace: 500};
	let [lobby, code, forgotten] = [lobbyOf(options), undefined, []];
	const bringIn = name => {
		const caller = callers.get(name) ?? arrive(lobby, name);
		callers.set(name, caller);
		if (!caller.party && (!code || caller.send({type: 'join', code}).refusal))
			caller.do({type: 'open', game: seed % 2 === 0 ? 'uno' : 'tictactoe'});
		code = caller.party.code;
		return caller;
	};
	for (let step = 0; step < STEPS; step++) {
		const [name, chance] = [pick(names, random), random()];
		const caller = bringIn(name);
		const [party, everybody] = [lobby.partyOf(caller.member), [...callers.values()]];
		if (chance < 0.1) {
			takeAnOffer(caller, random);
		} else if (chance < 0.5) {
			const command = anyCommand(caller.client.snapshot(), random);
			if (sendChecked(caller, command, everybody, party) && command.type === 'resetTally')
				forgotten = finishedIn(lobby.folder, party).map(({id}) => id);
		} else if (chance < 0.8) {
			for (let count = 0; count < 4; count++) {
				if (!caller.party.table?.interval) moveBy(everybody, undefined, random);
				interrupt(everybody, random);
			}
		} else if (chance < 0.88) {
			clock.pass(pick([500, 20_000, 61_000, 121_000], random));
		} else if (chance < 0.94) {
			caller.drop();
			callers.delete(name);
		} else if (chance < 0.97) {
			expect(lobby.logged.filter(line => /failed|passed over|Can't/.test(line))).toEqual([]);
			const folder = random() < 0.5 ? filesLeftIn(lobby.folder) : lobby.folder;
			lobby.close();
			callers.clear();
			lobby = lobbyOf({...options, folder});
		} else if (!party.isBarred(caller.member)) {
			await expectWayOn(caller, clock);
		}
		await setImmediate();
		const present = [...callers.values()].filter(each => each.party);
		for (const [index, {client, member}] of present.entries()) {
			const theirs = lobby.partyOf(member);
			expectNoSecrets(client.snapshot(), theirs, ({id}) => id === member.id);
			if (index === 0 && step % 5 === 4)
				expectTally(
					client.snapshot(),
					theirs,
					finishedIn(lobby.folder, theirs).filter(({id}) => !forgotten.includes(id)),
				);
		}
	}
	expect(lobby.logged.filter(line => /failed|passed over|Can't/.test(line))).toEqual([]);
});

test.each(seeds)('evening %i at one keyboard does the same', async seed => {
	const [random, clock, errors] = [stressRandom('local', seed), fakeClock(), []];
	const options = {clock, seed: `${SEED} ${seed}`, pace: 500, onError: error => errors.push(error)};
	let [folder, forgotten] = [scratch(), []];
	let home = homeIn(folder, options);
	for (let step = 0; step < STEPS; step++) {
		if (!home.party) home.setUp(seed % 2 === 0 ? uno : ticTacToe);
		const [{party, client}, chance] = [home, random()];
		if (chance < 0.1) {
			takeAnOffer(home, random);
		} else if (chance < 0.55) {
			const command = anyCommand(client.snapshot(), random);
			if (sendChecked(home, command, [home], party) && command.type === 'resetTally')
				forgotten = finishedIn(join(folder, 'games'), party).map(({id}) => id);
		} else if (chance < 0.8) {
			for (let count = 0; count < 4; count++) {
				moveBy([home], undefined, random);
				interrupt([home], random);
			}
		} else if (chance < 0.88) {
			clock.pass(3000);
		} else if (chance < 0.93) {
			const ids = gamesOf(join(folder, 'games'), party)
				.filter(({outcome}) => !outcome || forgotten.length === 0)
				.sort((one, other) => one.setup.number - other.setup.number)
				.map(({id}) => id);
			if (random() < 0.5) folder = filesLeftIn(folder);
			home.leave();
			home = homeIn(folder, options);
			if (ids.length > 0 && random() < 0.7) home.resume(pick(ids, random));
		} else {
			await expectWayOn(home, clock);
		}
		await setImmediate();
		if (!home.party) continue;
		expectNoSecrets(home.client.snapshot(), home.party, () => true);
		if (step % 5 === 4)
			expectTally(
				home.client.snapshot(),
				home.party,
				finishedIn(join(folder, 'games'), home.party).filter(({id}) => !forgotten.includes(id)),
			);
	}
	expect(errors).toEqual([]);
});
