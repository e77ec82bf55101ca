/** Allows something so many times in any stretch of so many milliseconds. */
export class RateLimit {
	readonly #most: number;
	readonly #stretch: number;
	#times: number[] = [];

	constructor(most: number, milliseconds: number) {
		this.#most = most;
		this.#stretch = milliseconds;
	}

	/** Counts one more, unless that would be too many. */
	allows(now: number): boolean {
		this.#times = this.#times.filter(time => time > now - this.#stretch);
		if (this.#times.length >= this.#most) return false;
		this.#times.push(now);
		return true;
	}
}
