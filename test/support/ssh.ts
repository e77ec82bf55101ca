import ssh2 from 'ssh2';
import {onTestFinished} from 'vitest';
import {newHostKey} from '../../source/ssh/keys.js';
import {start} from './command.js';
import {scratch} from './folders.js';
import {openTerminal} from './visitor.js';

export const newKey = newHostKey;

export const publicKeyOf = key => `ssh-ed25519 ${ssh2.utils.parseKey(key).getPublicSSH().toString('base64')}`;

/** The built server, on a free port of this machine's loopback. */
export async function serve(flags = ['--open'], {home = scratch(), env = {}} = {}) {
	const server = start(['serve', '--host', '127.0.0.1', '--port', '0', '--pace', '0', ...flags], {home, env});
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
