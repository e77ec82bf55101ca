import {once} from 'node:events';
import {PassThrough, type Readable, type Writable} from 'node:stream';
import type {LinePort} from '../core/dialogue.js';
import {LineReader, MAX_LINE_LENGTH} from '../utils/line-reader.js';
import {nextSlice} from '../utils/slices.js';
import {graphemes, printable, withoutDirectionMarks} from '../utils/text.js';
import type {Input} from './input/key-decoder.js';
import {KeyQueue} from './input/key-queue.js';
import {lineInAscii} from './output/ascii.js';
import {wrap} from './text.js';
import {widthOf} from './width.js';

interface LineTerminalOptions {
	readonly input: Readable;
	readonly output: Writable;
	/** For a raw terminal, which needs an echo and carriage returns. Without one, lines come whole. */
	readonly columns: number | undefined;
	readonly ascii: boolean;
	readonly onInterrupt: () => void;
	/** So much is waiting to be read that the reader must have stopped. */
	readonly onStalled: () => void;
}

const MAX_UNREAD_BYTES = 256 * 1024;

/** Lines to and from somebody far away. It writes no escape code, so it suits a screen reader or a dumb terminal. */
export class LineTerminal implements LinePort {
	readonly #options: LineTerminalOptions;
	readonly #entered = new PassThrough();
	readonly #reader: LineReader;
	readonly #keys: KeyQueue | undefined;
	#typed = '';
	#columns: number | undefined;

	constructor(options: LineTerminalOptions) {
		const {input, columns} = options;
		this.#options = options;
		this.#columns = columns;
		this.#reader = new LineReader(columns === undefined ? input : this.#entered);
		this.#keys = columns === undefined ? undefined : new KeyQueue(input, key => this.#press(key));
	}

	/** The further rows are indented. */
	fold(text: string): string {
		return this.#columns === undefined ? text : wrap(this.#shown(text), Math.max(10, this.#columns - 3)).join('\n  ');
	}

	resize(columns: number): void {
		this.#columns = columns;
	}

	/** A flood of lines takes turns with everybody else's work, and waits for its answers to be read. */
	async read(): Promise<string | null> {
		const {output} = this.#options;
		if (output.writableNeedDrain) await once(output, 'drain').catch(() => {});
		await nextSlice();
		return this.#reader.read();
	}

	/** A line that is half typed moves down, below what is told. */
	print(text: string): void {
		const ending = this.#keys ? '\r\n' : '\n';
		const lines = text.split('\n').map(line => this.#shown(printable(line)) + ending);
		this.#write(this.#rubbedOut(this.#typed) + lines.join('') + this.#shown(this.#typed));
	}

	ring(): void {
		if (this.#keys) this.#write('\x07');
	}

	close(): void {
		this.#keys?.close();
		this.#entered.end();
	}

	#press(input: Input): void {
		if (input.kind === 'interrupt') this.#options.onInterrupt();
		if (input.kind === 'key') this.#pressKey(input.sequence);
		if (input.kind !== 'edit') return;
		const {edit} = input;
		if (edit.kind === 'paste') this.#type(printable(withoutDirectionMarks(edit.text).replace(/\s+/g, ' ')));
		if (edit.kind === 'eraseToStart') this.#erase(this.#typed);
		if (edit.kind === 'eraseWordBefore') this.#erase(/\S*\s*$/.exec(this.#typed.slice(-100))?.[0] ?? '');
		// Ctrl-D.
		if (edit.kind === 'delete' && this.#typed === '') this.#entered.end();
	}

	#pressKey(key: string): void {
		if (key === '\b') this.#erase(graphemes(this.#typed.slice(-32)).at(-1) ?? '');
		else if (printable(key) === key) this.#type(key);
		if (key !== '\r' || this.#entered.writableEnded) return;
		this.#write('\r\n');
		this.#entered.write(`${this.#typed}\n`);
		this.#typed = '';
	}

	/** One over the limit, so that the line is refused with the reason and not cut. */
	#type(text: string): void {
		const taken = text.slice(0, MAX_LINE_LENGTH + 1 - this.#typed.length);
		this.#typed += taken;
		this.#write(this.#shown(taken));
	}

	#erase(end: string): void {
		this.#typed = this.#typed.slice(0, this.#typed.length - end.length);
		this.#write('\b \b'.repeat(widthOf(this.#shown(end))));
	}

	/** Without escape codes, a line that has wrapped cannot be taken back. */
	#rubbedOut(text: string): string {
		const width = widthOf(this.#shown(text));
		if (width === 0) return '';
		return width < (this.#columns ?? 0) ? `\r${' '.repeat(width)}\r` : '\r\n';
	}

	#shown(text: string): string {
		return this.#options.ascii ? lineInAscii(text) : text;
	}

	#write(text: string): void {
		const {output, onStalled} = this.#options;
		if (output.writableLength > MAX_UNREAD_BYTES) {
			onStalled();
		} else if (text !== '' && output.writable) {
			// All that one change has to tell leaves together, since a packet costs more than its text.
			output.cork();
			process.nextTick(() => output.uncork());
			output.write(text);
		}
	}
}
