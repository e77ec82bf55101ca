import {existsSync} from 'node:fs';
import {connect} from 'node:net';
import {dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import ssh2 from 'ssh2';
import {onTestFinished} from 'vitest';
import {games} from '../../source/games/index.js';
import {english} from '../../source/messages/translate.js';
import {startHosting} from '../../source/ssh/hosting.js';
import {newEd25519Key, newRsaKey} from '../../source/ssh/login/host-keys.js';
import {Server} from '../../source/ssh/server.js';
import {replaceFile} from '../../source/storage/files.js';
import {inTerminal, start} from './command.js';
import {scratch} from './folders.js';
import {impatientClock} from './impatient-clock.js';
import {IMPATIENT_CLI} from './paths.js';
import {transcriptOf} from './transcript.js';
import {until} from './until.js';
import {openTerminal} from './visitor.js';

export const newKey = newEd25519Key;

export const publicKeyOf = key => `ssh-ed25519 ${ssh2.utils.parseKey(key).getPublicSSH().toString('base64')}`;

/** Slow to make, so the tests share one. */
export const rsaKey = await newRsaKey();

export function withRsaKey(home = scratch()) {
	const file = join(home, 'ssh', 'host-key-rsa');
	if (!existsSync(file)) replaceFile(file, rsaKey);
	return home;
}

function newLog() {
	const lines = [];
	const text = () => lines.join('\n');
	const log = line => lines.push(line);
	return {
		lines,
		log,
		notice: message => log(english(message)),
		says: pattern => until(() => pattern.exec(text()), text),
	};
}

/** The whole server, in this process. `lines` has its log and its warnings. */
export async function host({home = withRsaKey(), ...options} = {}) {
	const {log, notice, ...heard} = newLog();
	const listen = {
		host: '127.0.0.1',
		port: 0,
		open: false,
		maxConnections: 20,
		maxPerAddress: 20,
		workers: 0,
		screensScript: pathToFileURL('dist/screens.js'),
	};
	const hosting = await startHosting(
		{...listen, games, version: 'test', home, save: true, pace: 0, guardClock: impatientClock, t: english, ...options},
		{log, warn: notice},
	);
	onTestFinished(() => hosting.close());
	return {...hosting, ...heard, home, port: hosting.bound.port};
}

/** Connections alone, in this process. Unless `createProgram` is given, each terminal only says `Hello`. */
export async function bareServer({timeouts = {}, ...options} = {}) {
	const {log, notice, ...heard} = newLog();
	const server = new Server({
		hostKeys: [newKey()],
		access: {kind: 'open'},
		maxConnections: 10,
		maxPerAddress: 10,
		timeouts: {silence: 60_000, login: 60_000, terminal: 60_000, keepalive: 60_000, ...timeouts},
		createProgram: ({output}) => ({start: () => output.write('Hello'), resize: () => {}, stop: () => undefined}),
		log,
		notice,
		...options,
	});
	const {port} = await server.listen('127.0.0.1', 0);
	onTestFinished(() => server.close());
	return {...heard, port};
}

export function rawClient({port}) {
	const socket = connect(port, '127.0.0.1').on('error', () => {});
	const client = {socket, received: '', closed: new Promise(resolve => socket.on('close', resolve))};
	socket.on('data', bytes => {
		client.received += bytes;
	});
	onTestFinished(() => socket.destroy());
	return client;
}

/** The built server, on a free port of this machine's loopback. */
export async function serve(flags = ['--open'], {home = withRsaKey(), ...options} = {}) {
	const server = start(['serve', '--host', '127.0.0.1', '--port', '0', '--pace', '0', ...flags], {
		home,
		...options,
	});
	const [, port] = await server.says(/ssh -p (\d+)[\s\S]*stops the server/);
	return Object.assign(server, {home, port: Number(port)});
}

/** Resolves to a client that is logged in. `answers` are given to the passphrase prompts in turn. */
export function logIn({port}, username, {answers = [], ...config} = {}) {
	const client = Object.assign(new ssh2.Client(), {prompts: []});
	onTestFinished(() => client.destroy());
	client.on('keyboard-interactive', (_name, instructions, _language, prompts, reply) => {
		client.prompts.push(instructions);
		reply(prompts.map(() => answers[client.prompts.length - 1] ?? ''));
	});
	return new Promise((resolve, reject) => {
		const refuse = error => reject(Object.assign(error, {prompts: client.prompts}));
		client
			.on('ready', () => resolve(client.setNoDelay(true)))
			.on('error', refuse)
			.on('close', () => refuse(new Error('closed')));
		client.connect({host: '127.0.0.1', port, username, tryKeyboard: true, ...config});
	});
}

export async function visit(server, username, {code, columns, rows, term, env, ...login} = {}) {
	return openTerminal(await logIn(server, username, login), {code, columns, rows, term, env});
}

/** Line mode without a terminal, as `ssh -T` gives it. */
export async function inLineMode(server, username, login = {}) {
	const client = await logIn(server, username, login);
	const channel = await new Promise((resolve, reject) => {
		client.shell(false, (error, stream) => (error ? reject(error) : resolve(stream)));
	});
	const closed = new Promise(resolve => channel.on('close', resolve));
	return Object.assign(transcriptOf(channel, channel, channel.stderr), {client, channel, closed});
}

/** OpenSSH in a pseudo-terminal, with none of the user's configuration. It notes the host's key beside its own. */
export function openSsh({port}, username, keyFile, code = undefined) {
	const options = [
		'IdentitiesOnly=yes',
		'IdentityAgent=none',
		'StrictHostKeyChecking=no',
		`UserKnownHostsFile=${join(dirname(keyFile), 'hosts')}`,
	].flatMap(option => ['-o', option]);
	const target = ['-p', `${port}`, `${username}@127.0.0.1`];
	return inTerminal('ssh', [
		'-F',
		'/dev/null',
		'-i',
		keyFile,
		...options,
		...(code ? ['-t', ...target, code] : target),
	]);
}

/** The same with a key guard that keeps nobody waiting. */
export function serveImpatient(flags = ['--open'], options = {}) {
	return serve(flags, {...options, cli: IMPATIENT_CLI});
}
