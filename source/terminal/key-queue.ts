import type {Readable} from 'node:stream';
import {type Input, KeyDecoder} from './key-decoder.js';

/** How long the rest may take to arrive. A paste gets longer, since its rest would otherwise be taken for keys. */
const PATIENCE_MS = {key: 100, paste: 2000};

/** With more keys waiting than this, the input is left unread: the queue stays bounded and no key is lost. */
const MOST_WAITING = 256;

/** Hands over a terminal's keys one at a time, and lets the rest of the process run in between. */
export class KeyQueue {
	readonly #source: Readable;
	readonly #deliver: (input: Input) => void;
	readonly #decoder = new KeyDecoder();
	#waiting: Input[] = [];
	#next = 0;
	#delivery: NodeJS.Immediate | undefined;
	#patience: NodeJS.Timeout | undefined;
	#isClosed = false;

	constructor(source: Readable, deliver: (input: Input) => void) {
		this.#source = source;
		this.#deliver = deliver;
		source.on('data', this.#receive).resume();
	}

	close(): void {
		this.#isClosed = true;
		this.#source.off('data', this.#receive).pause();
		clearImmediate(this.#delivery);
		clearTimeout(this.#patience);
	}

	readonly #receive = (bytes: Buffer): void => {
		clearTimeout(this.#patience);
		this.#add(this.#decoder.push(bytes));
	};

	#add(inputs: readonly Input[]): void {
		this.#waiting = this.#waiting.slice(this.#next).concat(inputs);
		this.#next = 0;
		if (this.#waiting.length > MOST_WAITING) this.#source.pause();
		this.#delivery ??= setImmediate(this.#deliverNext);
	}

	readonly #deliverNext = (): void => {
		this.#delivery = undefined;
		const input = this.#waiting[this.#next];
		if (input) {
			this.#next++;
			this.#deliver(input);
		}
		if (this.#isClosed) return;
		if (this.#next < this.#waiting.length) {
			this.#delivery = setImmediate(this.#deliverNext);
			return;
		}
		this.#source.resume();
		const {unfinished} = this.#decoder;
		if (unfinished) this.#patience = setTimeout(() => this.#add(this.#decoder.giveUp()), PATIENCE_MS[unfinished]);
	};
}
