import {EventEmitter} from 'node:events';
import {largest} from './size.js';

/** Ink's standard input. It gets one whole key at a time, and its modes are none of Ink's business. */
export class StandInInput extends EventEmitter {
	readonly isTTY = true;
	#key: string | null = null;

	press(sequence: string): void {
		this.#key = sequence;
		this.emit('readable');
		this.#key = null;
	}

	read(): string | null {
		const key = this.#key;
		this.#key = null;
		return key;
	}

	setRawMode(): void {}
	setEncoding(): void {}
	ref(): void {}
	unref(): void {}
}

/** Ink's standard output. It discards everything, since a session draws from Ink's tree. */
export class StandInOutput extends EventEmitter {
	/** The widest stage. Each screen sets its own width, so Ink never needs to hear of a resize. */
	readonly columns = largest.columns;

	write(): void {}
}
