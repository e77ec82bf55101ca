import type {View} from '../core/game-definition.js';
import type {BotLevel} from '../core/levels.js';
import type {Rules} from '../core/rule-book.js';
import type {StoryLine} from '../core/story.js';
import type {Findings} from '../review/findings.js';
import type {Moment} from '../table/moment.js';
import type {Tip} from '../table/table.js';

/** What one member may know. It is plain data, and a part that has not changed stays the same object. */
export interface Snapshot {
	readonly name: string;
	/** What gets a guest their seat back. */
	readonly seatCode: string | undefined;
	/** What they have been told where they are, oldest first. */
	readonly feed: readonly FeedLine[];
	/** At most one of these two. With neither, a keyboard is at its main menu. */
	readonly party: PartySnapshot | undefined;
	readonly lobby: LobbySnapshot | undefined;
	/** The review that they have asked for, as far as it has got. */
	readonly review: Findings | undefined;
}

export interface FeedLine extends StoryLine {
	/** Goes up with each line that the member is told. */
	readonly id: number;
	/**
	 * A `move`, a `note` about the people and `talk` are for all to hear. The others are for this member alone: an
	 * `alert`, a `nudge`, which also rings their bell, and a move that they `missed` while a bot stood in.
	 */
	readonly kind: 'move' | 'note' | 'alert' | 'nudge' | 'missed' | 'talk';
	/** For a move, the `number` of its table. */
	readonly game?: number | undefined;
	/** For talk: who said it, and when. */
	readonly speaker?: string;
	readonly time?: number;
}

export interface PartySnapshot {
	/** `undefined` at one keyboard. */
	readonly code: string | undefined;
	readonly isHost: boolean;
	readonly plan: {
		readonly game: string;
		readonly rules: Rules;
		readonly clock: number;
		readonly isListed: boolean;
		readonly hasCurtain: boolean;
	};
	/** In the order of the seats, and then of the queue. */
	readonly people: readonly PersonSnapshot[];
	/** The games that were played to their end. */
	readonly games: number;
	readonly draws: number;
	readonly whyNotStart: string | undefined;
	readonly offers: Offers;
	/** When the next round or the rematch begins, whoever is ready by then. */
	readonly goesOnAt: number | undefined;
	/** The game that is on, or whose result is still up. */
	readonly table: TableSnapshot | undefined;
}

export interface PersonSnapshot {
	readonly name: string;
	readonly bot: BotLevel | undefined;
	/** In the game that is on, or else in the next. */
	readonly place: 'seated' | 'queued' | 'watching' | 'gone';
	readonly wins: number;
	/** Whether this member speaks for them. */
	readonly isYours: boolean;
	readonly isHost: boolean;
	readonly isAway: boolean;
	readonly isReady: boolean;
	/** By this member, and by the host for everybody. */
	readonly isMuted: boolean;
	readonly isSilenced: boolean;
	/** Whether the host has removed them, so that they can only watch. */
	readonly isBarred: boolean;
}

/** The commands that would be obeyed now, so that a client offers no other. */
export interface Offers {
	readonly addBot: boolean;
	readonly addPerson: boolean;
	readonly sit: boolean;
	readonly ready: boolean;
	readonly takeHost: boolean;
	/** Those who are holding things up. */
	readonly nudge: readonly string[];
	/** Whoever has held the game up for so long that a bot may move for them. */
	readonly hurry: string | undefined;
	/** Those of this member's people who can be dealt into the game that is on; `undefined` if nobody at all can. */
	readonly dealIn: readonly string[] | undefined;
	/** Those whom this member can take out of it. */
	readonly dealOut: readonly string[];
	/** The bots whose seats can be taken over, and by which of this member's people. */
	readonly takeOver: readonly {readonly bot: string; readonly by: readonly string[]}[];
}

export interface TableSnapshot extends Moment {
	/** Tells this game from the party's others. */
	readonly number: number;
	/** For a game that goes on from a position of another: the moves that it took over. */
	readonly from?: number | undefined;
	/** Differs whenever the position does. */
	readonly version: number;
	/** Like `version`, but a call leaves it as it is. */
	readonly step: number;
	readonly lastMover: number | undefined;
	/** Turn by turn: the seat that is to say whether it jumps in, or else whether a bot is about to. */
	readonly jumper: number | 'bot' | undefined;
	/** By seat, for those that this member holds. */
	readonly views: Readonly<Record<number, View>>;
	/** `undefined` if it is not meant to be saved. */
	readonly saving: {readonly isBegun: boolean; readonly problem: string | undefined} | undefined;
	/** At one keyboard only. */
	readonly aids: Aids | undefined;
	/** When the turn clock runs out. */
	readonly deadline: number | undefined;
	/** When a bot will stand in for the player to move, who is away. */
	readonly standInAt: number | undefined;
}

interface Aids {
	/** The move that an undo would take back, as a sentence. */
	readonly undo: string | undefined;
	readonly canRedo: boolean;
	/** The last one asked for in this position. */
	readonly tip: Tip | undefined;
}

export interface LobbySnapshot {
	/** The member's own first. */
	readonly tables: readonly Listing[];
	/** Everybody who is connected, this member first and then those in the lobby, and last those who spoke there and left. */
	readonly people: readonly Presence[];
}

export interface Presence {
	readonly name: string;
	readonly isYou: boolean;
	readonly isMuted: boolean;
	readonly isAtTable: boolean;
	readonly hasLeft: boolean;
	/** Of their table, if it is listed. */
	readonly code: string | undefined;
}

export interface Listing {
	readonly code: string;
	readonly game: string;
	readonly rules: Rules;
	readonly host: string;
	readonly players: readonly {readonly name: string; readonly bot: BotLevel | undefined}[];
	readonly state: 'seats free' | 'full' | 'playing' | 'finished';
	/** Whether this member has a seat there, or a place in the queue. */
	readonly isOwn: boolean;
}
