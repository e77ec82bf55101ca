import type {Position} from '../protocol/commands.js';
import type {TableSnapshot} from '../protocol/snapshot.js';
import {positionOf} from './table.js';

/** A position that somebody else has just taken away. */
interface Lost {
	readonly table: TableSnapshot;
	/** What the seat that was being looked from could have done in it. */
	readonly choices: readonly string[];
	readonly until: number;
}

/**
 * Works out which position a key was meant for. When another player has just moved, a key that arrives before this one
 * can have seen that is sent for the earlier position. It is then refused as late, and not punished as a wrong move.
 */
export class StaleInputTracker {
	readonly #reactionMs: number;
	#seen: TableSnapshot | undefined;
	/** Oldest first. Several moves can follow each other faster than anybody reacts. */
	#lost: readonly Lost[] = [];

	constructor(reactionMs: number) {
		this.#reactionMs = reactionMs;
	}

	/** Call with each table that the person is shown, and the seat that they are looking from. A slow link shows it later. */
	see(table: TableSnapshot, seat: number | undefined, now: number, roundTrip = 0): void {
		const before = this.#seen;
		this.#seen = table;
		if (!before || (before.version === table.version && before.number === table.number)) return;
		if (before.number !== table.number || before.interval !== undefined || isOwnDoing(table)) {
			this.#lost = [];
			return;
		}
		const view = seat === undefined ? undefined : before.views[seat];
		const choices = view ? [...view.moves, ...view.interruptions] : [];
		this.#lost = [
			...this.#lost.filter(({until}) => now < until),
			{table: before, choices, until: now + roundTrip + this.#reactionMs},
		];
	}

	/** For any move but a call, which leaves the others as they were. `notMeant` is what this input cannot have been. */
	at(table: TableSnapshot, now: number, notMeant: readonly string[] = []): Position {
		const hadChoice = (lost: Lost): boolean =>
			lost.table.step !== table.step && lost.choices.some(choice => !notMeant.includes(choice));
		return positionOf(this.#firstLost(now, hadChoice) ?? table);
	}

	/** A call says what it means, so it belongs to an earlier position only if it could have been made there. */
	atCall(table: TableSnapshot, call: string, now: number): Position {
		const wasListed = (lost: Lost): boolean =>
			Object.values(lost.table.views).some(view => view.interruptions.includes(call) || view.moves.includes(call));
		return positionOf(this.#firstLost(now, wasListed) ?? table);
	}

	#firstLost(now: number, wasMeant: (lost: Lost) => boolean): TableSnapshot | undefined {
		return this.#lost.find(lost => now < lost.until && wasMeant(lost))?.table;
	}
}

/** A change with no mover, such as an undo, counts as this player's only at one keyboard, where `aids` is set. */
function isOwnDoing({lastMover, views, aids}: TableSnapshot): boolean {
	return lastMover === undefined ? aids !== undefined : lastMover in views;
}
