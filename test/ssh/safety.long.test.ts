import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import ssh2 from 'ssh2';
import {describe, expect, test} from 'vitest';
import {games} from '../../source/games/index.js';
import {networkOf} from '../../source/party/lobby/guess-limit.js';
import {Bans} from '../../source/ssh/admin/bans.js';
import {Operator} from '../../source/ssh/admin/operator.js';
import {parseAuthorizedKeys} from '../../source/ssh/login/parse-authorized-keys.js';
import {ScreenPool} from '../../source/ssh/screens/pool.js';
import {Visit} from '../../source/ssh/visit/visit.js';
import {QUESTIONS} from '../../source/terminal/input/answers.js';
import {systemClock} from '../../source/utils/clock.js';
import {run} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {lobbyOf} from '../support/lobby.js';
import {KEY} from '../support/screen.js';
import {bareServer, logIn, newKey, publicKeyOf, rawClient, serve, visit, withRsaKey} from '../support/ssh.js';
import {until} from '../support/until.js';
import {openTable, seesPlayer} from '../support/visitor.js';

const passphrase = {env: {PARLOR_PASSPHRASE: 'open sesame'}};

/** A player in the middle of a game, and a check that nothing has disturbed them. */
async function bystander(server, login = {}) {
	const screen = await visit(server, 'calm', login);
	const code = await openTable(screen, 'Tic-tac-toe');
	const [seatCode] = /\w{4}-\w{4}-\w{4}/.exec(screen.text) ?? [];
	await screen.choose('Add a bot');
	await screen.choose('Start the game');
	await screen.sees('Enter place x');
	let {length} = screen.raw;
	/** For news that the player is meant to get. */
	const isTold = async news => {
		await screen.sees(news);
		({length} = screen.raw);
	};
	const noticedNothing = async () => {
		expect(screen.raw.slice(length)).toBe('');
		screen.send(KEY.enter);
		await screen.sees('Robo marked');
	};
	return {code, seatCode, isTold, noticedNothing};
}

describe('getting in', () => {
	test('a wrong passphrase is refused, guesses are limited, and a key that gave the right one is not asked again', async () => {
		const server = await serve([], passphrase);
		const privateKey = newKey();
		const {noticedNothing} = await bystander(server, {privateKey, answers: ['open sesame']});
		for (let guess = 0; guess < 10; guess++)
			await expect(logIn(server, 'eve', {answers: ['sesame']})).rejects.toThrow();
		await expect(logIn(server, 'eve', {answers: ['open sesame']})).rejects.toThrow();
		expect((await logIn(server, 'calm', {privateKey})).prompts).toEqual([]);
		await noticedNothing();

		server.child.kill('SIGINT');
		expect(await server.exited).toBe(0);
		const changed = await serve([], {home: server.home, env: {PARLOR_PASSPHRASE: 'another'}});
		await expect(logIn(changed, 'calm', {privateKey, answers: ['open sesame']})).rejects.toThrow();
	});

	test('only listed keys get in, and only with a good signature', async () => {
		const [listed, limited, stranger] = [newKey(), newKey(), newKey()];
		const file = join(scratch(), 'keys');
		writeFileSync(
			file,
			`# friends\r\n\r\nrestrict\t${publicKeyOf(listed)}  ann\r\nfrom="192.0.2.1" ${publicKeyOf(limited)}\r\n`,
		);
		const server = await serve(['--authorized-keys', file]);
		const {noticedNothing} = await bystander(server, {privateKey: listed});
		expect(server.stderr).toContain('line 4 admits nobody');

		class Forger extends ssh2.BaseAgent {
			getIdentities = done => done(null, [ssh2.utils.parseKey(publicKeyOf(listed))]);
			sign = (_key, data, _options, done) => done(null, ssh2.utils.parseKey(stranger).sign(data));
		}
		for (const login of [{}, {password: 'x'}, {privateKey: stranger}, {privateKey: limited}, {agent: new Forger()}]) {
			await expect(logIn(server, 'calm', login)).rejects.toThrow('authentication methods failed');
		}
		await noticedNothing();
	});

	const key = publicKeyOf(newKey());
	test.each([
		[key, true],
		[`\ufeff  ${key.replace(' ', ' \t ')} ann's "laptop`, true],
		[`no-pty,No-X11-Forwarding,restrict ${key}`, true],
		[`command="echo ${key} \\" ,restrict" ${key}`, false],
		[`restrict,expiry-time="20200101" ${key}`, false],
		[`restrict,pty,port-forwarding ${key}`, true],
		[key.replace('ssh-ed25519', 'ssh-ed25519-cert-v01@openssh.com'), false],
		[`cert-authority ${key}`, false],
		[key.slice(0, -8), false],
		['hello', false],
	])('the authorized line %j admits its key: %s', (line, isAdmitted) => {
		const {fingerprints, warnings} = parseAuthorizedKeys(Buffer.from(line));
		expect([fingerprints.size, warnings.length]).toEqual(isAdmitted ? [1, 0] : [0, 1]);
	});

	test('a port in use, or a file of keys that admits nobody, is one line and exit 1', async () => {
		const {port} = await serve();
		expect(run(['serve', '--port', `${port}`], {home: withRsaKey()})).toMatchObject({
			status: 1,
			stderr: expect.stringMatching(/^parlor: Port \d+ is already in use.*\n$/),
		});
		expect(run(['serve', '--port', '0', '--authorized-keys', '/dev/null'])).toMatchObject({
			status: 1,
			stderr: expect.stringMatching(/^parlor: .*admits nobody.*\n$/),
		});
	});

	test('connections are limited per address, and a whole /64 is one address', async () => {
		const server = await serve(['--open', '--max-per-address', '2']);
		const {noticedNothing} = await bystander(server);
		const [second, third] = [await logIn(server, 'two'), rawClient(server)];
		await third.closed;
		expect(third.received).toContain('too many connections from your address');
		second.end();
		await until(() => logIn(server, 'three').catch(() => false));
		await noticedNothing();
		expect(['2001:db8::1', '2001:db8:0:0:a:b:c:d', '::ffff:192.0.2.1'].map(networkOf)).toEqual([
			'2001:db8:0:0::/64',
			'2001:db8:0:0::/64',
			'192.0.2.1',
		]);
	});
});

describe('once in', () => {
	test('there is no command, SFTP, forwarding or second session', async () => {
		const server = await serve();
		const {noticedNothing} = await bystander(server);
		const attempt = async ask => {
			const client = await logIn(server, 'eve');
			return new Promise(resolve =>
				ask(client, (error, channel) => {
					if (error) return resolve('refused');
					const said = [];
					for (const stream of [channel, channel.stderr]) stream.on('data', bytes => said.push(bytes));
					channel.on('close', status => resolve(`${status}: ${said.join('').trim()}`));
				}),
			);
		};
		expect(await attempt((client, done) => client.exec('cat notes.txt', done))).toMatch(/^1: .*runs no commands/);
		expect(await attempt((client, done) => client.exec('whoami', {pty: true}, done))).toBe(
			'1: No table or seat has the code "whoami".',
		);
		expect(
			await attempt((client, done) => client.shell(false, (error, channel) => done(error, channel?.end('id\n')))),
		).toMatch(/^0: .*lobby[\s\S]*"id" is no command here/);
		for (const ask of [
			(client, done) => client.sftp(done),
			(client, done) => client.forwardOut('127.0.0.1', 1, '127.0.0.1', server.port, done),
			(client, done) => client.forwardIn('127.0.0.1', 0, done),
			(client, done) => client.shell({}, {x11: true}, done),
			(client, done) => client.shell(() => client.shell(done)),
		]) {
			expect(await attempt(ask)).toBe('refused');
		}
		await noticedNothing();
	});

	test("a name or a guessed code never takes somebody's seat, and guesses are limited", async () => {
		const server = await serve();
		const {code, seatCode, isTold, noticedNothing} = await bystander(server);
		const impostor = await visit(server, 'calm', {code});
		await impostor.sees('You are down for the next game');
		impostor.send(KEY.enter, '\x1a', '\x03');
		await impostor.closed;
		await isTold('calm 2 is away');
		for (let guess = 0; guess < 10; guess++)
			await (await visit(server, 'calm', {code: 'AAAA-BBBB-CCCC'})).sees('No table or seat');
		await (await visit(server, 'calm', {code: seatCode})).sees('Too many wrong guesses');
		await noticedNothing();
	});

	test('a flood of keys ends that connection alone', async () => {
		const server = await serve();
		const {noticedNothing} = await bystander(server);
		const flooder = await visit(server, 'eve');
		flooder.send(KEY.down.repeat(100_000));
		await flooder.sees('Too much input');
		expect([await flooder.closed, flooder.isRestored]).toEqual([1, true]);
		await noticedNothing();
	});

	test('a client that stops reading slows nobody, and then gets the newest frame', async () => {
		const server = await serve();
		const {noticedNothing} = await bystander(server);
		const slow = await visit(server, 'slow', {columns: 500, rows: 200});
		const witness = await visit(server, 'witness');
		for (const screen of [slow, witness]) await screen.sees('witness');
		slow.channel.pause();
		slow.send('\x0c'.repeat(1200), '/newest', KEY.enter);
		await noticedNothing();
		await witness.sees('slow: newest');
		await until(
			() => slow.channel.incoming.window === 0,
			() => `${slow.channel.readableLength} bytes are waiting`,
		);
		slow.channel.resume();
		await slow.sees('slow: newest');
		// The client's own buffer and SSH's window hold 2 MB each. Beyond them come only a few frames of the 1,200.
		expect(slow.raw.length).toBeLessThan(4 * 2 ** 20 + 50_000);
	});

	test('a huge window is clamped, and escape codes in a user name stay text', async () => {
		const server = await serve();
		const {noticedNothing} = await bystander(server);
		const odd = await visit(server, '\x1b]0;x\x07\nforged\u202e', {columns: 2 ** 31, rows: 2 ** 31});
		await odd.sees('?]0;x??forged?');
		expect([odd.raw.length < 20_000, odd.raw.replace(QUESTIONS, '').includes('\x1b]')]).toEqual([true, false]);
		await server.says(/Z "\?]0;x\?\?forged\?" arrived/);
		await noticedNothing();
	});
});

test('clients that never speak, never log in, speak nonsense or fall silent are cut off, and nobody else is', async () => {
	const lobby = lobbyOf();
	const operator = new Operator({lobby, bans: new Bans(undefined)});
	const screens = new ScreenPool({games, guardClock: systemClock, workers: 0}, () => {});
	const server = await bareServer({
		timeouts: {silence: 1500, login: 2500, terminal: 1500, keepalive: 700},
		createProgram: (terminal, peer) =>
			new Visit(terminal, {...peer, lobby, operator, games, screens, log: () => {}, notice: () => {}}),
	});
	const {noticedNothing} = await bystander(server);

	const [mute, dawdler, browser] = [rawClient(server), rawClient(server), rawClient(server)];
	dawdler.socket.write('SSH-2.0-slow\r\n');
	browser.socket.write('GET / HTTP/1.1\r\n\r\n');
	const idler = await logIn(server, 'idle');
	const idlerClosed = new Promise(resolve => idler.on('close', resolve));
	const [host, tunnelled] = [await visit(server, 'ann'), await visit(server, 'bob')];
	await openTable(host, 'UNO');
	await tunnelled.choose('UNO, ann');
	await seesPlayer(host, 'bob');
	tunnelled.client._sock.pause();

	await Promise.all([mute.closed, dawdler.closed, browser.closed, idlerClosed, seesPlayer(host, 'bob', 'away')]);
	for (const cause of [/no SSH greeting within 1.5/, /not logged in within 2.5/, /no terminal opened within 1.5/])
		await server.says(cause);
	await noticedNothing();
});
