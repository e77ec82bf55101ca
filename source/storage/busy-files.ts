import {codeOf} from './errors.js';

/** What Windows answers while a virus scanner, an indexer or a backup has a file open. WSL passes it on. */
const BUSY_CODES = ['EPERM', 'EBUSY', 'EACCES'];

const RETRY_DELAYS_MS = [10, 20, 40, 80, 160];

/**
 * The same codes can mean a permanent refusal. Retrying that at every move would make play stutter, so retries pause
 * after one fails.
 */
const COOLDOWN_MS = 10_000;

let gaveUpAt = Number.NEGATIVE_INFINITY;

/** Stops the whole thread. Storage is synchronous, because a move is written before it is shown. */
export function sleepSync(milliseconds: number): void {
	Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Opens, renames or deletes a file, and gives another program that holds it a third of a second to let go. */
export function retryWhileBusy<Result>(action: () => Result): Result {
	for (let attempt = 0; ; attempt++) {
		try {
			return action();
		} catch (error) {
			if (!BUSY_CODES.includes(codeOf(error) ?? '') || performance.now() - gaveUpAt < COOLDOWN_MS) throw error;
			const delay = RETRY_DELAYS_MS[attempt];
			if (delay === undefined) {
				gaveUpAt = performance.now();
				throw error;
			}
			sleepSync(delay);
		}
	}
}
