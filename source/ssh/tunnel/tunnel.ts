import {connect} from 'node:net';
import {addAbortSignal} from 'node:stream';
import {setTimeout as sleep} from 'node:timers/promises';
import type {Endpoint} from '../../client/endpoint.js';
import {ExplainedError, explainError} from '../../core/errors.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import {type Forwarding, forward, machineCalled} from './system-ssh.js';

interface TunnelOptions extends Forwarding {
	/** Where friends are told to go, if not to the other machine's own name. */
	readonly publicAddress: Endpoint | undefined;
	readonly notice: (message: Message) => void;
	readonly warn: (message: Message) => void;
}

/** Where the far end is. */
interface Route {
	readonly machine: Endpoint;
	readonly port: number;
	/** Whether the port answers from outside that machine. */
	readonly isOpen: boolean;
}

const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 30_000;
const PROBE_MS = 5000;

/** The other side can take minutes to notice a dead connection, and holds its port until then. */
const TRIES_FOR_SAME_PORT = 5;

/** A port on another machine that leads to this server. It is opened again whenever it drops. */
export class Tunnel {
	readonly #options: TunnelOptions;
	readonly #stop = new AbortController();
	#route: Route;
	#problem: Message | undefined;
	#running: Promise<void> | undefined;

	private constructor(options: TunnelOptions) {
		this.#options = options;
		this.#route = {machine: options.via, port: options.remotePort, isOpen: false};
	}

	/** Rejects with the reason if the first attempt fails, since that is seldom something that will pass. */
	static async open(options: TunnelOptions): Promise<Tunnel> {
		const tunnel = new Tunnel(options);
		try {
			const {closed} = await tunnel.#connect(options.remotePort);
			tunnel.#running = tunnel.#keepOpen(closed);
			return tunnel;
		} catch (error) {
			await tunnel.close();
			throw new ExplainedError(sentences(msg('tunnel.notOpened'), explainError(error)));
		}
	}

	get route(): Route {
		return this.#route;
	}

	/** Why it is down, while it is. */
	get problem(): Message | undefined {
		return this.#problem;
	}

	/** Resolves once ssh has ended. */
	async close(): Promise<void> {
		this.#stop.abort();
		await this.#running;
	}

	async #connect(remotePort: number): Promise<{readonly closed: Promise<Message>}> {
		const {via, publicAddress, warn} = this.#options;
		const {port, closed} = await forward({...this.#options, remotePort}, this.#stop.signal);
		const machine = await machineCalled(via);
		const address = {host: publicAddress?.host ?? machine.host, port: publicAddress?.port ?? port};
		const isOpen = await answersAsParlor(address, this.#stop.signal);
		if (!isOpen && !this.#stop.signal.aborted) warn(msg('tunnel.onlyLoopback', address));
		this.#route = {machine, port, isOpen};
		return {closed};
	}

	async #keepOpen(first: Promise<Message>): Promise<void> {
		const {signal} = this.#stop;
		let closed: Promise<Message> | undefined = first;
		while (closed) {
			const reason = await closed;
			if (signal.aborted) return;
			this.#problem = sentences(msg('tunnel.isDown'), reason);
			this.#options.warn(this.#problem);
			closed = (await this.#reconnect())?.closed;
		}
	}

	/** Resolves to `undefined` if the tunnel is closed meanwhile. */
	async #reconnect(): Promise<{readonly closed: Promise<Message>} | undefined> {
		const {signal} = this.#stop;
		const {remotePort, notice, warn} = this.#options;
		const {port} = this.#route;
		for (let tries = 0; !signal.aborted; tries++) {
			try {
				await sleep(Math.min(FIRST_RETRY_MS * 2 ** tries, MAX_RETRY_MS), undefined, {signal});
				// Friends have the old port in their invitations, so any other is taken only right after that has failed.
				const connection = await this.#connect(port).catch((error: unknown) =>
					remotePort === 0 && tries >= TRIES_FOR_SAME_PORT && !signal.aborted
						? this.#connect(0)
						: Promise.reject(error),
				);
				this.#problem = undefined;
				if (this.#route.port === port) notice(msg('tunnel.isBack'));
				else warn(msg('tunnel.hasMoved', {port: this.#route.port}));
				return connection;
			} catch (error) {
				this.#problem = sentences(msg('tunnel.isDown'), explainError(error));
			}
		}
		return undefined;
	}
}

/** ssh is not told whether a port is open to the world or only on that machine's loopback, so this tries it. */
function answersAsParlor(
	{host, port}: {readonly host: string; readonly port: number},
	signal: AbortSignal,
): Promise<boolean> {
	return new Promise(resolve => {
		// Given the signal itself, a socket would listen to it even after closing, once more with each reconnection.
		const socket = addAbortSignal(signal, connect({host, port, timeout: PROBE_MS}));
		socket.on('data', greeting => {
			resolve(greeting.includes('SSH-2.0-Parlor'));
			socket.destroy();
		});
		socket.on('timeout', () => socket.destroy()).on('error', () => socket.destroy());
		socket.on('close', () => resolve(false));
	});
}
