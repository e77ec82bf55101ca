import type {Position} from '../protocol/commands.js';
import type {TableSnapshot} from '../protocol/snapshot.js';

/** A position that somebody else has just taken away. */
interface Lost {
	readonly table: TableSnapshot;
	/** Whether the seat that was being looked from had anything to do in it. */
	readonly hadChoice: boolean;
	readonly until: number;
}

/**
 * The position that a person's key was meant for. If somebody else has just taken a move away from them, a key that
 * arrives before they can have seen that belongs to the position before, and is judged there at no cost.
 */
export class StaleInputTracker {
	readonly #reactionMs: number;
	#seen: TableSnapshot | undefined;
	/** Oldest first. Several moves can follow each other faster than anybody reacts. */
	#lost: readonly Lost[] = [];

	constructor(reactionMs: number) {
		this.#reactionMs = reactionMs;
	}

	/** Call with each table that the person is shown, and the seat that they are looking from. */
	see(table: TableSnapshot, seat: number | undefined, now: number): void {
		const before = this.#seen;
		this.#seen = table;
		if (!before || (before.version === table.version && before.number === table.number)) return;
		if (before.number !== table.number || before.interval !== undefined || isOwnDoing(table)) {
			this.#lost = [];
			return;
		}
		const view = seat === undefined ? undefined : before.views[seat];
		const hadChoice = view !== undefined && view.moves.length + view.interruptions.length > 0;
		this.#lost = [
			...this.#lost.filter(({until}) => now < until),
			{table: before, hadChoice, until: now + this.#reactionMs},
		];
	}

	/** For any move but a call, which leaves the others as they were. */
	at(table: TableSnapshot, now: number): Position {
		return this.#firstLost(now, lost => lost.hadChoice && lost.table.step !== table.step) ?? table;
	}

	/** A call says what it means, so it belongs to an earlier position only if it could have been made there. */
	atCall(table: TableSnapshot, call: string, now: number): Position {
		const wasListed = (lost: Lost): boolean =>
			Object.values(lost.table.views).some(view => view.interruptions.includes(call) || view.moves.includes(call));
		return this.#firstLost(now, wasListed) ?? table;
	}

	#firstLost(now: number, wasMeant: (lost: Lost) => boolean): Position | undefined {
		const table = this.#lost.find(lost => now < lost.until && wasMeant(lost))?.table;
		return table && {number: table.number, version: table.version};
	}
}

/** Without a mover it was an undo, an arrival or a departure. At one keyboard, which alone has aids, they asked for it. */
function isOwnDoing({lastMover, views, aids}: TableSnapshot): boolean {
	return lastMover === undefined ? aids !== undefined : lastMover in views;
}
