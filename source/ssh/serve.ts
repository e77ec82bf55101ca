import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {messageOf} from '../core/errors.js';
import {printable, quoted} from '../core/words.js';
import {causeOf, codeOf} from '../storage/errors.js';
import type {PlayableGame} from '../widgets/board.js';
import {type Access, Passphrase} from './access.js';
import {parseAuthorizedKeys} from './authorized-keys.js';
import {greeting} from './greeting.js';
import {fingerprintOf, newHostKey, parseKey} from './keys.js';
import {Lobby} from './lobby.js';
import {randomGroups} from './secrets.js';
import {Server} from './server.js';
import {Vault} from './vault.js';

/** Where the server listens, and who may come in. */
export interface Door {
	readonly host: string;
	readonly port: number;
	readonly authorizedKeys: string | undefined;
	readonly open: boolean;
	readonly maxConnections: number;
	readonly maxPerAddress: number;
}

interface ServeOptions extends Door {
	readonly games: readonly PlayableGame[];
	readonly home: string;
	readonly save: boolean;
	readonly seed: string | undefined;
	readonly pace: number;
}

const SECOND = 1000;
const timeouts = {silence: 10 * SECOND, login: 60 * SECOND, keepalive: 5 * SECOND};
const waits = {graceMs: 60 * SECOND, idleMs: 300 * SECOND};
const DAY = 24 * 3600 * SECOND;

function log(line: string): void {
	console.log(`${new Date().toISOString().slice(0, 19)}Z ${printable(line)}`);
}

/** `parlor serve`. Resolves once a signal has stopped it. */
export async function serve(options: ServeOptions): Promise<void> {
	const {games, home, save: isSaving, seed, pace, host, port, maxPerAddress} = options;
	const vault = new Vault(join(home, 'ssh'), isSaving);
	const access = accessOf(options, vault);
	const hostKey = vault.keep('host-key', newHostKey);
	const parsed = parseKey(hostKey);
	if (!parsed?.isPrivateKey())
		throw new Error(`${vault.pathOf('host-key')} is damaged. Restore it, or delete it to get a new key.`);

	const definitions = games.map(({definition}) => definition);
	const lobby = new Lobby({
		...waits,
		folder: join(home, 'tables'),
		games: definitions,
		isSaving,
		seed,
		pace,
		maxPerAddress,
		log,
	});
	const server = new Server({...options, hostKey, access, lobby, timeouts, log});
	const tidying = setInterval(() => lobby.tidy(), DAY);
	try {
		const stopped = new Promise(resolve => process.on('SIGINT', resolve).on('SIGTERM', resolve).on('SIGHUP', resolve));
		const bound = await server.listen(host, port).catch((error: unknown) => {
			throw new Error(whyNotListening(error, host, port));
		});
		// Whatever one connection manages to throw, the other tables play on.
		process.on('uncaughtException', error => log(`unexpected error: ${messageOf(error)}`));
		console.log(greeting(bound, fingerprintOf(parsed), access));
		await stopped;
		await server.close('The server is stopping.');
	} finally {
		clearInterval(tidying);
		lobby.close();
	}
}

function accessOf({open, authorizedKeys}: ServeOptions, vault: Vault): Access {
	if (open) return {kind: 'open'};
	if (authorizedKeys !== undefined) return {kind: 'keys', fingerprints: readAuthorizedKeys(authorizedKeys)};
	const text = process.env.PARLOR_PASSPHRASE?.trim() || vault.keep('passphrase', () => randomGroups(3).toLowerCase());
	return {kind: 'passphrase', passphrase: new Passphrase(text, vault)};
}

function readAuthorizedKeys(file: string): ReadonlySet<string> {
	let bytes: Buffer;
	try {
		bytes = readFileSync(file);
	} catch (error) {
		throw new Error(`Can't read ${file}: ${causeOf(error)}.`);
	}
	const {fingerprints, warnings} = parseAuthorizedKeys(bytes);
	for (const warning of warnings) console.error(printable(`Warning: ${file}, ${warning}`));
	if (fingerprints.size === 0) throw new Error(`${file} admits nobody. Put a public key on each line.`);
	return fingerprints;
}

function whyNotListening(error: unknown, host: string, port: number): string {
	const code = codeOf(error);
	if (code === 'EADDRINUSE')
		return `Port ${port} is already in use. Stop what is on it, or choose another with --port.`;
	if (code === 'EACCES') return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
	return `Can't listen on ${quoted(host)}: ${causeOf(error)}. Give --host an address of this machine.`;
}
