import type {Places} from '../core/standing.js';
import type {ReadonlyLog} from '../table/log.js';
/** What a party announces, with each event's arguments. The party itself knows none of those who listen. */
export interface PartyEvents {
	/** Something that belongs in its record or in a list of parties may differ. It comes before any member hears of it. */
	changed: [];
	/** A move, an undo or a redo that left the game unfinished. */
	moved: [];
	/** Everybody has been sent away, and the game has left memory. */
	dispersed: [];
	/** The host has removed somebody, or the operator has. */
	removed: [name: string];
	seatGiven: [from: string, to: string];
	gameStarted: [game: AnnouncedGame];
	/** At one keyboard an undo can take this back, and the same game then ends again. */
	gameEnded: [game: AnnouncedGame, outcome: Places];
	/** The game was put away before it had a result. */
	gameAbandoned: [game: AnnouncedGame];
}

export interface AnnouncedGame {
	/** As it is saved. */
	readonly id: string;
	readonly log: ReadonlyLog;
}
