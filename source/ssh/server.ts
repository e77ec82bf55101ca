import {type AddressInfo, createServer, type Server as NetServer, type Socket} from 'node:net';
import {errorText} from '../core/errors.js';
import {GuessLimit, networkOf} from '../party/lobby/guess-limit.js';
import {Link, type Reception} from './link.js';
import {Refusals} from './login/refusals.js';

interface ServerOptions extends Reception {
	readonly notice: (line: string) => void;
	readonly maxConnections: number;
	readonly maxPerAddress: number;
}

/** Accepts connections within its limits, and makes a link of each. */
export class Server {
	readonly #options: ServerOptions;
	/** A client that stays silent causes no event in ssh2, so connections are counted here. */
	readonly #listener: NetServer = createServer({noDelay: true}, socket => this.#accept(socket));
	readonly #links = new Set<Link>();
	readonly #guesses = new GuessLimit();
	readonly #refusals: Refusals;

	constructor(options: ServerOptions) {
		this.#options = options;
		this.#refusals = new Refusals(options.notice);
	}

	listen(host: string, port: number): Promise<AddressInfo> {
		return new Promise((resolve, reject) => {
			this.#listener.once('error', reject).listen(port, host, () => {
				this.#listener.on('error', error => this.#refusals.add('a connection', errorText(error)));
				resolve(this.#listener.address() as AddressInfo);
			});
		});
	}

	/** Tells everybody, restores their terminals, and resolves once they are gone. */
	async close(farewell: string): Promise<void> {
		const closed = new Promise(resolve => this.#listener.close(resolve));
		for (const link of this.#links) link.end(farewell);
		await closed;
		this.#refusals.flush();
	}

	#accept(socket: Socket): void {
		const {maxConnections, maxPerAddress} = this.#options;
		const address = (socket.remoteAddress ?? 'a connection').replace(/^::ffff:/, '');
		const network = networkOf(address);
		const onRefused = (cause: string): void => this.#refusals.add(address, cause);
		const turnAway = (words: string, cause: string): void => {
			socket.end(`Parlor: ${words}.\r\n`, () => socket.destroy());
			onRefused(cause);
		};
		socket.on('error', () => socket.destroy());

		if ([...this.#links].filter(link => link.network === network).length >= maxPerAddress) {
			turnAway('too many connections from your address', 'too many connections from its address (--max-per-address)');
		} else if (this.#links.size >= maxConnections) {
			turnAway('the server is full', 'the server is full (--max-connections)');
		} else {
			const link = new Link(socket, {...this.#options, address, network, guesses: this.#guesses, onRefused});
			this.#links.add(link);
			socket.prependListener('close', () => this.#links.delete(link));
		}
	}
}
