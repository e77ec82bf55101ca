import {join} from 'node:path';
import {expect, test} from 'vitest';
import {Bans} from '../../source/ssh/admin/bans.js';
import {ProgressFile} from '../../source/storage/settings/progress-file.js';
import {VisitorSettings} from '../../source/storage/settings/visitor-settings.js';
import {run} from '../support/command.js';
import {homeIn} from '../support/home.js';
import {arrive, lobbyOf} from '../support/lobby.js';
import {fakeClock, moveBy} from '../support/party.js';
import {releaseIn} from './release-home.js';

const {recorded, copyOfHome} = releaseIn('format-3');
const {fingerprints} = recorded('people');

const clockAt = iso => ({...fakeClock(), date: () => Date.parse(iso)});

test.each(['games', 'stats'])("%s --json says of the third release's home all that it did", command => {
	const {stdout, stderr} = run([command, '--json'], {home: copyOfHome()});
	expect(stderr).toBe('');
	expect(JSON.parse(stdout)).toMatchObject(recorded(command));
});

test("its language, its keys, and its people's animals and languages stand", () => {
	const {settings, preferences} = homeIn(copyOfHome());
	expect(settings.problem).toBeUndefined();
	expect(['name', 'language', 'keys'].map(name => preferences.get(name))).toEqual(['Zoë', 'hu', {quit: 'Q'}]);
	expect([settings.recallAvatar('Zoë'), settings.recallLanguage('Bob')]).toEqual([
		{color: 'blue', animal: 'owl'},
		'nb',
	]);
});

test('its streak goes on, and its mistake comes back', async () => {
	const home = homeIn(copyOfHome(), {clock: clockAt('2027-01-01T12:00Z')});
	expect(home.training).toMatchObject({streak: 1, mistakesDue: 1});
	expect(await home.client.send({type: 'dueMistake'})).toEqual({answer: undefined});
});

test('its game of Flip goes on where it was left', () => {
	const {stdout, stderr} = run(['resume', '--plain'], {home: copyOfHome(), input: 'quit\n'});
	expect(stderr).toBe('');
	expect(stdout).toContain("Bob's turn. Cards that fit: 2 (YELLOW 3), 3 (YELLOW 8), 4 (YELLOW flip)");
});

test("its server's slow game keeps its deadline, and its visitors their settings, their puzzles and a ban", () => {
	const home = copyOfHome();
	const lobby = lobbyOf({folder: join(home, 'tables'), clock: clockAt('2027-01-02T17:31:26.026Z')});
	const [ann, bob] = ['ann', 'bob'].map(name => arrive(lobby, name, {key: fingerprints[name]}));
	expect(lobby.logged).toEqual([]);
	expect(ann.party.table).toMatchObject({length: 1, turn: 1, deadline: 5 * 86_400_000});
	moveBy([bob], 'pass');
	expect([ann.table.log.length, ann.table.journal.problem]).toEqual([2, undefined]);

	const visitors = new VisitorSettings(join(home, 'visitors.json'));
	expect([ann, bob].map(({member}) => visitors.recall(member.id))).toEqual([{name: 'Anna'}, {language: 'nb'}]);
	expect(visitors.avatarMemoryOf(ann.member.id).recall()).toEqual({color: 'pink', animal: 'cat'});
	expect(new ProgressFile(join(home, 'progress', `${ann.member.id}.json`), false).read().runs).toHaveLength(1);
	expect(new Bans(join(home, 'bans.json')).has({fingerprint: fingerprints.cy})).toBe(true);
});
