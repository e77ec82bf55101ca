import {execFileSync, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import ssh2 from 'ssh2';
import {expect, onTestFinished, test, vi} from 'vitest';
import {Login} from '../../source/ssh/login/login.js';
import {inTerminal} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {bareServer, host, logIn, newKey, rsaKey, visit} from '../support/ssh.js';
import {keepLogin, openTerminal} from '../support/visitor.js';

const passphrase = 'open sesame';
const lacks = program => spawnSync(program, ['-V']).error;
const byPassword = password => ({password, tryKeyboard: false});

test('a client with only the password method gives the passphrase that way, under the same limit on guesses', async () => {
	const server = await host({passphrase});
	await (await visit(server, 'ann', byPassword(passphrase))).sees('Lobby');
	const privateKey = newKey();
	await logIn(server, 'bob', {...byPassword(passphrase), privateKey, authHandler: ['publickey', 'password']});
	for (let guess = 0; guess < 10; guess++)
		await expect(logIn(server, 'eve', guess % 2 ? byPassword('no') : {answers: ['no']})).rejects.toThrow();
	await expect(logIn(server, 'eve', byPassword(passphrase))).rejects.toThrow();
	await server.says(/wrong passphrase \(user "eve"\)[\s\S]*too many wrong passphrases/);
	await logIn(server, 'bob', {privateKey, tryKeyboard: false});
	await logIn(await bareServer(), 'cy', byPassword('anything'));
});

test('a client gets in whichever host key it knows, and whatever exchange and compression it would prefer', async () => {
	const server = await host({open: true});
	const agreed = async algorithms => {
		const client = new ssh2.Client();
		onTestFinished(() => client.destroy());
		client.connect({host: '127.0.0.1', port: server.port, username: 'ann', password: 'x', algorithms});
		const [[terms]] = await Promise.all([once(client, 'handshake'), once(client, 'ready')]);
		return terms;
	};
	for (const kind of ['ssh-ed25519', 'ecdsa-sha2-nistp256', 'rsa-sha2-512', 'rsa-sha2-256', 'ssh-rsa'])
		expect((await agreed({serverHostKey: [kind]})).serverHostKey).toBe(kind);
	for (const kex of ['ecdh-sha2-nistp256', 'diffie-hellman-group14-sha256'])
		expect((await agreed({kex: ['diffie-hellman-group-exchange-sha256', kex]})).kex).toBe(kex);
	expect((await agreed({compress: ['zlib@openssh.com', 'zlib', 'none']})).sc.compress).toBe('none');
});

test('a client that answers no ping until it opens its terminal is waited for, and is watched from then on', async () => {
	vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
	onTestFinished(() => vi.useRealTimers());
	const server = await host({open: true});
	const client = await logIn(server, 'ann');
	vi.advanceTimersByTime(59_000);
	await (await openTerminal(client)).sees('Lobby');
	vi.advanceTimersByTime(15_000);
	await server.says(/"ann" left/);
});

test.skipIf(lacks('plink'))('plink gets in with the passphrase, and has its terminal restored', async () => {
	const server = await host({passphrase});
	const trust = ['-hostkey', server.hostKeys[0].fingerprint, '-noagent', '-noshare'];
	const plink = inTerminal('plink', ['-ssh', '-C', ...trust, '-P', `${server.port}`, 'ann@127.0.0.1']);
	await plink.sees('Parlor passphrase:');
	plink.send(`${passphrase}\r`);
	await plink.sees('Press Return');
	plink.send('\r');
	await keepLogin(plink);
	await plink.sees('Lobby');
	plink.send('\x03');
	expect(await plink.exited).toBe(0);
	await plink.until(() => plink.isRestored);
});

test.skipIf(lacks('dbclient'))('dbclient signs with SHA-2, and gives the passphrase only once', async () => {
	const server = await host({passphrase});
	const home = scratch();
	writeFileSync(join(home, 'pem'), rsaKey);
	execFileSync('dropbearconvert', ['openssh', 'dropbear', join(home, 'pem'), join(home, 'key')], {stdio: 'ignore'});
	const answer = vi.spyOn(Login.prototype, 'answer');
	onTestFinished(() => answer.mockRestore());
	for (const isKnown of [false, true]) {
		const words = ['-y', '-y', '-i', join(home, 'key'), '-p', `${server.port}`, 'ann@127.0.0.1'];
		const dbclient = inTerminal('dbclient', words, {home});
		if (!isKnown) {
			await dbclient.sees('Parlor passphrase:');
			dbclient.send(`${passphrase}\r`);
			await keepLogin(dbclient);
		}
		await dbclient.sees('Lobby');
		dbclient.send('\x03');
		expect(await dbclient.exited).toBe(0);
		await dbclient.until(() => dbclient.isRestored);
	}
	const signed = answer.mock.calls.map(([request]) => request).filter(({signature}) => signature);
	expect(signed.map(({hashAlgo}) => hashAlgo)).toEqual(['sha256', 'sha256']);
});
