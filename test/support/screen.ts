import {isDeepStrictEqual} from 'node:util';
import xterm from '@xterm/headless';
import {until} from './until.js';

export const KEY = {
	up: '\x1b[A',
	down: '\x1b[B',
	right: '\x1b[C',
	left: '\x1b[D',
	home: '\x1b[H',
	end: '\x1b[F',
	enter: '\r',
	escape: '\x1b',
	tab: '\t',
	backspace: '\x7f',
};

/** A terminal emulator at the far end of some connection: it shows the bytes that it is fed, and sends keys. */
export class Screen {
	terminal;
	raw = '';
	/** Called with the text after every piece of output. */
	onFrame;
	/** The same without the text, which takes a while to read. */
	onOutput;
	#send;
	#unparsed = 0;

	constructor(send, columns = 80, rows = 24) {
		this.#send = send;
		this.terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
	}

	feed(text) {
		this.raw += text;
		this.#unparsed++;
		this.terminal.write(text, () => {
			this.#unparsed--;
			this.onOutput?.();
			this.onFrame?.(this.text);
		});
	}

	get lines() {
		return this.rows(0, this.terminal.rows).split('\n');
	}

	/** The text from one row up to another. */
	rows(from, end) {
		const {active} = this.terminal.buffer;
		const lineAt = row => active.getLine(active.baseY + row).translateToString(true, 0, this.terminal.cols);
		return Array.from({length: end - from}, (_, row) => lineAt(from + row).trimEnd()).join('\n');
	}

	get text() {
		return this.lines.join('\n');
	}

	/** Every cell with its colours. */
	get picture() {
		const {active} = this.terminal.buffer;
		return this.lines.map((_, row) =>
			Array.from({length: this.terminal.cols}, (_, column) => {
				const cell = active.getLine(row).getCell(column);
				const text = cell.getChars().trim();
				return `${text}:${text && cell.getFgColor()}:${cell.getBgColor()}:${cell.isInverse() ? 1 : 0}`;
			}).join(' '),
		);
	}

	get isRestored() {
		const {buffer, modes} = this.terminal;
		const isCursorShown = this.raw.lastIndexOf('\x1b[?25h') >= this.raw.lastIndexOf('\x1b[?25l');
		return (
			this.#unparsed === 0 &&
			buffer.active.type === 'normal' &&
			modes.wraparoundMode &&
			!modes.bracketedPasteMode &&
			isCursorShown
		);
	}

	send(...keys) {
		this.#send(keys.join(''));
	}

	until(condition) {
		return until(
			() => this.#isSettled && condition(),
			() => this.text,
		);
	}

	/** Waits until the screen shows a text or matches a pattern. */
	async sees(wanted) {
		await this.until(() => (typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text)));
		return this.text;
	}

	/** Sends a key that changes the screen, and waits until it has. */
	async press(key) {
		const before = this.raw.length;
		this.send(key);
		await this.until(() => this.raw.length > before);
	}

	/** Whether all that has arrived is on the screen, and is no mere piece of a frame. */
	get #isSettled() {
		const isCutShort = /^(\[\??\d*)?$/.test(this.raw.slice(-12).split('\x1b').slice(1).at(-1) ?? 'none');
		return this.#unparsed === 0 && !this.terminal.modes.synchronizedOutputMode && !isCutShort;
	}

	/** Where Parlor has parked the hidden cursor, which is on what Enter would act on, and the text from there on. */
	get focus() {
		const {cursorX: column, cursorY: row, baseY} = this.terminal.buffer.active;
		if (column === 0 && row === 0) return undefined;
		const rest = this.terminal.buffer.active.getLine(baseY + row).translateToString(true, column);
		// Another panel or button can stand beside it.
		return {column, row, text: rest.split(/│|\[|◄(?! \S)/)[0].trim()};
	}

	/** Goes down a list to the item with a label, and chooses it. */
	async choose(label) {
		await this.pointAt(label);
		await this.press(KEY.enter);
	}

	async pointAt(label, key = KEY.down) {
		await this.sees(label);
		for (let steps = 0; !(await this.until(() => this.focus)).text.includes(label); steps++) {
			if (steps > 30) throw new Error(`The cursor never reaches ${label}\n${this.text}`);
			await this.moveCursor(key);
		}
	}

	/** Unlike `press`, it is not fooled by a frame that somebody else, or confetti, causes. */
	async moveCursor(key) {
		const before = this.focus;
		this.send(key);
		await this.until(() => this.focus && !isDeepStrictEqual(this.focus, before));
	}

	/** Goes along the buttons of a result, and presses one as soon as Enter counts. */
	async pressButton(label) {
		await this.pointAt(label, KEY.right);
		// What another player does can raise the guard while the key is on its way.
		do {
			const before = this.focus;
			this.send(KEY.enter);
			await this.until(() => !isDeepStrictEqual(this.focus, before));
			await this.until(() => this.focus || !this.text.includes(label));
		} while (this.focus?.text === label);
	}
}
