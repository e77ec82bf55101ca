import {isDeepStrictEqual} from 'node:util';
import {type Message, msg} from '../../messages/message.js';
import {networkOf} from '../../party/lobby/guess-limit.js';

const WINDOW_MS = 60_000;
const MAX_LINES = 60;
/** So that one scanner cannot use up the lines that would tell of a friend. */
const MAX_LINES_EACH = 10;

/** Logs who did not get in and why. Repeats and floods are only counted, so that strangers cannot fill a disk. */
export class RefusalLog {
	readonly #log: (message: Message) => void;
	#logged: {readonly network: string; readonly message: Message}[] = [];
	#unlogged = 0;
	#window: NodeJS.Timeout | undefined;

	constructor(log: (message: Message) => void) {
		this.#log = log;
	}

	add(address: string | undefined, cause: Message): void {
		this.#window ??= setTimeout(() => this.flush(), WINDOW_MS).unref();
		const network = networkOf(address ?? '');
		const message =
			address === undefined ? msg('notice.turnedAwayUnknown', {cause}) : msg('notice.turnedAway', {address, cause});
		const own = this.#logged.filter(entry => entry.network === network);
		const isRepeat = own.some(entry => isDeepStrictEqual(entry.message, message));
		if (this.#logged.length >= MAX_LINES || own.length >= MAX_LINES_EACH || isRepeat) {
			this.#unlogged++;
		} else {
			this.#logged.push({network, message});
			this.#log(message);
		}
	}

	/** Says how many were left out, and begins afresh. */
	flush(): void {
		clearTimeout(this.#window);
		if (this.#unlogged > 0) this.#log(msg('notice.turnedAwayMore', {count: this.#unlogged}));
		this.#window = undefined;
		this.#logged = [];
		this.#unlogged = 0;
	}
}
