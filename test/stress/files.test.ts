import {cpSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import JSON5 from 'json5';
import {afterAll, expect, test, vi} from 'vitest';
import {explainError, SaveError} from '../../source/core/errors.js';
import {games} from '../../source/games/index.js';
import {english} from '../../source/messages/translate.js';
import {startHosting} from '../../source/ssh/hosting.js';
import {parseJson} from '../../source/storage/json.js';
import {range} from '../../source/utils/lists.js';
import {pick} from '../../source/utils/random.js';
import {inSlices} from '../../source/utils/slices.js';
import {comeBack, people, releaseHome} from '../storage/release-home.js';
import {run, start} from '../support/command.js';
import {homeIn} from '../support/home.js';
import {arrive} from '../support/lobby.js';
import {garbled, mutated} from '../support/mutations.js';
import {newKey, publicKeyOf, withRsaKey} from '../support/ssh.js';
import {amount, isStress, report, stressRandom} from '../support/stress.js';
import {ticTacToe} from '../support/tables.js';
import {until} from '../support/until.js';

const MUTATIONS = amount(1, 100);
const BUILT_EVERY = 12;
const SAMPLES = 'test/saved-games';

const counts = {mutations: 0, named: 0, throughTheCommand: 0};
afterAll(() => report('files', counts));

const samplesOf = format =>
	readdirSync(join(SAMPLES, format))
		.filter(name => name.endsWith('.jsonl'))
		.map(name => join(SAMPLES, format, name));

/** Opens all that one keyboard keeps, and returns what was said. */
async function openAtKeyboard(folder) {
	const home = homeIn(folder);
	const said = [
		...home.archive.list().damaged.map(({problem}) => problem),
		...(await inSlices(home.records())).problems,
	];
	try {
		said.push(home.archive.read('game').notice);
	} catch (error) {
		if (!(error instanceof SaveError)) throw error;
		said.push(explainError(error));
	}
	home.setUp(ticTacToe);
	said.push(...home.client.snapshot().feed.map(({message}) => message));
	home.leave();
	return said.map(message => (message ? english(message) : '')).join('\n');
}

/** Starts a server, has everybody come back to their tables, and returns its log or why it did not start. */
async function openAsServer(home, authorizedKeys) {
	const said = [];
	const log = line => said.push(line);
	const door = {host: '127.0.0.1', port: 0, open: false, authorizedKeys, maxConnections: 1, maxPerAddress: 9};
	const hosting = await startHosting(
		{...door, games, home, save: true, pace: 3_600_000, t: english},
		{log, warn: message => log(english(message))},
	).catch(error => {
		expect(error.message, error.stack).toContain(home);
		log(error.message);
	});
	if (hosting) {
		for (const name of Object.keys(people.fingerprints)) comeBack(hosting.lobby, name);
		arrive(hosting.lobby, 'ann');
		await hosting.close();
	}
	return said.join('\n');
}

async function builtOutput(home, isServers, authorizedKeys) {
	if (!isServers) {
		const commands = [['games'], ['stats'], ['replay', 'game'], ['tictactoe', '--no-save']];
		return commands.map(args => run(args, {home, input: 'quit\n'}).stderr).join('');
	}
	const flags = authorizedKeys ? ['--authorized-keys', authorizedKeys] : [];
	const server = start(['serve', '--host', '127.0.0.1', '--port', '0', ...flags], {home});
	await until(() => server.child.exitCode !== null || server.stdout.includes('stops the server'));
	server.child.kill('SIGTERM');
	await server.exited;
	return server.stdout + server.stderr;
}

/** A home with a sound file of every kind. */
async function fullHome(isServers) {
	const home = releaseHome();
	cpSync(join(SAMPLES, 'format-2/home'), home, {recursive: true});
	cpSync(join(SAMPLES, 'format-2/tictactoe-draw.jsonl'), join(home, 'games/game.jsonl'));
	const evening = join(home, 'evening.json');
	writeFileSync(evening, JSON.stringify({...JSON.parse(readFileSync(evening, 'utf8')), played: Date.now()}));
	const visitors = [{id: 'ann', preferences: {name: 'Ann', colors: 16, bell: false, background: 'light'}}];
	writeFileSync(join(home, 'visitors.json'), JSON.stringify({visitors}));
	writeFileSync(
		join(home, 'friends.pub'),
		`# friends\n${publicKeyOf(newKey())} ann\nrestrict ${publicKeyOf(newKey())}\n`,
	);
	// A game gets into the cache only once its file has settled.
	const later = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 10_000);
	await (isServers ? openAsServer(withRsaKey(home)) : openAtKeyboard(home)).finally(() => later.mockRestore());
	return home;
}

const kinds = [
	['games/game.jsonl', 'format-1'],
	['games/game.jsonl', 'format-2'],
	...['settings.json', 'evening.json', 'records-cache.json', 'visitors.json', 'friends.pub'].map(name => [name, '']),
	...['RBTTN.json', 'uno-skbmfaaa.jsonl', 'CMPFE.json', 'uno-thguexmn.jsonl'].map(name => [`tables/${name}`, '']),
	...['host-key', 'host-key-ecdsa', 'host-key-rsa', 'passphrase', 'known-keys'].map(name => [`ssh/${name}`, '']),
];

function isJson5(text) {
	try {
		return JSON5.parse(text) !== undefined;
	} catch {
		return false;
	}
}

// The suite has damage to each kind in storage/damage.test.ts and ssh/home.test.ts.
test.runIf(isStress).each(kinds)('a mutated %s %s opens, or is named and left untouched', async (name, format) => {
	const random = stressRandom(name, format);
	const isServers = /^(tables|ssh|visitors|friends)/.test(name);
	const [sound, home] = [await fullHome(isServers), releaseHome()];
	const file = join(home, name);
	const keys = name === 'friends.pub' ? file : undefined;
	for (const count of range(1, MUTATIONS)) {
		cpSync(sound, home, {recursive: true});
		const original = readFileSync(format ? pick(samplesOf(format), random) : file);
		const valuesOf = text => (name.endsWith('.jsonl') ? text.trim().split('\n') : [text.trim()]).map(parseJson);
		const isByValue = name.includes('.json') && random() < 0.4;
		const bytes = isByValue ? Buffer.from(mutated(valuesOf(`${original}`), random)) : garbled(original, random);
		writeFileSync(file, bytes);
		const said = await (isServers ? openAsServer(home, keys) : openAtKeyboard(home));
		const where = `mutation ${count}: ${said}`;
		const isNamed = said.includes(file);
		expect(said.replaceAll('\n', ''), where).not.toMatch(/\p{Cc}|undefined|is not a function|Cannot read/u);
		// A torn last line is no damage, and the cache is made anew without a word.
		const values = valuesOf(`${bytes}`.replace(/\n\s*\n/g, '\n')).slice(0, name.endsWith('.jsonl') ? -1 : undefined);
		const isBroken = name === 'settings.json' ? !isJson5(`${bytes}`) : values.includes(undefined);
		if (/(?<!cache)\.json/.test(name) && isBroken) expect(isNamed, where).toBe(true);
		if (count % BUILT_EVERY === 0) {
			expect(await builtOutput(home, isServers, keys), where).not.toMatch(/^\s+at |\w*Error\b|node:/m);
			counts.throughTheCommand++;
		}
		if (isNamed) expect(readFileSync(file).equals(bytes), where).toBe(true);
		counts.mutations++;
		counts.named += Number(isNamed);
	}
});
