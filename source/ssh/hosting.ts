import type {AddressInfo} from 'node:net';
import {join} from 'node:path';
import type {Endpoint} from '../client/endpoint.js';
import type {Invitation} from '../client/invitation.js';
import {explainError} from '../core/errors.js';
import type {Message} from '../messages/message.js';
import {english, type Translate} from '../messages/translate.js';
import {Lobby} from '../party/lobby/lobby.js';
import type {PartyOptions} from '../party/options.js';
import type {Admin} from '../protocol/admin.js';
import {serverGamesFolder} from '../storage/files.js';
import {Archive} from '../storage/games/archive.js';
import {PartyFiles} from '../storage/parties/party-files.js';
import {ProgressFile} from '../storage/settings/progress-file.js';
import {VisitorSettings} from '../storage/settings/visitor-settings.js';
import {type Clock, systemClock} from '../utils/clock.js';
import {printable} from '../utils/text.js';
import {adminOf} from './admin/admin.js';
import {Bans} from './admin/bans.js';
import {Operator} from './admin/operator.js';
import {listenForAdmin} from './admin/socket.js';
import type {Timeouts} from './client-connection.js';
import {invitationTo} from './invitation.js';
import {listenError} from './listen-errors.js';
import {lockHome} from './lock-home.js';
import type {Access} from './login/access.js';
import {AuthorizedKeys} from './login/authorized-keys.js';
import {type HostKey, loadHostKeys} from './login/host-keys.js';
import {loadPassphrase, Passphrase} from './login/passphrase.js';
import {SecretStore} from './login/secret-store.js';
import type {Logs} from './logs.js';
import {type PoolOptions, ScreenPool} from './screens/pool.js';
import {Server} from './server.js';
import {Shutdown} from './shutdown.js';
import {Tunnel} from './tunnel/tunnel.js';
import {Visit} from './visit/visit.js';

/** Where the server listens, and who may come in. */
export interface ListenOptions {
	readonly host: string;
	readonly port: number;
	readonly authorizedKeys: string | undefined;
	readonly open: boolean;
	readonly keysOnly?: boolean;
	/** What invitations say. */
	readonly public?: Endpoint | undefined;
	/** The machine to open a tunnel from, and the port there. */
	readonly via?: Endpoint | undefined;
	readonly remotePort?: number | undefined;
	readonly maxConnections: number;
	readonly maxPerAddress: number;
	readonly workers: number;
}

export interface HostingOptions extends ListenOptions, PoolOptions {
	/** The operator's language. */
	readonly t: Translate;
	readonly version: string;
	readonly home: string;
	readonly save: boolean;
	readonly seed: string | undefined;
	readonly pace: PartyOptions['pace'];
	/** Whether no visitor gets motion, whatever their settings. */
	readonly isStill?: boolean;
	/** Times the tables, in place of the system's. */
	readonly clock?: Clock;
	/** Replaces the passphrase that the server generates. */
	readonly passphrase?: string | undefined;
}

/** A server that is running. */
export interface Hosting {
	readonly bound: AddressInfo;
	readonly lobby: Lobby;
	readonly screens: ScreenPool;
	/** The main one first. */
	readonly hostKeys: readonly Omit<HostKey, 'secret'>[];
	readonly access: Access;
	readonly tunnel: Tunnel | undefined;
	readonly admin: Admin;
	/** Worked out anew each time, since a laptop can join a network while it hosts, and a tunnel can move. */
	readonly invitation: () => Invitation;
	/** Resolves once it has closed, which its operator can also ask for from another process. */
	readonly closed: Promise<void>;
	/** Tells the visitors, and resolves once they are gone and the home is free. */
	close(farewell?: Message): Promise<void>;
}

const SECOND = 1000;
const timeouts: Timeouts = {silence: 10 * SECOND, login: 120 * SECOND, terminal: 60 * SECOND, keepalive: 5 * SECOND};
const DAY = 24 * 3600 * SECOND;

/**
 * Starts a server. It does not write to the console or handle signals, and everything that it logs is safe to print.
 */
export async function startHosting(options: HostingOptions, given: Logs): Promise<Hosting> {
	const {home, save: isSaving, keysOnly: isKeysOnly = false} = options;
	const log = (line: string): void => given.log(printable(line));
	const logs = {notice: (message: Message, detail = '') => log(english(message) + detail), ...given, log};
	const shutdown = new Shutdown(error => logs.warn(explainError(error)));
	try {
		if (isSaving) shutdown.add(lockHome(home, logs.warn));
		const secrets = new SecretStore(join(home, 'ssh'), isSaving);
		const access = await accessOf(options, secrets, logs);
		const hostKeys = await loadHostKeys(secrets, logs.warn);
		const bans = new Bans(isSaving ? join(home, 'bans.json') : undefined);
		const {lobby, settings} = openLobby(options, logs, shutdown);
		const operator = new Operator({lobby, bans, log, stop: shutdown.run});
		shutdown.add(() => operator.close());

		const screens = new ScreenPool(options, log);
		const server = new Server({
			...options,
			...logs,
			hostKeys: hostKeys.map(({secret}) => secret),
			access,
			isKeysOnly,
			timeouts,
			createProgram: (terminal, peer) =>
				new Visit(terminal, {...options, ...logs, ...peer, lobby, operator, settings, screens}),
		});
		const {bound, tunnel} = await listen(server, options, logs, shutdown);
		const fingerprint = hostKeys[0]?.fingerprint ?? '';
		const entrance = {bound, tunnel, publicAddress: options.public, access, isKeysOnly, fingerprint};
		const invitation = (): Invitation => invitationTo(entrance);
		const admin = adminOf({version: options.version, bound, invitation, lobby, operator, bans});
		if (isSaving) await listenForAdmin(home, admin).then(shutdown.add, error => logs.warn(explainError(error)));
		return {
			bound,
			lobby,
			screens,
			hostKeys,
			access,
			tunnel,
			admin,
			invitation,
			closed: shutdown.done,
			close: shutdown.run,
		};
	} catch (error) {
		await shutdown.run();
		throw error;
	}
}

function openLobby(
	{games, home, save: isSaving, seed, pace, maxPerAddress, clock = systemClock}: HostingOptions,
	{log, notice, warn}: Required<Logs>,
	shutdown: Shutdown,
): {readonly lobby: Lobby; readonly settings: VisitorSettings | undefined} {
	const settings = isSaving ? new VisitorSettings(join(home, 'visitors.json')) : undefined;
	if (settings?.problem) warn(settings.problem);
	const folder = serverGamesFolder(home);
	const files = {games: games.map(({definition}) => definition), isSaving, log, notice};
	const lobby = new Lobby({
		...files,
		gameStore: new Archive(folder, files),
		store: new PartyFiles(folder, files),
		clock,
		seed,
		pace,
		maxPerAddress,
		progressOf(id) {
			const progress = new ProgressFile(join(home, 'progress', `${id}.json`), isSaving);
			if (progress.problem) warn(progress.problem);
			return progress;
		},
		namesKeptFrom: member => settings?.namesKeptFrom(member) ?? [],
	});
	const tidying = setInterval(() => lobby.tidy(), DAY);
	shutdown.add(() => {
		clearInterval(tidying);
		settings?.flush();
		lobby.close();
	});
	return {lobby, settings};
}

async function listen(
	server: Server,
	{host, port, via, remotePort = 0, public: publicAddress}: HostingOptions,
	logs: Required<Logs>,
	shutdown: Shutdown,
): Promise<Pick<Hosting, 'bound' | 'tunnel'>> {
	let tunnel: Tunnel | undefined;
	// The tunnel goes last, since it carries the farewells.
	shutdown.add(farewell => server.close(farewell).finally(() => tunnel?.close()));
	const bound = await server.listen(host, port).catch((error: unknown) => {
		throw listenError(error, host, port);
	});
	if (via) {
		const {port: localPort} = await server.listenForTunnel(via.host);
		tunnel = await Tunnel.open({via, remotePort, localPort, publicAddress, ...logs});
	}
	return {bound, tunnel};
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
