import type {Socket} from 'node:net';
import {PassThrough, Writable} from 'node:stream';
import type {ServerChannel, Session as SshSession} from 'ssh2';
import {Shell} from '../app/shell.js';
import {messageOf, refusalOf} from '../core/errors.js';
import {printable, quoted} from '../core/words.js';
import {lookOf} from '../terminal/look.js';
import {Session} from '../terminal/session.js';
import {type Size, windowOf} from '../terminal/size.js';
import type {PlayableGame} from '../widgets/board.js';
import {Budget} from './budget.js';
import type {Lobby} from './lobby.js';
import type {Credentials} from './login.js';
import {VisitorApp} from './ui/visitor-app.js';
import {Visitor} from './visitor.js';

interface VisitOptions {
	readonly lobby: Lobby;
	readonly games: readonly PlayableGame[];
	readonly credentials: Credentials;
	readonly address: string;
	readonly network: string;
	readonly socket: Socket;
	readonly log: (line: string) => void;
	/** The terminal is running, so the connection needs no deadline any more. */
	readonly onStart: () => void;
	readonly onEnd: () => void;
}

const VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'NO_COLOR', 'COLORTERM'];

/** A resize repaints everything, so it costs the budget more than a key, and a dragged window is followed in steps. */
const RESIZE_COST = 20;
const RESIZE_MS = 40;

/** One SSH session channel. It offers a terminal with Parlor on it, and ssh2 refuses all that has no listener here. */
export class Visit {
	readonly #options: VisitOptions;
	readonly #env: Record<string, string> = {};
	readonly #budget = new Budget();
	#window: Size | undefined;
	#resizing: NodeJS.Timeout | undefined;
	#channel: ServerChannel | undefined;
	#output: Writable | undefined;
	#session: Session | undefined;
	#visitor: Visitor | undefined;
	#isOver = false;

	constructor(ssh: SshSession, options: VisitOptions) {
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
		ssh.on('shell', accept => this.#start(accept(), undefined));
		ssh.on('exec', (accept, _reject, {command}) => this.#start(accept(), command.trim()));
		ssh.on('close', () => this.end(''));
	}

	/** Restores the visitor's terminal, says a last word, and closes the channel. */
	end(farewell: string, status = 0): void {
		if (this.#isOver) return;
		this.#isOver = true;
		clearTimeout(this.#resizing);
		const visitor = this.#visitor;
		const room = visitor?.room;
		const isHeld = visitor && room?.seatOf(visitor) !== undefined && !room.sitting?.isOver;
		const wayBack = visitor?.seatCode ? `Your code for it is ${visitor.seatCode}.` : 'Connect again to go on.';
		const words = [farewell, isHeld ? `Your seat is held. ${wayBack}` : ''].filter(Boolean).join(' ');
		if (visitor) room?.exit(visitor);
		if (this.#session) this.#options.log(`${quoted(visitor?.name)} left${status === 0 ? '' : `: ${farewell}`}`);
		this.#session?.close();
		const channel = this.#channel;
		if (words && !this.#window) channel?.stderr.write(`${printable(words)}\n`);
		// A raw terminal needs the carriage return.
		this.#output?.end(words && this.#window ? `${printable(words)}\r\n` : '', () => {
			channel?.exit(status);
			channel?.end();
		});
		this.#options.onEnd();
	}

	#start(channel: ServerChannel | undefined, code: string | undefined): void {
		if (!channel || this.#channel) return;
		const {lobby, credentials, network} = this.#options;
		this.#channel = channel;
		this.#output = pacedOutput(channel, this.#options.socket);
		channel.on('error', () => this.end('')).on('close', () => this.end(''));
		if (code !== undefined && !/^[a-z-]{5,14}$/i.test(code)) {
			this.end('This is Parlor, a game server. It runs no commands. Connect with no command, or with a code.', 1);
		} else if (!this.#window) {
			this.end('Parlor needs a terminal. Add -t to your ssh command.', 1);
		} else {
			const visitor = new Visitor(credentials, network, farewell => this.end(farewell));
			this.#visitor = visitor;
			const refusal = refusalOf(() => lobby.welcome(visitor, code));
			if (refusal) this.end(refusal, 1);
			else this.#show(visitor, channel, this.#output, this.#window);
		}
	}

	#show(visitor: Visitor, channel: ServerChannel, output: Writable, window: Size): void {
		const {lobby, games, log, address, onStart} = this.#options;
		const quit = (): void => this.end('');
		// The channel is always read, so that a flood is seen as it arrives and not as its keys are handled.
		const input = new PassThrough();
		channel.on('data', (bytes: Buffer) => this.#spend(bytes.length) && input.write(bytes));
		const onError = (error: unknown): void => {
			log(`the connection of ${quoted(visitor.name)} failed: ${messageOf(error)}`);
			this.end('Something went wrong.', 1);
		};
		this.#session = new Session({input, output, window, look: lookOf(this.#env), onInterrupt: quit, onError});
		log(`${quoted(visitor.name)} arrived from ${address}${visitor.seatCode ? ' as a guest' : ''}`);
		onStart();
		this.#session.start(
			<Shell quit={quit}>
				<VisitorApp games={games} lobby={lobby} visitor={visitor} />
			</Shell>,
		);
	}

	#spend(bytes: number): boolean {
		if (!this.#budget.spend(bytes)) this.end('Too much input came at once.', 1);
		return !this.#isOver;
	}

	#resize(window: Size): void {
		if (!this.#window || !this.#spend(RESIZE_COST)) return;
		this.#window = window;
		this.#resizing ??= setTimeout(() => {
			this.#resizing = undefined;
			this.#session?.resize(this.#window ?? window);
		}, RESIZE_MS);
	}
}

/** Asks its writer to wait while the client lags, whether SSH's window or the socket is what has filled up. */
function pacedOutput(channel: ServerChannel, socket: Socket): Writable {
	return new Writable({
		highWaterMark: 4096,
		write(chunk: Buffer, _encoding, done) {
			if (!channel.writable || chunk.length === 0) done();
			else channel.write(chunk, () => (socket.writableNeedDrain ? socket.once('drain', () => done()) : done()));
		},
	});
}
