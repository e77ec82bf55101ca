import type {Results} from '../records/result.js';
import type {Journal} from '../table/journal.js';
import type {Log, ReadonlyLog} from '../table/log.js';
import type {Setup} from '../table/setup.js';
import type {Work} from '../utils/slices.js';
import type {Evening} from './evening.js';

/** How long a server keeps a party that nobody comes to, and a game that nobody plays. */
export const RETENTION_MS = 30 * 24 * 3_600_000;

/** What brings a party back after a restart. */
export interface PartyRecord {
	/** `undefined` at one keyboard. */
	readonly code?: string;
	/** As it is without the result of `game`, which that game's journal has. */
	readonly evening: Evening;
	/** A person's id. */
	readonly host?: string;
	/** The `id` and the `key` of each member that the host has removed. They may still watch. */
	readonly barred?: readonly string[];
	/** The `key` of each member whom the host has muted for everybody. */
	readonly silenced?: readonly string[];
	readonly game?: GameRecord;
	/** While that game is on. With it, a server knows whose turn it is and until when, without reading the game. */
	readonly turn?: Turn;
}

export interface Turn {
	/** The id of the person to move. There is none for a bot's move, or between rounds. */
	readonly id?: string | undefined;
	/** The number of moves that had been made. */
	readonly moves: number;
	/** The date from which the turn clock counts, in milliseconds. */
	readonly since: number;
}

/** A game's file appears only with its first move, and until then the seed gives the same deal. */
export interface GameRecord {
	readonly id: string;
	readonly setup: Setup;
}

export interface OpenGame {
	readonly log: Log;
	/** `undefined` if nothing is being saved. */
	readonly journal: Journal | undefined;
}

/** Where games are kept. */
export interface GameStore {
	/** The game as far as it was saved, if at all. A new one may be given its `opening` events. Throws `SaveError`. */
	open(game: GameRecord, evening: Evening, opening?: readonly unknown[]): OpenGame;
	/** A saved game. Throws `SaveError`. */
	read(id: string): {readonly log: ReadonlyLog};
	/** False also for a game that has no file, or one that cannot be read. */
	isFinished(id: string): boolean;
	/** Of the finished games. Throws `SaveError` if they cannot even be listed. */
	results(): Work<Results>;
}

/** Where a lobby's parties are kept. It never throws: what goes wrong is logged. */
export interface PartyStore {
	readAll(): PartyRecord[];
	/** Writes nothing if the record is as it was last written. */
	write(record: PartyRecord): void;
	/** Whether the last write failed. */
	isBehind(code: string): boolean;
	remove(code: string): void;
	/** Whether nobody has come to a party or left it for a month. */
	isAbandoned(code: string): boolean;
	/** Deletes the games that nobody has played for a month, but for these. */
	prune(kept: readonly (string | undefined)[]): void;
}
