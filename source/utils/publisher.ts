import {nextSlice} from './slices.js';

/** Something that changes, in the shape that React's `useSyncExternalStore` reads. */
export class Publisher {
	readonly #listeners = new Set<() => void>();
	#revision = 0;
	#isDue = false;

	/** Returns the way to unsubscribe. */
	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	readonly revision = (): number => this.#revision;

	publish(): void {
		this.#revision++;
		this.#notify();
	}

	/** For news that can wait behind keys. Whoever asks sees it at once, and listeners hear of several changes as one. */
	publishInTurn(): void {
		this.#revision++;
		if (this.#isDue) return;
		this.#isDue = true;
		void nextSlice().then(() => this.#isDue && this.#notify());
	}

	#notify(): void {
		this.#isDue = false;
		for (const listener of [...this.#listeners]) listener();
	}
}
