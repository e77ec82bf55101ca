import {rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {verbatim} from '../../source/messages/message.js';
import {english} from '../../source/messages/translate.js';
import {RefusalLog} from '../../source/ssh/login/refusal-log.js';
import {pacedOutput} from '../../source/ssh/visit/paced-output.js';
import {scratch} from '../support/folders.js';
import {bareServer, host, logIn, newKey, publicKeyOf, rawClient, visit} from '../support/ssh.js';
import {openBareTerminal} from '../support/visitor.js';

const failing = login => server => expect(logIn(server, 'ann', login)).rejects.toThrow();
const once = ask => async server => {
	const client = await logIn(server, 'ann');
	await new Promise(done => ask(client, done));
	client.end();
};

describe('the log says why somebody did not get in', () => {
	test.each([
		['the server is full', {maxConnections: 0}, rawClient],
		['too many connections from its address', {maxPerAddress: 0}, rawClient],
		['it does not speak SSH', {}, server => rawClient(server).socket.write('GET / HTTP/1.1\r\n\r\n')],
		['it hung up without a word', {}, server => rawClient(server).socket.end()],
		['no common algorithm for key exchange', {}, failing({algorithms: {kex: ['diffie-hellman-group1-sha1']}})],
		['no common algorithm for host key', {}, failing({algorithms: {serverHostKey: ['ssh-dss']}})],
		['no common algorithm for cipher', {}, failing({algorithms: {cipher: ['aes128-cbc']}})],
		['it hung up before logging in', {}, failing({hostVerifier: () => false})],
		['no passphrase given', {open: false}, failing({tryKeyboard: false})],
		['it logged in but opened no terminal', {}, once((_client, done) => done())],
		['it asked for file transfer', {}, once((client, done) => client.sftp(done))],
		['it was told: .*no commands', {}, once((client, done) => client.exec('ls', done))],
		['it was told: [^"]*code[^"]*$', {}, once((client, done) => client.exec('AAAAA', {pty: true}, done))],
	])('%s', async (cause, options, attempt) => {
		const server = await host({open: true, ...options});
		await attempt(server);
		await server.says(new RegExp(`^turned away 127.0.0.1: ${cause}`));
		expect(server.lines).toHaveLength(1);
	});

	test('but not so often that one address hides another, or many fill the disk', () => {
		vi.useFakeTimers();
		onTestFinished(() => vi.useRealTimers());
		const lines = [];
		const refusals = new RefusalLog(message => lines.push(english(message)));
		for (let count = 0; count < 100; count++) refusals.add('192.0.2.1', verbatim(`cause ${count}`));
		for (let count = 0; count < 100; count++) refusals.add('192.0.2.2', verbatim('the same'));
		expect(lines.slice(9)).toEqual(['turned away 192.0.2.1: cause 9', 'turned away 192.0.2.2: the same']);
		for (let count = 0; count < 100; count++) refusals.add(`198.51.100.${count}`, verbatim('the same'));
		vi.advanceTimersByTime(60_000);
		refusals.add('192.0.2.2', verbatim('the same'));
		expect(lines.slice(60)).toEqual(['turned away 240 more connections in the last minute', lines[10]]);
	});
});

test('the file of authorized keys is read again when it changes, and admits nobody while it is gone', async () => {
	const [ann, bob] = [newKey(), newKey()];
	const file = join(scratch(), 'keys');
	writeFileSync(file, publicKeyOf(ann));
	const server = await host({authorizedKeys: file});
	await expect(logIn(server, 'b\nob', {privateKey: bob})).rejects.toThrow();
	await server.says(/key not listed, SHA256:\S+ \(user "b\?ob"\)/);

	writeFileSync(file, `pty ${publicKeyOf(bob)}\nssh-ed25519-cert-v01@openssh.com AAAA\n`);
	await logIn(server, 'bob', {privateKey: bob});
	await failing({privateKey: ann})(server);
	await server.says(/line 2 admits nobody: it is a certificate/);

	rmSync(file);
	await failing({privateKey: bob})(server);
	await server.says(/Can't read .*keys, so it admits nobody/);
	writeFileSync(file, publicKeyOf(ann));
	await logIn(server, 'ann', {privateKey: ann});
});

describe('a connection is cleared away', () => {
	const broken = () => {
		throw new Error('broken');
	};

	test('when a client that wanted compression is dropped', async () => {
		const server = await host({open: true});
		const screen = await visit(server, 'ann', {algorithms: {compress: ['zlib@openssh.com', 'none']}});
		await screen.sees('Lobby');
		screen.client._sock.resetAndDestroy();
		await server.says(/"ann" left/);
		expect(server.lines).toHaveLength(2);
	});

	test.each(['start', 'resize', 'stop'])('when its program throws in %s', async step => {
		const program = {start: () => {}, resize: () => {}, stop: () => '', [step]: broken};
		const stop = vi.spyOn(program, 'stop');
		const createProgram = ({input, end}) => input.on('data', () => end(undefined, 1)) && program;
		const server = await bareServer({createProgram});
		const screen = await openBareTerminal(await logIn(server, 'ann'));
		if (step === 'resize') screen.channel.setWindow(30, 100);
		if (step === 'stop') screen.send('q');
		expect([await screen.closed, stop.mock.calls.length]).toEqual([1, 1]);
		expect(server.lines).toEqual(['a connection failed: broken']);
	});

	test('when a write to its channel throws', async () => {
		const socket = {destroy: vi.fn()};
		await new Promise(done => pacedOutput({writable: true, write: broken}, socket).end('bye', done));
		expect(socket.destroy).toHaveBeenCalled();
	});
});
