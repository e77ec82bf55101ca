import type {Avatar} from '../core/avatar.js';
import type {Level} from '../core/levels.js';
import type {Rules} from '../core/rule-book.js';
import type {StoryLine} from '../core/story.js';
import type {View} from '../core/view.js';
import type {Language} from '../messages/languages.js';
import type {Message} from '../messages/message.js';
import type {PuzzleSnapshot} from '../puzzles/trainer.js';
import type {Findings} from '../review/findings.js';
import type {Moment} from '../table/moment.js';
import type {Tip} from '../table/table.js';
import type {CommandType} from './commands.js';

/** What one member may know. It is plain data, and a part that has not changed stays the same object. */
export interface Snapshot {
	readonly venue: 'keyboard' | 'server';
	readonly name: string;
	readonly avatar: Avatar;
	/** What gets a guest their seat back. */
	readonly seatCode: string | undefined;
	/** Roughly how long their keys take to answer a screen, in milliseconds. */
	readonly roundTrip: number;
	/** What they have been told where they are, oldest first. */
	readonly feed: readonly FeedLine[];
	/** At most one of these two. With neither, a keyboard is at its main menu. */
	readonly party: PartySnapshot | undefined;
	readonly lobby: LobbySnapshot | undefined;
	/** The review that they have asked for, as far as it has got. */
	readonly review: Findings | undefined;
	readonly puzzle: PuzzleSnapshot | undefined;
}

export interface FeedLine extends StoryLine {
	/** Goes up with each line that the member is told. */
	readonly id: number;
	/**
	 * A `move`, a `note` about the people and `talk` are for all to hear. The others are for this member alone: an
	 * `alert`, a `nudge`, which also rings their bell, and the moves that they `missed`, after a heading.
	 * The `operator` speaks to everybody on the server.
	 */
	readonly kind: 'move' | 'note' | 'alert' | 'nudge' | 'missed' | 'talk' | 'operator';
	/** For a move, the `number` of its table. */
	readonly game?: number | undefined;
	/** For talk: who said it, and when. This and the other times here are `performance.now()`'s, which all threads share. */
	readonly speaker?: string;
	readonly time?: number;
}

/** People at one keyboard, or a table on a server that its code leads to. */
export type PartySnapshot = PartyDetails &
	/** At one keyboard, only its evening's id tells one party from the next. */
	(
		| {readonly kind: 'keyboard'; readonly code?: undefined; readonly evening: string}
		| {readonly kind: 'shared'; readonly code: string}
	);

interface PartyDetails {
	readonly isHost: boolean;
	readonly plan: {
		readonly game: string;
		readonly rules: Rules;
		readonly clock: number;
		readonly isSlow: boolean;
		readonly isListed: boolean;
		readonly isClosed: boolean;
		readonly hasCurtain: boolean;
		readonly hasOpenHands: boolean;
		readonly isLadder: boolean;
	};
	/** In the order of the seats, and then of the queue. */
	readonly people: readonly PersonSnapshot[];
	/** The games that were played to their end. */
	readonly games: number;
	readonly draws: number;
	readonly whyNotStart: Message | undefined;
	readonly offers: readonly Offer[];
	/** When the next round or the rematch begins, whoever is ready by then. */
	readonly goesOnAt: number | undefined;
	/** The game that is on, or whose result is still up. */
	readonly table: TableSnapshot | undefined;
}

export interface PersonSnapshot {
	readonly name: string;
	readonly bot: Level | undefined;
	readonly avatar: Avatar;
	/** At one keyboard, a person's number key: from 1 to 10, and the same from game to game. Everybody seated has one. */
	readonly number?: number | undefined;
	/** At one keyboard, if they have chosen one for their own turns. */
	readonly language?: Language | undefined;
	/** Their partner's name, if the next game is in teams. */
	readonly partner?: string | undefined;
	/** As they were chosen, whether or not the rules have a use for them. */
	readonly aids: {readonly isUnoCalled: boolean; readonly handSize: number | undefined};
	/** In the game that is on, or else in the next. */
	readonly place: 'seated' | 'queued' | 'watching' | 'gone';
	readonly wins: number;
	/** Whether this member speaks for them. */
	readonly isYours: boolean;
	readonly isHost: boolean;
	readonly isAway: boolean;
	readonly isReady: boolean;
	/** The name of the person whose empty seat they have asked for. */
	readonly asksFor?: string | undefined;
	/** By this member, and by the host for everybody. */
	readonly isMuted: boolean;
	readonly isSilenced: boolean;
}

/** A command that would be obeyed now, given sound values for its other fields. A client offers no other. */
export interface Offer extends Target {
	readonly type: CommandType;
}

/** Whom a command is about. */
export interface Target {
	readonly name?: string | undefined;
	readonly bot?: string | undefined;
	/** At one keyboard: somebody who is not in the party yet, and whose name is still to be typed. */
	readonly isNewcomer?: boolean;
}

export type TableSnapshot = Moment & TableDetails;

interface TableDetails {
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
	/** With open hands, every seat's. */
	readonly openViews: Readonly<Record<number, View>> | undefined;
	/** `undefined` if it is not meant to be saved. */
	readonly saving: {readonly isBegun: boolean; readonly problem: Message | undefined} | undefined;
	/** At one keyboard only. */
	readonly aids: Aids | undefined;
	/** When the turn clock runs out. */
	readonly deadline: number | undefined;
	/** When a bot will stand in for the player to move, who is away. */
	readonly standInAt: number | undefined;
}

interface Aids {
	/** The move that an undo would take back, as a sentence. */
	readonly undo: Message | undefined;
	/** The last one asked for in this position. */
	readonly tip: Tip | undefined;
}

export interface LobbySnapshot {
	/** The member's own first, and of those the ones where it is their turn. */
	readonly tables: readonly Listing[];
	/** Everybody who is connected, this member first and then those in the lobby, and last those who spoke there and left. */
	readonly people: readonly Presence[];
	/** When this changes, the leaders are worth asking for again. */
	readonly leaderboardRevision: number;
}

export interface Presence {
	readonly name: string;
	readonly avatar: Avatar;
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
	readonly players: readonly {readonly name: string; readonly bot: Level | undefined}[];
	readonly state: 'open' | 'full' | 'playing' | 'finished' | 'closed';
	/** In a slow game, when the turn clock runs out. */
	readonly deadline: number | undefined;
	/** Whether this member has a seat there, or a place in the queue. */
	readonly isOwn: boolean;
	readonly isYourTurn: boolean;
}
