import type {Socket} from 'node:net';
import {PassThrough, type Readable, type Writable} from 'node:stream';
import type {ServerChannel, Session} from 'ssh2';
import {errorText, explainError, IllegalArgumentException} from '../../core/errors.js';
import {type Language, loadLanguage} from '../../messages/languages.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import {english} from '../../messages/translate.js';
import {type Size, windowOf} from '../../terminal/size.js';
import {InputLimit} from './input-limit.js';
import {pacedOutput} from './paced-output.js';

/** A visitor's end of a connection, as a program sees it. */
export interface Terminal {
	/** What followed the address on the visitor's command line. */
	readonly command: string | undefined;
	readonly env: Readonly<Record<string, string>>;
	/** `undefined` if the client asked for no terminal. */
	readonly window: Size | undefined;
	readonly input: Readable;
	readonly output: Writable;
	/** Stops the program, says a last word, and closes the connection. */
	readonly end: (farewell?: Message, status?: number) => void;
	/** Sets the language of the farewell, and of a refusal to start. */
	readonly setLanguage: (language: Language) => void;
}

/** What runs on a terminal. */
export interface Program {
	start(): void;
	resize(window: Size): void;
	/** Called once, however the connection ends. Returns any words to add to the farewell. */
	stop(farewell: Message | undefined, status: number): Message | undefined;
}

interface RemoteTerminalOptions {
	readonly socket: Socket;
	readonly createProgram: (terminal: Terminal) => Program;
	readonly log: (line: string) => void;
	readonly onRefused: (cause: Message) => void;
	readonly onStart: () => void;
	readonly onEnd: () => void;
}

const VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'LC_MESSAGES', 'NO_COLOR', 'COLORTERM', 'COLORFGBG'];

/** A resize repaints everything, so it counts as this many bytes of input. */
const RESIZE_COST = 20;

/** While a window is being dragged, the program is resized at most this often. */
const RESIZE_MS = 40;

/**
 * One SSH session channel, which offers a terminal with one program on it. ssh2 refuses any request that has no
 * listener here.
 */
export class RemoteTerminal {
	readonly #options: RemoteTerminalOptions;
	readonly #env: Record<string, string> = {};
	readonly #inputLimit = new InputLimit();
	#language: Language = 'en';
	#window: Size | undefined;
	#resizing: NodeJS.Timeout | undefined;
	#channel: ServerChannel | undefined;
	#output: Writable | undefined;
	#program: Program | undefined;
	#isOver = false;

	constructor(ssh: Session, options: RemoteTerminalOptions) {
		this.#options = options;
		// A client that wants no reply gives no `accept`, whatever the types say.
		ssh.on('env', (accept, reject, {key, val}) => {
			if (VARIABLES.includes(key)) this.#env[key] = val.slice(0, 100);
			(VARIABLES.includes(key) ? accept : reject)?.();
		});
		ssh.on('pty', (accept, _reject, info) => {
			this.#env.TERM = ('term' in info && String(info.term).slice(0, 100)) || 'xterm';
			this.#window = windowOf(info.cols, info.rows);
			accept?.();
		});
		ssh.on('window-change', (accept, _reject, {cols, rows}) => {
			accept?.();
			this.#resize(windowOf(cols, rows));
		});
		ssh.on('subsystem', (_accept, reject) => {
			options.onRefused(msg('refused.subsystem'));
			reject?.();
		});
		ssh.on('shell', accept => this.#start(accept(), undefined));
		ssh.on('exec', (accept, _reject, {command}) => this.#start(accept(), command.trim()));
		ssh.on('close', () => this.end());
	}

	/** Each step is taken even if the one before it threw. */
	readonly end = (farewell?: Message, status = 0): void => {
		if (this.#isOver) return;
		this.#isOver = true;
		clearTimeout(this.#resizing);
		this.#options.onEnd();
		const more = this.#guarded(() => this.#program?.stop(farewell, status));
		void loadLanguage(this.#language)
			.catch(() => english)
			.then(t => this.#close(t(sentences(farewell, more)), status));
	};

	#close(words: string, status: number): void {
		const channel = this.#channel;
		if (words && !this.#window) this.#guarded(() => channel?.stderr.write(`${words}\n`));
		// A raw terminal needs the carriage return.
		this.#output?.end(words && this.#window ? `${words}\r\n` : '', () =>
			this.#guarded(() => {
				channel?.exit(status);
				channel?.end();
			}),
		);
	}

	#start(channel: ServerChannel | undefined, command: string | undefined): void {
		if (!channel || this.#channel || this.#isOver) return;
		const {socket, createProgram, onStart, onRefused} = this.#options;
		const [input, output] = [new PassThrough(), pacedOutput(channel, socket)];
		this.#channel = channel;
		this.#output = output;
		channel.on('error', () => this.end()).on('close', () => this.end());
		// The channel is always read, so that a flood is seen as it arrives and not as its keys are handled.
		channel.on('data', (bytes: Buffer) => this.#spend(bytes.length) && input.write(bytes));
		channel.on('end', () => input.end());
		const setLanguage = (language: Language): void => {
			this.#language = language;
		};
		try {
			this.#program = createProgram({
				command,
				env: this.#env,
				window: this.#window,
				input,
				output,
				end: this.end,
				setLanguage,
			});
			onStart();
			this.#program.start();
		} catch (error) {
			if (error instanceof IllegalArgumentException) {
				const reason = explainError(error);
				onRefused(msg('refused.told', {reason: withoutTypedCode(reason)}));
				this.end(reason, 1);
			} else {
				this.#fail(error);
			}
		}
	}

	#spend(bytes: number): boolean {
		if (!this.#inputLimit.spend(bytes)) this.end(msg('farewell.flood'), 1);
		return !this.#isOver;
	}

	#resize(window: Size): void {
		if (!this.#window || !this.#spend(RESIZE_COST)) return;
		this.#window = window;
		this.#resizing ??= setTimeout(() => {
			this.#resizing = undefined;
			this.#guarded(() => this.#program?.resize(this.#window ?? window));
		}, RESIZE_MS);
	}

	#guarded<Result>(step: () => Result): Result | undefined {
		try {
			return step();
		} catch (error) {
			this.#fail(error);
			return undefined;
		}
	}

	#fail(error: unknown): void {
		this.#options.log(`a connection failed: ${errorText(error)}`);
		this.end(msg('farewell.failure'), 1);
	}
}

/** What the visitor typed may be a seat's secret code with one typo in it, so it stays out of the log. */
function withoutTypedCode(reason: Message): Message {
	const isAboutCode = 'id' in reason && reason.id === 'lobby.unknownCode';
	return isAboutCode ? msg('refused.unknownCode') : reason;
}
