import {execFile, spawn} from 'node:child_process';
import {createInterface} from 'node:readline';
import {promisify} from 'node:util';
import type {Endpoint} from '../../client/endpoint.js';
import {ExplainedError} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import {causeOf} from '../../storage/errors.js';
import {explainFailure} from './failures.js';

// The system's own ssh makes the tunnel, so that the host's keys, agent and configuration apply.

export interface Forwarding {
	readonly via: Endpoint;
	/** With 0 the other side picks one. */
	readonly remotePort: number;
	readonly localPort: number;
}

/** Long enough to touch a security key. */
const SET_UP_MS = 30_000;
const LINES_KEPT = 30;

const SETTINGS = [
	// A question would land on the full screen, or in a log that nobody reads.
	'BatchMode=yes',
	'ExitOnForwardFailure=yes',
	'ConnectTimeout=15',
	'ServerAliveInterval=10',
	'ServerAliveCountMax=3',
	// A shared connection would keep the port open after this process has ended.
	'ControlPath=none',
].flatMap(setting => ['-o', setting]);

function destinationOf({user, host, port}: Endpoint): string[] {
	return [...(user ? ['-l', user] : []), ...(port ? ['-p', `${port}`] : []), '--', host];
}

/** The machine that ssh connects to for a name, which may be an alias in its configuration. */
export async function machineCalled(via: Endpoint): Promise<Endpoint> {
	const {stdout} = await promisify(execFile)('ssh', ['-G', ...destinationOf(via)], {windowsHide: true});
	const setting = (name: string): string | undefined => new RegExp(`^${name} (\\S+)`, 'm').exec(stdout)?.[1];
	const port = Number(setting('port') ?? 22);
	return {host: setting('hostname') ?? via.host, port: port === 22 ? undefined : port};
}

/**
 * Runs `ssh -R` until `signal` aborts. Once the port is open it resolves with its number, and with a promise of the
 * reason why it has closed again. If it never opens, it rejects with the reason.
 */
export function forward(
	{via, remotePort, localPort}: Forwarding,
	signal: AbortSignal,
): Promise<{readonly port: number; readonly closed: Promise<Message>}> {
	const target = `127.0.0.1:${localPort}`;
	// Only with -v does ssh say that a port of a given number has been opened.
	const words = ['-v', '-N', '-T', ...SETTINGS, '-R', `*:${remotePort}:${target}`, ...destinationOf(via)];
	// In a group of its own, Ctrl-C does not end it before the visitors have been told.
	const detached = process.platform !== 'win32';
	const ssh = spawn('ssh', words, {stdio: ['ignore', 'ignore', 'pipe'], detached, windowsHide: true});
	const kill = (): boolean => ssh.kill();
	const deadline = setTimeout(kill, SET_UP_MS);
	signal.addEventListener('abort', kill);
	process.on('exit', kill);

	let said: readonly string[] = [];
	const lines = createInterface({input: ssh.stderr}).on('line', line => {
		if (!/^(debug\d|OpenSSH_|Transferred:|Bytes per second)/.test(line)) said = [...said, line].slice(-LINES_KEPT);
	});
	const closed = new Promise<Message>(resolve => {
		ssh.on('error', error => resolve(msg('tunnel.noSsh', {cause: causeOf(error)})));
		ssh.on('close', () => resolve(explainFailure(said, via, remotePort)));
	}).finally(() => {
		clearTimeout(deadline);
		signal.removeEventListener('abort', kill);
		process.off('exit', kill);
	});

	return new Promise((resolve, reject) => {
		lines.on('line', line => {
			const allocated = /^Allocated port (\d+) /.exec(line)?.[1];
			const isOpen = remotePort === 0 ? allocated !== undefined : line.includes('remote forward success');
			// The host's configuration can have forwardings of its own.
			if (!isOpen || !line.endsWith(target)) return;
			clearTimeout(deadline);
			said = [];
			resolve({port: remotePort || Number(allocated), closed});
		});
		void closed.then(reason => reject(new ExplainedError(reason)));
	});
}
