import type {Readable} from 'node:stream';
import {nextSlice} from '../../utils/slices.js';
import type {Inquiry} from './inquiry.js';
import {type Input, KeyDecoder} from './key-decoder.js';

/** How long the rest may take to arrive. A paste gets longer, since its rest would otherwise be taken for keys. */
const PATIENCE_MS = {key: 100, paste: 2000};

/** With more keys waiting than this, the input is left unread: the queue stays bounded and no key is lost. */
const MAX_WAITING = 20_000;

/** Ctrl-C waits for no more keys than this, so that a move typed just before it is still made. */
const MAX_BEFORE_INTERRUPT = 16;

interface KeyQueueOptions {
	/** Says how long an ESC may be the start of the terminal's answer rather than a key. */
	readonly inquiry?: Inquiry;
	/** What the next key must wait for, if anything. */
	readonly hold?: () => Promise<unknown> | undefined;
}

interface Arrival {
	readonly input: Input;
	readonly time: number;
}

/**
 * Hands over a terminal's keys one at a time. A lone key goes at once. A backlog takes turns with every other
 * terminal's and with the bots, so that somebody who is merely typing waits for one of its keys at most.
 */
export class KeyQueue {
	readonly #source: Readable;
	readonly #deliver: (input: Input, arrived: number) => void;
	readonly #inquiry: Inquiry | undefined;
	readonly #hold: KeyQueueOptions['hold'];
	readonly #decoder = new KeyDecoder();
	#waiting: Arrival[] = [];
	#patience: NodeJS.Timeout | undefined;
	#isDelivering = false;
	#isClosed = false;
	/** Ends the present wait for a hold. */
	#stopWaiting: (() => void) | undefined;

	constructor(
		source: Readable,
		deliver: (input: Input, arrived: number) => void,
		{inquiry, hold}: KeyQueueOptions = {},
	) {
		this.#hold = hold;
		this.#inquiry = inquiry;
		this.#source = source;
		this.#deliver = deliver;
		source.on('data', this.#receive).resume();
	}

	close(): void {
		this.#isClosed = true;
		this.#source.off('data', this.#receive).pause();
		clearTimeout(this.#patience);
	}

	readonly #receive = (bytes: Buffer): void => {
		this.#add(this.#decoder.push(bytes));
		this.#awaitTheRest();
	};

	#awaitTheRest(): void {
		const {unfinished} = this.#decoder;
		clearTimeout(this.#patience);
		if (!unfinished || this.#source.isPaused()) return;
		const patience = setTimeout(
			() => {
				// Timers come before input in Node's loop, so after a busy spell the rest may be there and yet unread.
				setImmediate(() => this.#patience === patience && this.#add(this.#decoder.giveUp()));
			},
			Math.max(PATIENCE_MS[unfinished], this.#inquiry?.millisecondsLeft ?? 0),
		);
		this.#patience = patience;
	}

	#add(inputs: readonly Input[]): void {
		const time = performance.now();
		this.#patience = void clearTimeout(this.#patience);
		for (const input of inputs) {
			if (input.kind === 'background') this.#inquiry?.expect();
			if (input.kind === 'interrupt') this.#waiting.splice(MAX_BEFORE_INTERRUPT);
			this.#waiting.push({input, time});
		}
		if (inputs.some(({kind}) => kind === 'interrupt')) this.#stopWaiting?.();
		if (this.#waiting.length > MAX_WAITING) this.#source.pause();
		if (!this.#isDelivering) void this.#deliverAll();
	}

	async #waitFor(hold: Promise<unknown>): Promise<void> {
		await new Promise<void>(resolve => {
			this.#stopWaiting = resolve;
			void hold.then(() => resolve());
		});
		// By then React has rendered what the reply changed.
		await nextSlice();
	}

	async #deliverAll(): Promise<void> {
		this.#isDelivering = true;
		await new Promise(setImmediate);
		while (this.#waiting.length > 0 && !this.#isClosed) {
			const hold = this.#hold?.();
			// Ctrl-C waits for no reply, which may never come.
			if (hold && !this.#waiting.some(({input}) => input.kind === 'interrupt')) {
				await this.#waitFor(hold);
				continue;
			}
			const {input, time} = this.#waiting.shift() as Arrival;
			this.#deliver(input, time);
			if (this.#waiting.length > 0) await nextSlice();
		}
		this.#isDelivering = false;
		if (this.#isClosed || !this.#source.isPaused()) return;
		this.#source.resume();
		this.#awaitTheRest();
	}
}
