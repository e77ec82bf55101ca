import {ifPossible} from './errors.js';

/** A write that has failed, on a full disk say, and may yet succeed. */
interface Retry {
	/** Returns whether all is written. It never throws. */
	attempt(): boolean;
	/** Releases any lock or descriptor that was kept for the retry. */
	abandon?(): void;
}

const RETRY_MS = 2000;
/** Without a limit, every game played on a read-only disk would stay in memory. */
const MAX_WAITING = 200;

/** By file, oldest first. The map is global because a retry outlives its owner, such as a table that has been left. */
const waiting = new Map<string, Retry>();
let timer: NodeJS.Timeout | undefined;

function retryAll(): void {
	for (const [file, retry] of [...waiting]) if (retry.attempt()) forget(file, retry);
}

function forget(file: string, retry: Retry): void {
	if (waiting.get(file) === retry) waiting.delete(file);
	if (waiting.size > 0) return;
	clearInterval(timer);
	timer = undefined;
	process.off('exit', retryAll);
}

/** Tries again every few seconds, and as the process ends. It takes the place of any earlier retry for that file. */
export function retryLater(file: string, retry: Retry): void {
	waiting.set(file, retry);
	if (!timer) process.on('exit', retryAll);
	timer ??= setInterval(retryAll, RETRY_MS).unref();
	const [oldest = ''] = waiting.keys();
	if (waiting.size > MAX_WAITING) retryForTheLastTime(oldest);
}

/** Those that could not be written, and are being tried again. */
export function filesBehind(): string[] {
	return [...waiting.keys()];
}

/** Call before anything else takes the file over. */
export function retryForTheLastTime(file: string): void {
	const retry = waiting.get(file);
	if (!retry) return;
	if (!retry.attempt()) retry.abandon?.();
	// A failed attempt may have registered a new retry, which must go too.
	waiting.delete(file);
	forget(file, retry);
}

/** Writes now, or else as soon as it can. `write` throws if it cannot. */
export function writeEventually(file: string, write: () => void): void {
	const attempt = (): boolean =>
		ifPossible(() => {
			write();
			return true;
		}) ?? false;
	const earlier = waiting.get(file);
	if (!attempt()) retryLater(file, {attempt});
	else if (earlier) forget(file, earlier);
}
