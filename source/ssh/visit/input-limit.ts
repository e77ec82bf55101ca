/** In bytes of input. A held key sends under 200 a second. */
const BURST = 16_384;
const PER_SECOND = 500;

/** A token bucket, which lets fast typing and pasting through and stops a flood of input. */
export class InputLimit {
	#left = BURST;
	#refilled = performance.now();

	/** Returns false once it is overdrawn. */
	spend(bytes: number): boolean {
		const now = performance.now();
		this.#left = Math.min(BURST, this.#left + ((now - this.#refilled) * PER_SECOND) / 1000) - bytes;
		this.#refilled = now;
		return this.#left >= 0;
	}
}
