/** Time, as whatever waits is given it, so that a test can make it pass. */
export interface Clock {
	/** In milliseconds since some moment. It never goes back, so every duration is measured on it. */
	now(): number;
	/** The system's date in milliseconds, for what is stored or shown. It jumps whenever somebody sets it. */
	date(): number;
	/** Returns the way to cancel it. */
	after(milliseconds: number, action: () => void): () => void;
}

/** `setTimeout` for a delay that may have run out. Newer versions of Node warn of a negative one, over the screen. */
export function startTimer(action: () => void, milliseconds: number): NodeJS.Timeout {
	return setTimeout(action, Math.max(0, milliseconds));
}

export const systemClock: Clock = {
	now: () => performance.now(),
	date: () => Date.now(),
	after(milliseconds, action) {
		const timer = startTimer(action, milliseconds);
		return () => clearTimeout(timer);
	},
};

/** Rejects once `signal` aborts. */
export function sleep(clock: Clock, milliseconds: number, signal: AbortSignal): Promise<void> {
	return new Promise((resolve, reject) => {
		signal.throwIfAborted();
		const cancel = clock.after(milliseconds, resolve);
		const abort = (): void => {
			cancel();
			reject(signal.reason);
		};
		signal.addEventListener('abort', abort, {once: true});
	});
}
