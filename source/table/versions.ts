/** Enough to say who overtook a move that is a few seconds late. */
const MOVERS_KEPT = 16;

/** Numbers a table's changes, so that a move can say which position it was meant for. */
export class Versions {
	#current = 0;
	#step = 0;
	/** For the last few versions, the seat whose move led to it. */
	#movers: readonly (number | undefined)[] = [];

	/** Goes up with every change. */
	get current(): number {
		return this.#current;
	}

	/** The version after the last change that was more than a call. */
	get step(): number {
		return this.#step;
	}

	get lastMover(): number | undefined {
		return this.#movers.at(-1);
	}

	/** An undo, a redo, an arrival and a departure have no `mover`. */
	advance(mover: number | undefined, isCall: boolean): void {
		this.#current++;
		this.#movers = [...this.#movers.slice(1 - MOVERS_KEPT), mover];
		if (!isCall) this.#step = this.#current;
	}

	/** How many calls have been made since a version; `undefined` if anything else has happened, or it never was. */
	callsSince(version: number): number | undefined {
		return Number.isInteger(version) && version >= this.#step && version <= this.#current
			? this.#current - version
			: undefined;
	}

	/** The first other seat to have moved since a version. */
	rivalSince(version: number, seat: number): number | undefined {
		const missed = this.#current - version;
		return missed > 0 ? this.#movers.slice(-missed).find(mover => mover !== seat) : undefined;
	}
}
