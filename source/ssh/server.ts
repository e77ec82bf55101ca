import {type AddressInfo, createServer, type Server as NetServer, type Socket} from 'node:net';
import {explainError} from '../core/errors.js';
import {type Message, msg} from '../messages/message.js';
import {GuessLimit, networkOf} from '../party/lobby/guess-limit.js';
import {ClientConnection, type ConnectionSettings} from './client-connection.js';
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
	readonly #listener: NetServer = createServer({noDelay: true}, socket => this.#accept(socket));
	readonly #connections = new Set<ClientConnection>();
	readonly #guesses = new GuessLimit();
	readonly #refusals: RefusalLog;

	constructor(options: ServerOptions) {
		this.#options = options;
		this.#refusals = new RefusalLog(options.notice);
	}

	listen(host: string, port: number): Promise<AddressInfo> {
		return new Promise((resolve, reject) => {
			this.#listener.once('error', reject).listen(port, host, () => {
				this.#listener.on('error', error => this.#refusals.add(undefined, explainError(error)));
				resolve(this.#listener.address() as AddressInfo);
			});
		});
	}

	/** Tells everybody, restores their terminals, and resolves once they are gone. */
	async close(farewell?: Message): Promise<void> {
		const closed = new Promise(resolve => this.#listener.close(resolve));
		for (const connection of this.#connections) connection.end(farewell);
		await closed;
		this.#refusals.flush();
	}

	#accept(socket: Socket): void {
		const {maxConnections, maxPerAddress, t} = this.#options;
		const address = socket.remoteAddress?.replace(/^::ffff:/, '');
		const network = networkOf(address ?? '');
		const onRefused = (cause: Message): void => this.#refusals.add(address, cause);
		const turnAway = (farewell: Message, cause: Message): void => {
			socket.end(`${t(farewell)}\r\n`, () => socket.destroy());
			onRefused(cause);
		};
		socket.on('error', () => socket.destroy());

		if ([...this.#connections].filter(connection => connection.network === network).length >= maxPerAddress) {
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
