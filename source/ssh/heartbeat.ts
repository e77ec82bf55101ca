import type {Socket} from 'node:net';
import type {Connection} from 'ssh2';
import {itemAt} from '../utils/lists.js';
import {pingerOf} from './transport.js';

const MAX_MISSED = 3;

/** Enough for one stall, here or on the link, not to move the median. */
const SAMPLES = 5;

/** Pings a client, to learn how slow its link is and whether it is still there. */
export class Heartbeat {
	/** When each unanswered ping was sent. SSH answers them in order. */
	readonly #sent: number[] = [];
	#samples: readonly number[] = [];

	/** It counts timer ticks and not elapsed time, so a stall of this process disconnects nobody. */
	constructor(socket: Socket, client: Connection, beatMs: number) {
		const send = pingerOf(client, () => {
			const sent = this.#sent.shift();
			if (sent === undefined) return;
			this.#samples = [...this.#samples, performance.now() - sent].slice(-SAMPLES);
			// The first ones follow each other at once, so that the first race is fair too.
			if (this.#samples.length < SAMPLES) ping();
		});
		const ping = (): void => {
			if (this.#sent.length >= MAX_MISSED || !socket.writable) return;
			this.#sent.push(performance.now());
			send();
		};
		let missed = 0;
		const beat = setInterval(() => (++missed >= MAX_MISSED ? socket.destroy() : ping()), beatMs);
		socket.on('close', () => clearInterval(beat));
		socket.on('data', () => {
			missed = 0;
		});
		ping();
	}

	/** In milliseconds. */
	get roundTrip(): number {
		const sorted = this.#samples.toSorted((one, other) => one - other);
		return sorted.length === 0 ? 0 : itemAt(sorted, Math.floor((sorted.length - 1) / 2));
	}
}
