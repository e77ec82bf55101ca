import {type AddressInfo, createServer, type Server as NetServer, type Socket} from 'node:net';
import ssh2, {type Connection} from 'ssh2';
import {messageOf} from '../core/errors.js';
import type {PlayableGame} from '../widgets/board.js';
import type {Access} from './access.js';
import {Guesses, networkOf} from './guesses.js';
import type {Lobby} from './lobby.js';
import {type Credentials, Login} from './login.js';
import {Visit} from './visit.js';

/** In milliseconds. */
interface Timeouts {
	/** For a new connection to send anything, and for one that is logged in to open its terminal. */
	readonly silence: number;
	/** For a person to check the fingerprint and type the passphrase. */
	readonly login: number;
	/** Between keepalives. The third interval without an answer ends the connection. */
	readonly keepalive: number;
}

interface ServerOptions {
	readonly hostKey: string;
	readonly access: Access;
	readonly lobby: Lobby;
	readonly games: readonly PlayableGame[];
	readonly maxConnections: number;
	readonly maxPerAddress: number;
	readonly timeouts: Timeouts;
	readonly log: (line: string) => void;
}

interface Link {
	readonly socket: Socket;
	readonly address: string;
	readonly network: string;
	deadline?: NodeJS.Timeout;
	visit?: Visit;
}

/** Time for a last word to arrive before the connection is cut. */
const FAREWELL_MS = 1000;
/** Replies pile up only for a client that asks and asks and never reads. */
const MOST_UNSENT_BYTES = 2 ** 20;

/** Accepts connections within its limits, and takes each through its login to one visit. */
export class Server {
	readonly #options: ServerOptions;
	/** A client that stays silent causes no event in ssh2, so connections are counted and timed here. */
	readonly #listener: NetServer = createServer({noDelay: true}, socket => this.#accept(socket));
	readonly #links = new Set<Link>();
	readonly #guesses = new Guesses();

	constructor(options: ServerOptions) {
		this.#options = options;
	}

	listen(host: string, port: number): Promise<AddressInfo> {
		return new Promise((resolve, reject) => {
			this.#listener.once('error', reject).listen(port, host, () => {
				this.#listener.on('error', error => this.#options.log(`can't accept a connection: ${messageOf(error)}`));
				resolve(this.#listener.address() as AddressInfo);
			});
		});
	}

	/** Tells everybody, restores their terminals, and resolves once they are gone. */
	close(farewell: string): Promise<void> {
		const closed = new Promise<void>(resolve => this.#listener.close(() => resolve()));
		for (const {visit, socket} of this.#links) {
			if (visit) visit.end(farewell);
			else socket.destroy();
		}
		return closed;
	}

	#accept(socket: Socket): void {
		const {maxConnections, maxPerAddress, timeouts, hostKey} = this.#options;
		const address = (socket.remoteAddress ?? '').replace(/^::ffff:/, '');
		const link: Link = {socket, address, network: networkOf(address)};
		socket.on('error', () => socket.destroy());

		const neighbours = [...this.#links].filter(({network}) => network === link.network).length;
		if (this.#links.size >= maxConnections || neighbours >= maxPerAddress) {
			const reason = neighbours >= maxPerAddress ? 'too many connections from your address' : 'the server is full';
			socket.end(`Parlor: ${reason}.\r\n`, () => socket.destroy());
			return;
		}

		this.#links.add(link);
		socket.on('close', () => {
			this.#links.delete(link);
			link.visit?.end('');
			clearTimeout(link.deadline);
		});
		link.deadline = setTimeout(
			() => this.#cutIn(link, socket.bytesRead > 0 ? timeouts.login - timeouts.silence : 0),
			timeouts.silence,
		);
		// A server for each socket is cheap, and is the one way to know which socket a client is on.
		const config = {hostKeys: [hostKey], ident: 'Parlor', keepaliveInterval: timeouts.keepalive, keepaliveCountMax: 2};
		new ssh2.Server(config, client => this.#serve(client, link)).injectSocket(socket);
	}

	#serve(client: Connection, link: Link): void {
		const {access, lobby, games, log, timeouts} = this.#options;
		const {socket, address, network} = link;
		let credentials: Credentials | undefined;
		const login = new Login({
			access,
			network,
			guesses: this.#guesses,
			onAdmitted: admitted => {
				credentials = admitted;
				this.#cutIn(link, timeouts.silence);
			},
			onGiveUp: reason => {
				log(`turned away ${address}: ${reason}`);
				client.end();
				this.#cutIn(link, FAREWELL_MS);
			},
		});

		socket.on('data', () => socket.writableLength > MOST_UNSENT_BYTES && socket.destroy());
		client.on('error', () => socket.destroy());
		client.on('authentication', request => login.answer(request));
		client.on('session', (accept, reject) => {
			if (link.visit || !credentials) return reject();
			const onStart = (): void => clearTimeout(link.deadline);
			const onEnd = (): void => this.#cutIn(link, FAREWELL_MS);
			link.visit = new Visit(accept(), {lobby, games, credentials, address, network, socket, log, onStart, onEnd});
		});
	}

	#cutIn(link: Link, milliseconds: number): void {
		clearTimeout(link.deadline);
		if (!link.socket.destroyed) link.deadline = setTimeout(() => link.socket.destroy(), milliseconds);
	}
}
