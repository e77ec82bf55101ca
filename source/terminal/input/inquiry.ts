/** How long a terminal gets for its answers, and for the rest of them once it has begun. */
const PATIENCE_MS = 500;

/** The time in which answers may be on their way. Whoever got the keyboard meanwhile would take them for typing. */
export class Inquiry {
	#due = Number.NEGATIVE_INFINITY;
	#waiting: (() => void)[] = [];
	#timer: NodeJS.Timeout | undefined;

	get millisecondsLeft(): number {
		return Math.max(0, this.#due - performance.now());
	}

	expect(): void {
		this.#due = performance.now() + PATIENCE_MS;
	}

	/** Calls back at once if nothing is expected. */
	whenOver(callback: () => void): void {
		this.#waiting.push(callback);
		if (this.millisecondsLeft === 0) this.end();
		else this.#timer ??= setTimeout(() => this.end(), this.millisecondsLeft);
	}

	end(): void {
		this.#due = Number.NEGATIVE_INFINITY;
		this.#timer = void clearTimeout(this.#timer);
		for (const callback of this.#waiting.splice(0)) callback();
	}
}
