import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Passphrase} from '../../source/ssh/passphrase.js';
import {Vault} from '../../source/ssh/vault.js';
import {parlorIn} from '../support/app.js';
import {lobbyOf, visitorOf} from '../support/lobby.js';
import {playOn, ticTacToe, uno} from '../support/tables.js';
import {until} from '../support/until.js';
import {comeBack, people, releaseHome} from './release-home.js';

const {tables, results} = people;

function returning(...names) {
	const lobby = lobbyOf({folder: join(releaseHome(), 'tables')});
	const visitors = names.map(name => comeBack(lobby, name));
	expect(lobby.logged).toEqual([]);
	return {lobby, visitors, room: visitors[0].room};
}

test("the first release's settings give both set-ups", () => {
	const {settings} = parlorIn(releaseHome());
	expect(settings.recall(uno)).toMatchObject({
		players: [{name: 'Zoë'}, {name: 'Bob'}, {name: 'Robo', bot: 'hard'}],
		rules: {handSize: 5, takeFour: 'challenge', target: 500},
	});
	expect(settings.recall(ticTacToe)).toEqual({
		players: [{name: 'Zoë'}, {name: 'Robo', bot: 'easy'}],
		rules: {size: 5, line: 4},
	});
});

test('its passphrase stands, and the keys that gave it are not asked again', () => {
	const vault = new Vault(join(releaseHome(), 'ssh'), true);
	const passphrase = new Passphrase(vault.read('passphrase', Boolean), vault, expect.unreachable);
	expect(passphrase.matches(people.passphrase)).toBe(true);
	expect(Object.values(people.fingerprints).filter(key => !passphrase.wasGivenBy(key))).toEqual([]);
	expect(passphrase.wasGivenBy('SHA256:another')).toBe(false);
});

test('its waiting table can be started by its host', () => {
	const {room, visitors} = returning('wes');
	expect([room.code, room.presences, room.plan.clock]).toEqual([tables.waiting, ['here', 'bot'], 10]);
	room.start(visitors[0]);
	expect(playOn(room.sitting.table, log => log.length === 3).journal.problem).toBeUndefined();
});

test('its UNO table gives a key and a guest their cards, and bots play the other seats', async () => {
	const {room, visitors} = returning('gus', 'ann', 'lee');
	const {table} = room.sitting;
	expect([room.code, room.presences]).toEqual([tables.uno, ['here', 'here', 'bot', 'vacated']]);
	expect([room.host, visitors[2].room]).toEqual([visitors[1], undefined]);
	expect({
		moves: table.log.length,
		turn: table.log.standing.turn,
		hands: [0, 1].map(seat => table.log.view(seat).hand),
	}).toEqual(results.uno);

	const movers = new Set();
	table.subscribe(() => movers.add(table.log.standing.turn));
	while (movers.size < 4) {
		playOn(table, log => log.standing.turn > 1);
		await until(() => table.log.standing.turn < 2);
	}
	expect(table.journal.problem).toBeUndefined();
});

test('its rematch keeps the tally, and can be played to the end', () => {
	const {room} = returning('rae', 'sam');
	const {table} = room.sitting;
	expect([room.code, table.log.setup.tally]).toEqual([tables.rematch, {wins: [0, 1], draws: 0}]);
	expect({moves: table.log.length, turn: table.log.standing.turn}).toEqual(results.rematch);
	expect(playOn(table).journal.problem).toBeUndefined();
});

test('its finished table is still unlisted, shows its result and offers a rematch', () => {
	const {lobby, room, visitors} = returning('fay', 'tom');
	const {log} = room.sitting.table;
	expect([room.code, log.length, log.standing.winner]).toEqual([tables.finished, results.finished.moves, 0]);
	expect(lobby.tablesFor(visitorOf('stranger'))).toEqual([]);
	room.rematch(visitors[1]);
	expect(room.sitting.table.log.setup.tally).toEqual({wins: [0, 1], draws: 0});
});
