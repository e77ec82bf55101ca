import {once} from 'node:events';
import {type AddressInfo, createServer, type Server as NetServer, type Socket} from 'node:net';
import {explainError} from '../core/errors.js';
import {type Message, msg} from '../messages/message.js';
import {english} from '../messages/translate.js';
import {networkOf, TUNNEL} from '../party/lobby/guess-limit.js';
import {ClientConnection, type ConnectionSettings} from './client-connection.js';
import {PassphraseGuesses} from './login/passphrase-guesses.js';
import {RefusalLog} from './login/refusal-log.js';

interface ServerOptions extends ConnectionSettings {
	readonly notice: (message: Message) => void;
	readonly maxConnections: number;
	readonly maxPerAddress: number;
}

/** Listens for connections, and turns away those that are over its limits. */
export class Server {
	readonly #options: ServerOptions;
	/** A client that stays silent causes no event in ssh2, so connections are counted here. */
	readonly #connections = new Set<ClientConnection>();
	readonly #listeners: NetServer[] = [];
	readonly #guesses = new PassphraseGuesses();
	readonly #refusals: RefusalLog;

	constructor(options: ServerOptions) {
		this.#options = options;
		this.#refusals = new RefusalLog(options.notice);
	}

	listen(host: string, port: number): Promise<AddressInfo> {
		return this.#listen(host, port, socket => {
			const address = socket.remoteAddress?.replace(/^::ffff:/, '');
			this.#accept(socket, address, networkOf(address ?? ''));
		});
	}

	/** A port of its own tells those who come through the tunnel from those who are on this machine. */
	listenForTunnel(machine: string): Promise<AddressInfo> {
		return this.#listen('127.0.0.1', 0, socket => this.#accept(socket, machine, TUNNEL));
	}

	/** Tells everybody, restores their terminals, and resolves once they are gone. */
	async close(farewell?: Message): Promise<void> {
		const closed = this.#listeners.map(listener => new Promise(resolve => listener.close(resolve)));
		for (const connection of this.#connections) connection.end(farewell);
		await Promise.all(closed);
		this.#refusals.flush();
	}

	async #listen(host: string, port: number, accept: (socket: Socket) => void): Promise<AddressInfo> {
		const listener = createServer({noDelay: true}, accept);
		await once(listener.listen(port, host), 'listening');
		this.#listeners.push(listener.on('error', error => this.#refusals.add(undefined, explainError(error))));
		return listener.address() as AddressInfo;
	}

	#accept(socket: Socket, address: string | undefined, network: string): void {
		const {maxConnections, maxPerAddress} = this.#options;
		const onRefused = (cause: Message): void => this.#refusals.add(address, cause);
		const turnAway = (farewell: Message, cause: Message): void => {
			socket.end(`${english(farewell)}\r\n`, () => socket.destroy());
			onRefused(cause);
		};
		socket.on('error', () => socket.destroy());

		const neighbours = [...this.#connections].filter(connection => connection.network === network);
		if (network !== TUNNEL && neighbours.length >= maxPerAddress) {
			turnAway(msg('farewell.addressFull'), msg('refused.addressFull'));
		} else if (this.#connections.size >= maxConnections) {
			turnAway(msg('farewell.serverFull'), msg('refused.serverFull'));
		} else {
			const connection = new ClientConnection(socket, {
				...this.#options,
				address,
				network,
				guesses: this.#guesses,
				onRefused,
			});
			this.#connections.add(connection);
			socket.prependListener('close', () => this.#connections.delete(connection));
		}
	}
}
