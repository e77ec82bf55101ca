import type {Move} from './log.js';

export type Change = ({readonly type: 'move'} & Move) | {readonly type: 'undo' | 'redo'};

/** A change and where it left the game, so that the last entry alone says how a game stands. */
export type Entry = Change & {
	/** How many moves stand. */
	readonly moves: number;
	/** Present if the game is over. `null` is a draw. */
	readonly winner?: number | null;
};

/** Where a table saves its game. It never throws: play goes on, and `problem` says why it is not being saved. */
export interface Journal {
	/** What `parlor resume` takes to find the game, once any of it is saved. */
	readonly reference: string | undefined;
	readonly problem: string | undefined;
	write(entry: Entry): void;
	close(): void;
}
