import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Passphrase} from '../../source/ssh/login/passphrase.js';
import {SecretStore} from '../../source/ssh/login/secret-store.js';
import {VisitorSettings} from '../../source/storage/settings/visitor-settings.js';
import {run} from '../support/command.js';
import {homeIn} from '../support/home.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {playOn, uno} from '../support/tables.js';
import {releaseIn} from './release-home.js';

const {recorded, copyOfHome} = releaseIn('format-2');
const {passphrase, fingerprints} = recorded('people');

test.each(['games', 'stats'])("%s --json says of the second release's home all that it did", command => {
	const {stdout, stderr} = run([command, '--json'], {home: copyOfHome()});
	expect(stderr).toBe('');
	expect(JSON.parse(stdout)).toMatchObject(recorded(command));
});

test('its settings stand', () => {
	const {settings, preferences} = homeIn(copyOfHome());
	expect(['speed', 'bell', 'motion'].map(name => preferences.get(name))).toEqual(['fast', false, false]);
	expect(settings.recall(uno)).toMatchObject({
		players: [{name: 'Zoë'}, {name: 'Bob'}, {name: 'Robo', bot: 'hard'}],
		rules: {takeFour: 'challenge', target: 500},
	});
});

test('its unfinished game goes on where it was left', () => {
	const {stdout, stderr} = run(['resume', '--plain'], {home: copyOfHome(), input: 'quit\n'});
	expect(stderr).toBe('');
	expect(stdout).toContain("Bob's turn. Cards that fit: 1 (GREEN 0).");
});

test('its passphrase stands, and the keys that gave it are not asked again', () => {
	const secrets = new SecretStore(join(copyOfHome(), 'ssh'), true);
	const stored = new Passphrase(secrets.read('passphrase', Boolean), secrets, expect.unreachable);
	expect([stored.matches(passphrase), ...Object.values(fingerprints).map(key => stored.wasGivenBy(key))]).toEqual([
		true,
		true,
		true,
		true,
	]);
});

test("its server's visitors get their seats, their tally and their settings back, and can play to the end", () => {
	const home = copyOfHome();
	const lobby = lobbyOf({folder: join(home, 'tables')});
	const [ann] = Object.entries(fingerprints).map(([name, key]) => arrive(lobby, name, {key}));
	expect(lobby.logged).toEqual([]);
	expect(ann.party.table.seats.map(({name, wins, isAway}) => [name, wins, Boolean(isAway)])).toEqual([
		['bob', 0, false],
		['ann', 1, false],
		['cy', 0, false],
		['Robo', 0, false],
	]);
	expect([ann.party.isHost, ann.party.plan.clock, ann.table.log.length]).toEqual([true, 600, 1]);
	expect(new VisitorSettings(join(home, 'visitors.json')).recall(ann.member.id)).toEqual({bell: false});
	expect(playOn(ann.table).journal.problem).toBeUndefined();
});
