import type {Position} from './commands.js';
import type {TableSnapshot} from './snapshot.js';

/**
 * The position that a person's key was meant for. If somebody else has just taken a move away from them, a key that
 * arrives before they can have seen that belongs to the position before, and is refused there at no cost.
 */
export class Aim {
	readonly #reactionMs: number;
	#seen: TableSnapshot | undefined;
	#lost: {readonly at: Position; readonly until: number} | undefined;

	constructor(reactionMs: number) {
		this.#reactionMs = reactionMs;
	}

	/** Call with each table that the person is shown, and the seat that they are looking from. */
	see(table: TableSnapshot, seat: number | undefined, now: number): void {
		const before = this.#seen;
		this.#seen = table;
		if (!before || (before.step === table.step && before.number === table.number)) return;
		const view = seat === undefined ? undefined : before.views[seat];
		const hadChoice =
			view !== undefined && before.interval === undefined && view.moves.length + view.interruptions.length > 0;
		const wasOvertaken = hadChoice && table.lastMover !== undefined && !(table.lastMover in table.views);
		this.#lost = wasOvertaken
			? {at: {number: before.number, version: before.version}, until: now + this.#reactionMs}
			: undefined;
	}

	at(table: TableSnapshot, now: number): Position {
		return this.#lost && now < this.#lost.until ? this.#lost.at : table;
	}
}
