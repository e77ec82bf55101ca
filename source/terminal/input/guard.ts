import type {Clock} from '../../utils/clock.js';
import {Publisher} from '../../utils/publisher.js';
import {REPEAT_MS} from './keyboard.js';

/** Long enough for a double press, and for a held key to begin repeating, which takes up to 660 ms. */
const GUARD_MS = 670;

/** Keeps Enter and Space from dismissing something that has only just appeared. */
export class Guard extends Publisher {
	readonly #clock: Clock;
	#until = Number.NEGATIVE_INFINITY;
	/** Set while it is up. */
	#cancelTimer: (() => void) | undefined;

	constructor(clock: Clock) {
		super();
		this.#clock = clock;
	}

	readonly isUp = (): boolean => this.#cancelTimer !== undefined;

	raise(): void {
		this.#holdUntil(this.#clock.now() + GUARD_MS);
	}

	/** For when Space and Enter are surely meant: the keys have become text, or a cursor has been aimed. */
	lower(): void {
		const wasUp = this.isUp();
		this.#cancelTimer?.();
		this.#cancelTimer = undefined;
		this.#until = Number.NEGATIVE_INFINITY;
		if (wasUp) this.publish();
	}

	/** Whether to ignore a press. It goes by when the key arrived, however long it then waited for its turn. */
	stops(arrived: number): boolean {
		if (!this.isUp() && arrived >= this.#until) return false;
		this.#holdUntil(Math.max(this.#until, arrived + REPEAT_MS));
		return true;
	}

	close(): void {
		this.#cancelTimer?.();
	}

	#holdUntil(time: number): void {
		const wasUp = this.isUp();
		this.#cancelTimer?.();
		this.#until = time;
		this.#cancelTimer = this.#clock.after(time - this.#clock.now(), () => {
			this.#cancelTimer = undefined;
			this.#until = Math.min(this.#until, this.#clock.now());
			this.publish();
		});
		if (!wasUp) this.publish();
	}
}
