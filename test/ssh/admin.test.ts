import {mkdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {english} from '../../source/messages/translate.js';
import {adminAt} from '../../source/ssh/admin/socket.js';
import {run} from '../support/command.js';
import {scratch} from '../support/folders.js';
import {fakeClock} from '../support/party.js';
import {host, inLineMode, logIn, newKey, serve, visit, withRsaKey} from '../support/ssh.js';
import {until} from '../support/until.js';

/** Through the socket, and in English. */
async function send({home}, command) {
	const {answer, refusal} = await adminAt(home).send(command);
	return english(answer ?? refusal);
}

/** Ann, who has a key, and Bob, who is a guest, in a game of tic-tac-toe. */
async function playing(server, privateKey = newKey()) {
	const [ann, bob] = [await inLineMode(server, 'ann', {privateKey}), await inLineMode(server, 'bob')];
	ann.type('new ttt');
	const [, code] = await ann.hears(/the code ([A-Z]+)\./);
	bob.type(`join ${code}`);
	await ann.hears('ann and bob');
	for (const line of ['start', 'a1']) ann.type(line);
	await bob.hears('marked a1');
	return {ann, bob, code};
}

test('the commands find the server of their home, and it stops when told to', async () => {
	const server = await serve();
	const parlor = (...words) => run(words, server);
	const {ann, bob, code} = await playing(server);
	expect(JSON.parse(parlor('status', '--json').stdout)).toMatchObject({
		running: true,
		visitors: 2,
		tables: 1,
		problems: [],
		version: JSON.parse(readFileSync('package.json', 'utf8')).version,
		uptime: expect.any(Number),
		address: `127.0.0.1:${server.port}`,
	});
	expect(parlor('admin', 'who').stdout).toMatch(
		new RegExp(
			`ann +${code} +127.0.0.1 +\\d+ ms +SHA256:\\S+\\nbob +${code} .* guest\\n[^]*${code} +Tic-tac-toe +playing +ann, bob`,
		),
	);
	expect(parlor('admin', 'kick', 'cy')).toMatchObject({
		status: 1,
		stderr: 'parlor: Nobody here is called "cy". Here now: ann and bob.\n',
	});
	expect(parlor('admin', 'say', 'Back', 'in', '\x1b[2Jfive').stdout).toBe('Said to 2 people.\n');
	await ann.hears("From the server's operator: Back in ?[2Jfive\n");

	for (const [far, cell] of [
		[bob, 'b1'],
		[ann, 'a2'],
		[bob, 'b2'],
		[ann, 'a3'],
	]) {
		far.type(cell);
		await ann.hears(`marked ${cell}`);
	}
	expect(JSON.parse(parlor('games', '--server', '--json').stdout)).toMatchObject([
		{players: ['ann', 'bob'], winner: 'ann'},
	]);
	expect(parlor('stats', 'ann', '--server').stdout).toMatch(/ann +Tic-tac-toe +1 +1/);

	expect(parlor('admin', 'stop').stdout).toBe('The server has stopped.\n');
	await bob.hears('The operator has stopped the server.');
	expect(await server.exited).toBe(0);
	expect(server.stdout).toMatch(
		/"ann" arrived from 127.0.0.1 with the key SHA256:[\s\S]*the operator stopped the server[\s\S]*has stopped\n$/,
	);
	const after = parlor('status', '--json');
	expect([after.status, JSON.parse(after.stdout)]).toMatchObject([1, {running: false, visitors: 0, tables: 0}]);
});

test.each([
	['admin whoo', /Say what to do/],
	['admin who else', /Too many arguments/],
	['admin kick', /Missing required argument/],
	['admin stop --after soon', /whole number/],
	['serve --via -oProxyCommand=x', /is not \[USER@\]HOST/],
	['host --public a;b', /is not HOST/],
	['serve --remote-port 4000', /--via/],
])('"%s" is a wrong call', (line, reason) => {
	expect(run(line.split(' '))).toMatchObject({status: 2, stderr: expect.stringMatching(reason)});
});

test('a kick keeps the seat, and a ban frees it and follows the key across a restart and a change of name', async () => {
	const [first, privateKey] = [await host({open: true}), newKey()];
	const {ann, bob} = await playing(first, privateKey);
	expect(await send(first, {type: 'kick', name: 'ANN'})).toBe('ann is disconnected, and can come back.');
	await ann.hears("The server's operator has disconnected you. Your seat is held.");
	await bob.hears('ann is away');
	expect(await send(first, {type: 'ban', name: 'ann'})).toMatch(/^ann is banned, by the key SHA256:/);
	await bob.hears('ann was removed, and Robo has the seat.');
	expect(first.lines.join('\n')).toMatch(/kicked "ann"[\s\S]*banned "ann": the key SHA256:[\s\S]*"ann" was removed/);
	await first.close();

	const server = await host({open: true, home: first.home});
	await (await inLineMode(server, 'anna', {privateKey})).hears('You are banned from this server.');
	expect(await send(server, {type: 'unban', name: 'cy'})).toBe('Nobody called "cy" is banned. Banned now: ann.');
	await send(server, {type: 'unban', name: 'ann'});
	await (await inLineMode(server, 'ann', {privateKey})).hears("Parlor's lobby");
});

test("a guest's ban follows their address, and spares those with keys there", async () => {
	const server = await host({open: true});
	const {ann, bob} = await playing(server);
	expect(await send(server, {type: 'ban', name: 'bob'})).toBe(
		'bob is banned, and with them every guest from 127.0.0.1.',
	);
	await bob.closed;
	await ann.hears('bob was removed');
	await (await inLineMode(server, 'robert')).hears('You are banned');
	await (await inLineMode(server, 'cy', {privateKey: newKey()})).hears("Parlor's lobby");
});

test('a host who is banned while connected is the host no longer', async () => {
	const server = await host({open: true});
	const {ann, bob} = await playing(server);
	await send(server, {type: 'ban', name: 'ann'});
	await bob.hears('bob is the host now.');
	await ann.hears(/You are banned from this server\.\n$/);
});

test('a damaged list of bans is named and kept, and stops the start', async () => {
	const home = withRsaKey();
	writeFileSync(join(home, 'bans.json'), '{"bans": [{"name": "eve"');
	await expect(host({home})).rejects.toThrow(/bans.json can't be read, so the server does not start/);
	rmSync(join(home, 'bans.json'));
	await host({home});
});

test('a table is closed, and its players are told, also later', async () => {
	const [server, privateKey] = [await host({open: true}), newKey()];
	const {ann, bob, code} = await playing(server, privateKey);
	ann.type('quit');
	await bob.hears('ann is away');
	expect(await send(server, {type: 'close', code: 'NOPE'})).toBe(`No table has the code "NOPE". Choose from ${code}.`);
	await send(server, {type: 'close', code: code.toLowerCase()});
	for (const far of [bob, await inLineMode(server, 'ann', {privateKey})]) await far.hears(`has closed table ${code}.`);
	expect((await server.admin.overview()).tables).toEqual([]);
});

test('a planned stop warns everybody, newcomers too, and can be called off', async () => {
	const clock = fakeClock();
	const server = await host({open: true, clock});
	const ann = await visit(server, 'ann');
	await send(server, {type: 'stop', minutes: 3});
	await send(server, {type: 'cancelStop'});
	await ann.sees('not stopping after all');
	await send(server, {type: 'stop', minutes: 10});
	await ann.sees('The server stops in 10 minutes.');
	clock.pass(180_000);
	const bob = await inLineMode(server, 'bob');
	await bob.hears('stops in 7 minutes');
	clock.pass(360_000);
	await bob.hears(/stops in 5 minutes\.\nThe server stops in 1 minute\./);
	clock.pass(60_000);
	await server.closed;
	await ann.until(() => ann.isRestored && ann.text.includes('The operator has stopped the server.'));
});

test('trouble in saving is in the status', async () => {
	const server = await host({open: true});
	writeFileSync(join(server.home, 'tables'), 'in the way');
	const {code} = await playing(server);
	const problems = async () =>
		(await adminAt(server.home).overview()).problems.map(each => english(each)).filter(text => text.includes(code));
	expect(await problems()).toEqual([
		expect.stringContaining(`The game at table ${code} is not being saved`),
		expect.stringContaining(`${code}.json could not be written`),
	]);
	rmSync(join(server.home, 'tables'));
	await until(async () => (await problems()).length === 0);
});

describe('the socket', () => {
	test("is its owner's alone, and refuses nonsense", async () => {
		const server = await host();
		const modeOf = (...path) => statSync(join(server.home, ...path)).mode & 0o777;
		expect([modeOf('admin'), modeOf('admin', 'socket')]).toEqual([0o700, 0o600]);
		expect(await send(server, null)).toBe('This Parlor does not know that command.');
		expect(await send(server, {type: 'stop', minutes: -1})).toBe('That command has no proper "minutes".');
	});

	test('works for a home whose path is too long for one', async () => {
		const home = join(scratch(), 'deep'.repeat(30));
		mkdirSync(home);
		await host({home: withRsaKey(home)});
		expect(await adminAt(home).overview()).toMatchObject({version: 'test'});
	});

	test('that a killed server left behind means that none is running, and the next takes it over', async () => {
		const killed = await serve();
		killed.child.kill('SIGKILL');
		await killed.exited;
		await expect(adminAt(killed.home).overview()).rejects.toThrow('No server is running');
		await host({home: killed.home});
		expect(await adminAt(killed.home).overview()).toMatchObject({version: 'test'});
	});
});

test('a visitor reaches none of it', async () => {
	const server = await host({open: true});
	const eve = await inLineMode(server, 'eve');
	eve.type('admin who');
	await eve.hears('"admin who" is no command here.');
	const screen = await visit(server, 'mal');
	expect(await screen.sees('Quit')).not.toContain('Look after');
	const socket = join(server.home, 'admin', 'socket');
	expect(await new Promise(resolve => eve.client.openssh_forwardOutStreamLocal(socket, resolve))).toBeInstanceOf(Error);
});

test.each([[{open: true}], [{passphrase: 'sesame'}]])(
	'--keys-only turns a guest away with the reason, under %j',
	async access => {
		const server = await host({...access, keysOnly: true});
		await expect(logIn(server, 'bob', {answers: ['sesame']})).rejects.toThrow();
		await expect(logIn(server, 'bob', {password: 'sesame', tryKeyboard: false})).rejects.toThrow();
		await server.says(/guests are not admitted \(--keys-only\) \(user "bob"\)/);
		await (await inLineMode(server, 'ann', {privateKey: newKey(), answers: ['sesame']})).hears('lobby');
	},
);
