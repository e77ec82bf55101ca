/** Long work, which yields wherever it can be interrupted. */
export type Work<Result> = Generator<void, Result, void>;

const SLICE_MS = 1;

/** All work shares one queue, so that a key waits for one slice however many bots are thinking. */
const waiting: (() => void)[] = [];

function runNextSlice(): void {
	waiting.shift()?.();
	if (waiting.length > 0) setImmediate(runNextSlice);
}

/** Resolves when it is the caller's turn to do a little work. */
export function nextSlice(): Promise<void> {
	return new Promise(resolve => {
		if (waiting.push(resolve) === 1) setImmediate(runNextSlice);
	});
}

/** Does the work a millisecond at a time. The clock decides where it pauses, never what it finds. */
export async function inSlices<Result>(work: Work<Result>, signal?: AbortSignal): Promise<Result> {
	for (;;) {
		await nextSlice();
		signal?.throwIfAborted();
		const end = performance.now() + SLICE_MS;
		do {
			const step = work.next();
			if (step.done) return step.value;
		} while (performance.now() < end);
	}
}

/** Does all of the work at once. */
export function atOnce<Result>(work: Work<Result>): Result {
	for (;;) {
		const step = work.next();
		if (step.done) return step.value;
	}
}
