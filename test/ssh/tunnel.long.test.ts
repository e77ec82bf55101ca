import {spawn} from 'node:child_process';
import {userInfo} from 'node:os';
import {describe, expect, onTestFinished, test} from 'vitest';
import {launchImpatient, run, start} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {KEY} from '../support/screen.js';
import {inLineMode, logIn, newKey, rawClient, serve, visit, withRsaKey} from '../support/ssh.js';
import {freePort, lacksSshd, startSshd} from '../support/sshd.js';
import {transcriptOf} from '../support/transcript.js';
import {until} from '../support/until.js';

const serveVia = (sshd, flags) => serve(['--via', 'relay', ...flags], {env: sshd.env});
const isClosed = async server => {
	const client = rawClient(server);
	await Promise.race([client.closed, until(() => client.received || client.socket.destroyed)]);
	return client.received === '';
};

describe.skipIf(lacksSshd || process.platform !== 'linux')('through a real sshd', () => {
	test('a game is played, outlasts a restart of sshd on the same port, and the tunnel ends with the server', async () => {
		const sshd = await startSshd();
		const server = await serveVia(sshd, ['--open']);
		expect(server.stdout).toContain(`ssh -p ${server.port} 127.0.0.1`);
		expect(server.stdout).not.toContain(`listening on 127.0.0.1:${server.port}`);
		const keys = {ann: newKey(), bob: newKey()};
		const connect = name => inLineMode(server, name, {privateKey: keys[name]});
		const play = async (far, cell) => {
			await until(
				() => /Type a cell, from a1 to c3\.\n$/.test(far.text),
				() => far.text,
			);
			far.type(cell);
			await far.hears(`marked ${cell}`);
		};

		let [ann, bob] = [await connect('ann'), await connect('bob')];
		ann.type('new ttt');
		bob.type(`join ${(await ann.hears(/the code ([A-Z]+)\./))[1]}`);
		await ann.hears('ann and bob');
		ann.type('start');
		await play(ann, 'a1');
		await play(bob, 'b1');
		await server.says(/"ann" arrived from relay with the key SHA256:/);

		await sshd.stop();
		await until(() => server.stderr.includes('The tunnel is down'));
		expect(run(['status'], server).stdout).toMatch(/Trouble: +The tunnel is down/);
		await sshd.start();
		await server.says(/the tunnel is open again/);
		[bob, ann] = [await connect('bob'), await connect('ann')];
		for (const [far, cell] of [
			[ann, 'a2'],
			[bob, 'b2'],
			[ann, 'a3'],
		])
			await play(far, cell);
		await bob.hears('ann wins!');
		expect(server.stdout).not.toContain('turned away');

		server.child.kill('SIGINT');
		await bob.hears('The server is stopping.');
		expect(await server.exited).toBe(0);
		await until(() => isClosed(server));
	});

	test("one person's wrong passphrases lock nobody else out, and guessing under many names is slowed down", async () => {
		const server = await serveVia(await startSshd(), []);
		const [, passphrase] = /Passphrase: +(\S+)/.exec(server.stdout);
		const guess = (name, password) =>
			logIn(server, name, {password, tryKeyboard: false}).then(
				() => true,
				() => false,
			);
		for (let count = 0; count < 10; count++) expect(await guess('eve', 'wrong')).toBe(false);
		expect([await guess('eve', passphrase), await guess('ann', passphrase)]).toEqual([false, true]);

		const began = performance.now();
		for (const name of ['eve 2', 'eve 3']) expect(await guess(name, 'wrong')).toBe(false);
		expect(await guess('bob', passphrase)).toBe(true);
		expect(performance.now() - began).toBeGreaterThan(3900);
	});

	test('a guest in the tunnel is not banned by the address that all share', async () => {
		const server = await serveVia(await startSshd(), ['--open', '--max-per-address', '1']);
		for (const name of ['ann', 'eve']) await (await inLineMode(server, name)).hears('lobby');
		expect(run(['admin', 'ban', 'eve'], server)).toMatchObject({
			status: 1,
			stderr: expect.stringContaining('--keys-only'),
		});
	});

	test("a port that is open only on that machine's loopback is explained, and the command with -J works", async () => {
		const sshd = await startSshd({address: '127.0.0.2'});
		const port = await freePort();
		const via = `${userInfo().username}@127.0.0.2:${sshd.port}`;
		const server = start(['serve', '--port', '0', '--open', '--via', via, '--remote-port', `${port}`], {
			home: withRsaKey(),
			env: sshd.env,
		});
		const [, command] = await server.says(/ {2}ssh (.*)\n/);
		expect(command).toBe(`-J 127.0.0.2:${sshd.port} -p ${port} localhost`);
		expect(server.stderr).toMatch(/only on that machine's loopback.*ssh -J.*GatewayPorts/);
		const friend = spawn(sshd.ssh, ['-T', '-o', 'StrictHostKeyChecking=no', ...command.split(' ')]);
		onTestFinished(() => friend.kill());
		await transcriptOf(friend.stdin, friend.stdout, friend.stderr).hears("You are in Parlor's lobby");
	});

	test.each([
		['a refused login', {isKeyListed: false}, /relay refused the login\. "ssh relay" must get in without asking/],
		['an unknown host key', {isKnown: false}, /does not know relay yet\. Run "ssh relay" once/],
		['forwarding that is off', {settings: ['AllowTcpForwarding no']}, /needs AllowTcpForwarding yes/],
		['a port that is taken', {isPortTaken: true}, /did not open port \d+\. .*another --remote-port/],
		['a machine that is down', {isDown: true}, /relay does not answer/],
		['no ssh', {hasSsh: false}, /It needs OpenSSH's ssh/],
	])(
		'%s is explained, and leaves the home free',
		async (_title, {isPortTaken, isDown, hasSsh = true, ...setup}, reason) => {
			const sshd = await startSshd(setup);
			const flags = isPortTaken ? ['--remote-port', `${sshd.port}`] : [];
			if (isDown) await sshd.stop();
			const home = withRsaKey();
			const {status, stderr} = run(['serve', '--port', '0', '--via', 'relay', ...flags], {
				home,
				env: hasSsh ? sshd.env : {PATH: scratch()},
			});
			expect([status, stderr]).toEqual([1, expect.stringMatching(reason)]);
			expect(run(['status'], {home}).stdout).toBe(`No server is running for ${home}.\n`);
		},
	);

	test('the menu leads there: a mistake is explained, and the invitation works and is copied with one key', async () => {
		const sshd = await startSshd();
		const ann = launchImpatient(['host', '--port', '0', '--open'], {home: withRsaKey(), env: sshd.env});
		await ann.choose('Elsewhere');
		await ann.choose('Through a machine');
		await ann.sees('Which machine?');
		ann.send(`127.0.0.1:${await freePort()}`, KEY.enter);
		await ann.sees('does not answer');
		await ann.choose('Back');
		await ann.sees('Which machine?');
		ann.send(KEY.backspace.repeat(5), `${sshd.port}`, KEY.enter);
		const [command, port, code] = /ssh -t -p (\d+) 127.0.0.1 ([A-Z]+)/.exec(await ann.sees('From anywhere'));
		ann.send('c');
		await ann.sees('Sent to your clipboard');
		const copied = Buffer.from(ann.raw.split(']52;c;')[1].split('\x07')[0], 'base64').toString();
		expect(copied.split('\n')).toContain(command);
		await (await visit({port: Number(port)}, 'bob', {code})).sees(`Table ${code}`);
		ann.send('\x03');
		expect(await ann.exited).toBe(0);
		await until(() => isClosed({port: Number(port)}));
	});
});
