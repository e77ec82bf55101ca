import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {createServer} from 'node:net';
import {userInfo} from 'node:os';
import {join} from 'node:path';
import {onTestFinished} from 'vitest';
import {scratch} from './folders.js';
import {newKey, publicKeyOf} from './ssh.js';
import {until} from './until.js';

const SSHD = '/usr/sbin/sshd';

export const lacksSshd = !existsSync(SSHD) || (process.getuid?.() === 0 && !existsSync('/run/sshd'));

export async function freePort(host = '127.0.0.1') {
	const server = createServer().listen(0, host);
	await once(server, 'listening');
	const {port} = server.address();
	await new Promise(resolve => server.close(resolve));
	return port;
}

/** A process and all that it has started. */
function familyOf(pid) {
	const children = `/proc/${pid}/task/${pid}/children`;
	const ids = existsSync(children) ? readFileSync(children, 'utf8').split(' ').filter(Boolean) : [];
	return [Number(pid), ...ids.flatMap(familyOf)];
}

/**
 * OpenSSH's server on a loopback address. The ports that it opens are on 127.0.0.1 alone. In `env`, `ssh` is the real
 * one with a configuration of its own, in which this server is called `relay`.
 */
export async function startSshd({address = '127.0.0.1', settings = [], isKeyListed = true, isKnown = true} = {}) {
	const folder = scratch();
	const port = await freePort(address);
	const [hostKey, key] = [newKey(), newKey()];
	const file = (name, lines, mode = 0o600) => {
		writeFileSync(join(folder, name), `${[lines].flat().join('\n')}\n`, {mode});
		return join(folder, name);
	};
	const serverConfig = file('sshd_config', [
		...settings,
		`ListenAddress ${address}:${port}`,
		`HostKey ${file('host-key', hostKey)}`,
		`AuthorizedKeysFile ${file('authorized', publicKeyOf(isKeyListed ? key : hostKey))}`,
		'GatewayPorts no',
		'AddressFamily inet',
		'PasswordAuthentication no',
		'KbdInteractiveAuthentication no',
		'StrictModes no',
		'PidFile none',
	]);
	const clientConfig = file('ssh_config', [
		'Host relay',
		`HostName ${address}`,
		`Port ${port}`,
		'Host *',
		`User ${userInfo().username}`,
		`IdentityFile ${file('key', key)}`,
		'IdentitiesOnly yes',
		'IdentityAgent none',
		'GlobalKnownHostsFile /dev/null',
		`UserKnownHostsFile ${file('known', isKnown ? `[${address}]:${port} ${publicKeyOf(hostKey)}` : '')}`,
	]);
	mkdirSync(join(folder, 'bin'));
	const realSsh = execFileSync('sh', ['-c', 'command -v ssh'], {encoding: 'utf8'}).trim();
	const ssh = file('bin/ssh', ['#!/bin/sh', `exec ${realSsh} -F ${clientConfig} "$@"`], 0o700);

	let child: ReturnType<typeof spawn> | undefined;
	const sshd = {
		address,
		port,
		ssh,
		env: {PATH: `${join(folder, 'bin')}:${process.env.PATH}`},
		async start() {
			let said = '';
			child = spawn(SSHD, ['-D', '-e', '-f', serverConfig]);
			child.stderr.on('data', text => {
				said += text;
			});
			await until(
				() => said.includes('Server listening'),
				() => said,
			);
		},
		/** As a reboot would, it ends the connections too. */
		async stop() {
			if (!child) return;
			const exited = once(child, 'exit');
			for (const pid of familyOf(child.pid)) {
				try {
					process.kill(pid, 'SIGKILL');
				} catch {
					// It has ended by itself meanwhile.
				}
			}
			child = undefined;
			await exited;
		},
	};
	onTestFinished(sshd.stop);
	await sshd.start();
	return sshd;
}
