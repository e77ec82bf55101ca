/** Something that changes, in the shape that React's `useSyncExternalStore` reads. */
export class Publisher {
	readonly #listeners = new Set<() => void>();
	#revision = 0;

	/** Returns the way to unsubscribe. */
	readonly subscribe = (listener: () => void): (() => void) => {
		this.#listeners.add(listener);
		return () => this.#listeners.delete(listener);
	};

	readonly revision = (): number => this.#revision;

	publish(): void {
		this.#revision++;
		for (const listener of [...this.#listeners]) listener();
	}
}
