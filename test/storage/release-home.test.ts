import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Passphrase} from '../../source/ssh/login/passphrase.js';
import {SecretStore} from '../../source/ssh/login/secret-store.js';
import {homeIn} from '../support/home.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {playOn, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';
import {comeBack, people, releaseHome} from './release-home.js';

const {tables, results} = people;

const kindsOf = ({party}) => party.people.map(({bot, isAway}) => (bot ? 'bot' : isAway ? 'away' : 'here'));
const tallyOf = ({party}) => ({wins: party.table.seats.map(({wins}) => wins), draws: party.draws});

function returning(...names) {
	const lobby = lobbyOf({folder: join(releaseHome(), 'tables')});
	const visitors = names.map(name => comeBack(lobby, name));
	expect(lobby.logged).toEqual([]);
	return {lobby, visitors, first: visitors[0]};
}

test("the first release's settings give both set-ups", () => {
	const {settings} = homeIn(releaseHome());
	expect(settings.recall(uno)).toMatchObject({
		players: [{name: 'Zoë'}, {name: 'Bob'}, {name: 'Robo', bot: 'hard'}],
		rules: {handSize: 5, takeFour: 'challenge', target: 500},
	});
	expect(settings.recall(ticTacToe)).toEqual({
		players: [{name: 'Zoë'}, {name: 'Robo', bot: 'easy'}],
		rules: {size: 5, line: 4, exact: false},
	});
});

test('its passphrase stands, and the keys that gave it are not asked again', () => {
	const secrets = new SecretStore(join(releaseHome(), 'ssh'), true);
	const passphrase = new Passphrase(secrets.read('passphrase', Boolean), secrets, expect.unreachable);
	expect(passphrase.matches(people.passphrase)).toBe(true);
	expect(Object.values(people.fingerprints).filter(key => !passphrase.wasGivenBy(key))).toEqual([]);
	expect(passphrase.wasGivenBy('SHA256:another')).toBe(false);
});

test('its waiting table can be started by its host', () => {
	const {first} = returning('wes');
	expect([first.party.code, kindsOf(first), first.party.plan.clock]).toEqual([tables.waiting, ['here', 'bot'], 10]);
	first.do({type: 'start'});
	expect(playOn(first.table, log => log.length === 3).journal.problem).toBeUndefined();
});

test('its UNO table gives a key and a guest their cards, and bots play the other seats', async () => {
	const {first, visitors} = returning('gus', 'ann', 'lee');
	const {table} = first;
	expect([first.party.code, kindsOf(first)]).toEqual([tables.uno, ['here', 'here', 'bot', 'bot']]);
	expect([visitors[1].party.isHost, visitors[2].party]).toEqual([true, undefined]);
	expect({
		moves: table.log.length,
		turn: table.log.standing.turn,
		hands: [0, 1].map(seat => table.log.view(seat).hand),
	}).toEqual(results.uno);

	const movers = new Set();
	first.client.subscribe(() => movers.add(table.log.standing.turn));
	while (movers.size < 4) {
		playOn(table, log => log.standing.turn > 1);
		await until(() => table.log.standing.turn < 2);
	}
	expect(table.journal.problem).toBeUndefined();
});

test('its rematch keeps the tally, and can be played to the end', () => {
	const {first} = returning('rae', 'sam');
	const {table} = first;
	expect([first.party.code, tallyOf(first)]).toEqual([tables.rematch, {wins: [0, 1], draws: 0}]);
	expect({moves: table.log.length, turn: table.log.standing.turn}).toEqual(results.rematch);
	expect(playOn(table).journal.problem).toBeUndefined();
});

test('its finished table is still unlisted, shows its result and offers a rematch', () => {
	const {lobby, first, visitors} = returning('fay', 'tom');
	const {log} = first.table;
	expect([first.party.code, log.length, log.standing.outcome[0][0]]).toEqual([
		tables.finished,
		results.finished.moves,
		0,
	]);
	expect(arrive(lobby, 'stranger').client.snapshot().lobby.tables).toEqual([]);
	for (const visitor of visitors) visitor.do({type: 'ready'});
	expect(tallyOf(first)).toEqual({wins: [0, 1], draws: 0});
});
