import type {AddressInfo} from 'node:net';
import {join} from 'node:path';
import type {Message} from '../messages/message.js';
import {english, type Translate} from '../messages/translate.js';
import {Lobby} from '../party/lobby/lobby.js';
import type {PartyOptions} from '../party/options.js';
import {Archive} from '../storage/games/archive.js';
import {PartyFiles} from '../storage/parties/party-files.js';
import {VisitorSettings} from '../storage/settings/visitor-settings.js';
import {type Clock, systemClock} from '../utils/clock.js';
import {printable} from '../utils/text.js';
import type {PlayableGame} from '../widgets/board.js';
import type {Timeouts} from './client-connection.js';
import {listenError} from './listen-errors.js';
import {lockHome} from './lock-home.js';
import type {Access} from './login/access.js';
import {AuthorizedKeys} from './login/authorized-keys.js';
import {type HostKey, loadHostKeys} from './login/host-keys.js';
import {loadPassphrase, Passphrase} from './login/passphrase.js';
import type {Logs} from './logs.js';
import {SecretStore} from './secret-store.js';
import {Server} from './server.js';
import {Visit} from './visit/visit.js';

/** Where the server listens, and who may come in. */
export interface ListenOptions {
	readonly host: string;
	readonly port: number;
	readonly authorizedKeys: string | undefined;
	readonly open: boolean;
	readonly maxConnections: number;
	readonly maxPerAddress: number;
}

export interface HostingOptions extends ListenOptions {
	readonly games: readonly PlayableGame[];
	/** The host's language. A visitor also reads it until their terminal is open. */
	readonly t: Translate;
	readonly home: string;
	readonly save: boolean;
	readonly seed: string | undefined;
	readonly pace: PartyOptions['pace'];
	/** Whether no visitor gets motion, whatever their settings. */
	readonly isStill?: boolean;
	readonly guardClock: Clock;
	/** Replaces the passphrase that the server generates. */
	readonly passphrase?: string | undefined;
}

/** A server that is running. */
export interface Hosting {
	readonly bound: AddressInfo;
	readonly lobby: Lobby;
	/** The main one first. */
	readonly hostKeys: readonly Omit<HostKey, 'secret'>[];
	readonly access: Access;
	/** Tells the visitors, and resolves once they are gone and the home is free. */
	close(farewell?: Message): Promise<void>;
}

const SECOND = 1000;
const timeouts: Timeouts = {silence: 10 * SECOND, login: 120 * SECOND, terminal: 60 * SECOND, keepalive: 5 * SECOND};
const DAY = 24 * 3600 * SECOND;

/**
 * Starts a server. It does not write to the console or handle signals, and everything that it logs is safe to print.
 */
export async function startHosting(options: HostingOptions, logs: Logs): Promise<Hosting> {
	const {
		games,
		home,
		save: isSaving,
		seed,
		pace,
		host,
		port,
		maxConnections,
		maxPerAddress,
		isStill,
		guardClock,
		t,
	} = options;
	const log = (line: string): void => logs.log(printable(line));
	const {notice = (message: Message): void => log(english(message)), warn} = logs;
	const cleanups = isSaving ? [lockHome(home, warn)] : [];
	const cleanUp = (): void => {
		while (cleanups.length > 0) cleanups.pop()?.();
	};
	try {
		const secrets = new SecretStore(join(home, 'ssh'), isSaving);
		const access = await accessOf(options, secrets, {log, warn});
		const hostKeys = await loadHostKeys(secrets, warn);

		const settings = isSaving ? new VisitorSettings(join(home, 'visitors.json')) : undefined;
		if (settings?.problem) warn(settings.problem);
		const folder = join(home, 'tables');
		const files = {games: games.map(({definition}) => definition), isSaving, log, notice};
		const [gameStore, store] = [new Archive(folder, files), new PartyFiles(folder, files)];
		const lobby = new Lobby({
			...files,
			gameStore,
			store,
			clock: systemClock,
			seed,
			pace,
			maxPerAddress,
			namesKeptFrom: member => settings?.namesKeptFrom(member) ?? [],
		});
		const tidying = setInterval(() => lobby.tidy(), DAY);
		cleanups.push(
			() => lobby.close(),
			() => settings?.flush(),
			() => clearInterval(tidying),
		);

		const server = new Server({
			hostKeys: hostKeys.map(({secret}) => secret),
			access,
			timeouts,
			maxConnections,
			maxPerAddress,
			log,
			notice,
			t,
			createProgram: (terminal, peer) =>
				new Visit(terminal, {...peer, lobby, games, settings, isStill, guardClock, log, notice}),
		});
		const bound = await server.listen(host, port).catch((error: unknown) => {
			throw listenError(error, host, port);
		});
		return {bound, lobby, hostKeys, access, close: farewell => server.close(farewell).finally(cleanUp)};
	} catch (error) {
		cleanUp();
		throw error;
	}
}

async function accessOf(
	{open, authorizedKeys, passphrase}: HostingOptions,
	secrets: SecretStore,
	logs: Logs,
): Promise<Access> {
	if (open) return {kind: 'open'};
	if (authorizedKeys !== undefined) return {kind: 'keys', keys: new AuthorizedKeys(authorizedKeys, logs)};
	const chosen = passphrase?.trim();
	const text = chosen || (await loadPassphrase(secrets));
	return {kind: 'passphrase', passphrase: new Passphrase(text, secrets, logs.warn, Boolean(chosen))};
}
