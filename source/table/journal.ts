import {type Places, winnersOf} from '../core/standing.js';
import type {Message} from '../messages/message.js';
import type {Move} from './log.js';
import type {Seat} from './setup.js';

export type Change = Move | {readonly type: 'undo' | 'redo' | 'seats' | 'tip' | 'aid'};

/** A change and where it left the game, so that the last entry alone says how a game stands. */
export type Entry = Change & {
	/** How many moves stand. */
	readonly moves: number;
	/** Who holds the seats, once that has changed. */
	readonly players?: readonly Seat[];
	/** Present if the game is over. `null` is a draw. */
	readonly winner?: number | null;
	readonly places?: Places;
	/** The seats that have had a move taken back, and those that have had a tip, once there are any. */
	readonly undid?: readonly number[];
	readonly tipped?: readonly number[];
	/** Once anybody has had an aid for small children, or the hands have been open. */
	readonly isAided?: true;
	/** When the game ended. The journal adds it. */
	readonly ended?: string;
};

/** An entry's `winner`, for a game with this outcome or with none yet. */
export function winnerEntryOf(outcome: Places | undefined): Entry['winner'] {
	return outcome && (winnersOf(outcome)[0] ?? null);
}

/** Where a table saves its game. It never throws: play goes on, and `problem` says why it is not being saved. */
export interface Journal {
	/** What `parlor resume` takes to find the game, once any of it is saved. */
	readonly reference: string | undefined;
	readonly problem: Message | undefined;
	write(entry: Entry): void;
	/** Calls the listener when lines that could not be written earlier have been, so that `problem` is gone. */
	onRecovery(listener: () => void): void;
	close(): void;
}
