import {networkOf} from '../../party/lobby/guess-limit.js';
import {counted} from '../../utils/text.js';

const WINDOW_MS = 60_000;
const MAX_LINES = 60;
/** So that one scanner cannot use up the lines that would tell of a friend. */
const MAX_LINES_EACH = 10;

/** Logs who did not get in and why. Repeats and floods are only counted, so that strangers cannot fill a disk. */
export class Refusals {
	readonly #log: (line: string) => void;
	#logged: {readonly network: string; readonly line: string}[] = [];
	#unlogged = 0;
	#window: NodeJS.Timeout | undefined;

	constructor(log: (line: string) => void) {
		this.#log = log;
	}

	add(address: string, cause: string): void {
		this.#window ??= setTimeout(() => this.flush(), WINDOW_MS).unref();
		const network = networkOf(address);
		const line = `turned away ${address}: ${cause}`;
		const own = this.#logged.filter(entry => entry.network === network);
		if (this.#logged.length >= MAX_LINES || own.length >= MAX_LINES_EACH || own.some(entry => entry.line === line)) {
			this.#unlogged++;
		} else {
			this.#logged.push({network, line});
			this.#log(line);
		}
	}

	/** Says how many were left out, and begins afresh. */
	flush(): void {
		clearTimeout(this.#window);
		if (this.#unlogged > 0) this.#log(`turned away ${counted(this.#unlogged, 'more connection')} in the last minute`);
		this.#window = undefined;
		this.#logged = [];
		this.#unlogged = 0;
	}
}
