import type {Socket} from 'node:net';
import type {Connection, Session} from 'ssh2';
import {fail} from '../core/errors.js';
import {type Message, msg} from '../messages/message.js';
import {TUNNEL} from '../party/lobby/guess-limit.js';
import {Heartbeat} from './heartbeat.js';
import type {Access} from './login/access.js';
import {type Credentials, Login} from './login/login.js';
import type {PassphraseGuesses} from './login/passphrase-guesses.js';
import {describeSshError, startSsh} from './transport.js';
import {type Program, RemoteTerminal, type Terminal} from './visit/remote-terminal.js';

/** In milliseconds. */
export interface Timeouts {
	/** For a new connection to show that it speaks SSH. */
	readonly silence: number;
	/** For a person to check the fingerprint, and to look up and type the passphrase. */
	readonly login: number;
	/** For a client that is logged in to open its terminal. PuTTY's waits for Return, and answers no ping meanwhile. */
	readonly terminal: number;
	/** Between pings. Once the terminal is open, the third interval without an answer ends the connection. */
	readonly keepalive: number;
}

/** Who is at the other end. */
export interface Peer {
	readonly credentials: Credentials;
	/** The other machine's name for the tunnel, and `undefined` if the socket had already closed when it was accepted. */
	readonly address: string | undefined;
	readonly network: string;
	/** The latest estimate for the link, in milliseconds. */
	readonly roundTrip: () => number;
}

/** What all of a server's connections have in common. */
export interface ConnectionSettings {
	readonly hostKeys: readonly string[];
	readonly access: Access;
	readonly isKeysOnly: boolean;
	readonly timeouts: Timeouts;
	/** What runs on a visitor's terminal. To refuse, it throws `IllegalArgumentException`. */
	readonly createProgram: (terminal: Terminal, peer: Peer) => Program;
	readonly log: (line: string) => void;
}

interface ClientConnectionOptions extends ConnectionSettings, Pick<Peer, 'address' | 'network'> {
	readonly guesses: PassphraseGuesses;
	/** The connection has ended without reaching the program. */
	readonly onRefused: (cause: Message) => void;
}

/** How long a farewell has to arrive before the connection is closed. */
const FAREWELL_MS = 1000;
/** Only a client that keeps sending requests and never reads the replies reaches this. */
const MAX_UNSENT_BYTES = 2 ** 20;

/** Some clients ask for file transfer or run a command before they open their shell. Only one session gets Parlor. */
const MAX_SESSIONS = 10;

/** Takes one connection through its login to one terminal, with a deadline for each step. */
export class ClientConnection {
	readonly network: string;
	readonly #socket: Socket;
	readonly #options: ClientConnectionOptions;
	#deadline: NodeJS.Timeout | undefined;
	#login: Login | undefined;
	#credentials: Credentials | undefined;
	/** The session that runs the program. */
	#terminal: RemoteTerminal | undefined;
	#sessions = 0;
	/** The first thing that went wrong outside the login. */
	#failure: Message | undefined;
	#isRefusalUnreported = true;

	constructor(socket: Socket, options: ClientConnectionOptions) {
		const {hostKeys, timeouts, network} = options;
		this.network = network;
		this.#socket = socket;
		this.#options = options;
		socket.on('close', () => this.#closed());
		this.#closeAfter(timeouts.silence, 'greeting');
		startSsh(socket, hostKeys, client => this.#serve(client));
	}

	end(farewell?: Message): void {
		this.#isRefusalUnreported = false;
		if (this.#terminal) this.#terminal.end(farewell);
		else this.#socket.destroy();
	}

	#serve(client: Connection): void {
		const {timeouts} = this.#options;
		const socket = this.#socket;
		const login = new Login({
			...this.#options,
			isConnected: () => !socket.destroyed,
			onAdmitted: credentials => {
				this.#credentials = credentials;
				this.#closeAfter(timeouts.terminal, 'terminal');
			},
			onGiveUp: () => {
				client.end();
				this.#closeAfter(FAREWELL_MS);
			},
		});
		this.#login = login;
		this.#closeAfter(timeouts.login, 'login');

		socket.on('data', () => socket.writableLength > MAX_UNSENT_BYTES && socket.destroy());
		client.on('error', error => {
			// A refused client disconnects with an error of its own, and the login's cause is the more useful one to log.
			if (!login.failureCause) this.#failure ??= describeSshError(error);
			socket.destroy();
		});
		client.on('authentication', request => login.answer(request));
		client.on('session', (accept, reject) => {
			if (this.#terminal || !this.#credentials || ++this.#sessions > MAX_SESSIONS) reject();
			else this.#open(client, accept(), this.#credentials);
		});
	}

	#open(client: Connection, session: Session, credentials: Credentials): void {
		const {createProgram, address, network, timeouts, log} = this.#options;
		let heartbeat: Heartbeat | undefined;
		const roundTrip = (): number => heartbeat?.roundTrip ?? 0;
		const remote: RemoteTerminal = new RemoteTerminal(session, {
			socket: this.#socket,
			log,
			createProgram: terminal =>
				this.#terminal
					? fail(msg('farewell.secondTerminal'))
					: createProgram(terminal, {credentials, address, network, roundTrip}),
			onRefused: cause => {
				this.#failure ??= cause;
			},
			onStart: () => {
				this.#terminal = remote;
				this.#isRefusalUnreported = false;
				clearTimeout(this.#deadline);
				heartbeat = new Heartbeat(this.#socket, client, timeouts.keepalive);
			},
			onEnd: () => remote === this.#terminal && this.#closeAfter(FAREWELL_MS),
		});
	}

	#closed(): void {
		clearTimeout(this.#deadline);
		this.#terminal?.end();
		// That is how a tunnel is tried out.
		const isProbe = this.network === TUNNEL && this.#socket.bytesRead === 0;
		if (this.#isRefusalUnreported && !isProbe) this.#options.onRefused(this.#failure ?? this.#disconnectCause());
	}

	#disconnectCause(): Message {
		if (this.#credentials) return msg('refused.noTerminal');
		if (!this.#login) return this.#socket.bytesRead > 0 ? msg('refused.notSsh') : msg('refused.silent');
		return this.#login.failureCause ?? msg('refused.hungUp');
	}

	#closeAfter(milliseconds: number, awaited?: 'greeting' | 'login' | 'terminal'): void {
		clearTimeout(this.#deadline);
		if (this.#socket.destroyed) return;
		this.#deadline = setTimeout(() => {
			if (awaited) this.#failure ??= msg(`refused.timeout.${awaited}`, {seconds: milliseconds / 1000});
			this.#socket.destroy();
		}, milliseconds);
	}
}
