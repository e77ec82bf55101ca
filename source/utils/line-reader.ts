import type {Readable} from 'node:stream';
import {TextDecoder} from 'node:util';

export const MAX_LINE_LENGTH = 1000;

/**
 * Lines on demand. `node:readline` would hold a line of any length in memory, and keep the process alive
 * between questions. A line that is too long comes back cut, one character over the limit.
 */
export class LineReader {
	readonly #input: Readable;
	#decoder: TextDecoder | undefined;
	#lines: string[] = [];
	#next = 0;
	#partial = '';
	#afterReturn = false;

	constructor(input: Readable) {
		this.#input = input;
	}

	/** The next line without its ending, or `null` at the end of the input. */
	async read(): Promise<string | null> {
		while (this.#next === this.#lines.length) {
			const text = await this.#readText();
			if (text === null) {
				const last = this.#partial;
				this.#partial = '';
				return last === '' ? null : last;
			}
			this.#split(text);
		}
		return this.#lines[this.#next++] ?? null;
	}

	#decode(chunk: Buffer | string): string {
		if (typeof chunk === 'string') return chunk;
		// Windows PowerShell writes UTF-16. The decoder drops a byte-order mark.
		this.#decoder ??= new TextDecoder(chunk[0] === 0xff && chunk[1] === 0xfe ? 'utf-16le' : 'utf-8');
		return this.#decoder.decode(chunk, {stream: true});
	}

	#split(text: string): void {
		const rest = this.#afterReturn && text.startsWith('\n') ? text.slice(1) : text;
		this.#afterReturn = text.endsWith('\r');
		this.#lines = (this.#partial + rest).split(/\r\n|\r|\n/).map(line => line.slice(0, MAX_LINE_LENGTH + 1));
		this.#partial = this.#lines.pop() ?? '';
		this.#next = 0;
	}

	/** What has arrived, once anything has. */
	#readText(): Promise<string | null> {
		const input = this.#input;
		if (input.readableEnded || input.destroyed) return Promise.resolve(null);
		return new Promise(resolve => {
			let text: string | null = null;
			const stop = (): void => {
				clearImmediate(stopping);
				input.off('data', take).off('end', stop).off('error', stop).pause();
				resolve(text);
			};
			let stopping: NodeJS.Immediate | undefined;
			const take = (chunk: Buffer | string): void => {
				text = (text ?? '') + this.#decode(chunk);
				// A pipe that is paused during its own `data` event goes on reading, which keeps the process alive.
				stopping ??= setImmediate(stop);
			};
			input.on('data', take).on('end', stop).on('error', stop).resume();
		});
	}
}

let standardInput: LineReader | undefined;

/** One reader serves the whole process, so that lines which arrived during one game are there for the next. */
export function readStandardInput(): Promise<string | null> {
	standardInput ??= new LineReader(process.stdin);
	return standardInput.read();
}
