import {execFileSync} from 'node:child_process';
import {mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {lockHome} from '../../source/ssh/lock-home.js';
import {launch, run} from '../support/command.js';
import {host, logIn, newKey, publicKeyOf, rsaKey, serve, visit, withRsaKey} from '../support/ssh.js';

const stampOf = file => [file, statSync(file).ino, statSync(file).mtimeMs];
const stampsIn = home => readdirSync(home, {recursive: true}).map(name => stampOf(join(home, name)));

test('a second server on a home is refused, and one with --no-save shares nothing with the first', async () => {
	const first = await serve([]);
	const {home} = first;
	const privateKey = newKey();
	await logIn(first, 'ann', {privateKey, answers: [/Passphrase: +(\S+)/.exec(first.stdout)[1]]});
	// A server that looked at these would complain of the one and delete the other.
	mkdirSync(join(home, 'tables'), {recursive: true});
	for (const name of ['AAAAA.json', 'uno-old.jsonl']) {
		writeFileSync(join(home, 'tables', name), '?');
		utimesSync(join(home, 'tables', name), 0, 0);
	}
	const before = stampsIn(home);

	const second = run(['serve', '--port', '0'], {home});
	expect([second.status, second.stdout]).toEqual([1, '']);
	expect(second.stderr).toMatch(new RegExp(`^parlor: Another server is using ${home}.*${first.child.pid}.*\n$`));

	const unsaved = await host({home, save: false});
	const passphrase = unsaved.access.passphrase.text;
	expect(unsaved.hostKeys.map(({kind}) => kind)).toEqual(['ED25519', 'ECDSA', 'RSA']);
	for (const secret of [passphrase, ...unsaved.hostKeys.map(key => key.fingerprint)])
		expect(first.stdout).not.toContain(secret);
	expect((await logIn(unsaved, 'ann', {privateKey, answers: [passphrase]})).prompts).toHaveLength(1);
	expect(unsaved.lines).toEqual([]);
	await unsaved.close();
	expect(stampsIn(home)).toEqual(before);
});

test('a home is let go when the server stops or fails to start, and one that takes no claim is only a warning', async () => {
	const [server, home] = [await host(), withRsaKey()];
	await expect(host({home, port: server.port})).rejects.toThrow('already in use');
	await server.close();
	expect([...readdirSync(home), ...readdirSync(server.home)].filter(name => name.endsWith('.lock'))).toEqual([]);

	const warnings = [];
	lockHome(join(home, 'ssh', 'host-key', 'below'), message => warnings.push(english(message)))();
	expect(warnings).toEqual([expect.stringContaining("Can't write in")]);
});

test('a hang-up stops a server on a terminal, and not one under nohup, which may read its keys from a pipe', async () => {
	const privateKey = newKey();
	const through = `exec bash -c 'exec nohup "$@" <(echo ${publicKeyOf(privateKey)})' bash "$@"`;
	const attached = launch(['serve', '--port', '0'], {home: withRsaKey()});
	const detached = await serve(['--authorized-keys'], {through});
	await attached.sees('stops the server');
	for (const {child} of [attached, detached]) child.kill('SIGHUP');
	expect(await attached.exited).toBe(0);
	await (await visit(detached, 'ann', {privateKey})).sees('Lobby');
});

test('the main host key is kept as it is, of whatever kind, and the others are added once', async () => {
	const home = withRsaKey();
	const file = join(home, 'ssh', 'host-key');
	writeFileSync(file, newKey());
	const before = stampOf(file);
	const first = await host({home});
	await first.close();
	expect([(await host({home})).hostKeys, stampOf(file)]).toEqual([first.hostKeys, before]);
	writeFileSync(file, rsaKey);
	expect((await host({home})).hostKeys.map(({kind}) => kind)).toEqual(['RSA', 'ECDSA']);
});

describe.each([
	['damaged', file => writeFileSync(file, Buffer.from([65, 0, 255, 10, 66]))],
	['huge', file => writeFileSync(file, 'a'.repeat(2 ** 20 + 1))],
	['a folder', file => mkdirSync(file)],
	['a pipe', file => execFileSync('mkfifo', [file])],
])('a file that is %s is named and left as it is', (_kind, spoil) => {
	function spoilt(...names) {
		const home = withRsaKey();
		const files = names.map(name => join(home, 'ssh', name));
		for (const file of files) {
			rmSync(file, {force: true});
			spoil(file);
		}
		const before = files.map(stampOf);
		return {home, files, expectUntouched: () => expect(files.map(stampOf)).toEqual(before)};
	}

	test.each(['host-key', 'passphrase', 'authorized'])('and as %s it stops a server that needs it', async name => {
		const {home, files, expectUntouched} = spoilt(name);
		await expect(host({home, authorizedKeys: name === 'authorized' ? files[0] : undefined})).rejects.toThrow(files[0]);
		expectUntouched();
	});

	test('and as any other it stops nothing', async () => {
		const {home, files, expectUntouched} = spoilt('known-keys', 'host-key-ecdsa', 'host-key-rsa', 'passphrase');
		const server = await host({home, passphrase: 'mine'});
		expect(server.lines).toEqual(files.slice(0, 3).map(file => expect.stringContaining(file)));
		await logIn(server, 'ann', {privateKey: newKey(), answers: ['mine']});
		expectUntouched();
	});
});

test('a host key that can be read but cannot sign is damaged', async () => {
	const file = join(withRsaKey(), 'ssh', 'host-key');
	const [first, ...rest] = newKey().trim().split('\n');
	const last = rest.pop();
	const bytes = Buffer.from(rest.join(''), 'base64');
	// Within the secret half of the key.
	bytes[170] ^= 1;
	writeFileSync(file, [first, bytes.toString('base64'), last].join('\n'));
	await expect(host({home: join(file, '..', '..')})).rejects.toThrow(`${file} is damaged`);
});
