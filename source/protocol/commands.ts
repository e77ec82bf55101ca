import type {BotLevel} from '../core/levels.js';
import type {Rules} from '../core/rule-book.js';
import type {StoryLine} from '../core/story.js';
import type {Leaders} from '../records/leaderboard.js';
import type {Moment, Tale} from '../table/moment.js';
import type {LobbySnapshot, Snapshot} from './snapshot.js';

/** All that a screen or line mode has of a party, at one keyboard or over SSH. */
export interface Client {
	readonly snapshot: () => Snapshot;
	/** Returns the way to unsubscribe. */
	readonly subscribe: (listener: () => void) => () => void;
	readonly send: (command: Command) => Reply;
}

/** A command that is refused has changed nothing. The other fields answer the commands that only ask. */
export interface Reply {
	readonly refusal?: string;
	readonly moment?: Moment;
	readonly lobby?: LobbySnapshot;
	readonly leaders?: Leaders;
	readonly story?: readonly StoryLine[];
	readonly tale?: Tale;
}

/** The position that the sender was looking at, so that a late command cannot land on another. */
export interface Position {
	readonly number: number;
	readonly version: number;
}

export type LobbyCommand =
	| {readonly type: 'open'; readonly game: string}
	/** A table's code, or a guest's own. */
	| {readonly type: 'join' | 'spectate' | 'giveUp'; readonly code: string}
	| {readonly type: 'setName'; readonly name: string}
	| {readonly type: 'lookAround' | 'leaders'};

export type PlanCommand =
	| {readonly type: 'setGame'; readonly game: string}
	| {readonly type: 'setRules'; readonly rules: Rules}
	| {readonly type: 'setClock'; readonly seconds: number}
	| {readonly type: 'setCurtain'; readonly hasCurtain: boolean}
	| {readonly type: 'setListed'; readonly isListed: boolean}
	| {readonly type: 'start' | 'resetTally'}
	/** Ends the game early, or puts its result away. */
	| {readonly type: 'end'; readonly number: number};

/** People go by their names. Where `name` is optional, it is for a keyboard, which speaks for several. */
export type PeopleCommand =
	| {readonly type: 'addBot'; readonly level: BotLevel}
	| {readonly type: 'addPerson' | 'remove'; readonly name: string}
	| {readonly type: 'rename'; readonly name: string; readonly to: string}
	/** Without a level, a bot becomes a person. */
	| {readonly type: 'setKind'; readonly name: string; readonly level: BotLevel | undefined}
	| {readonly type: 'sit' | 'watch' | 'handOver' | 'dealIn' | 'dealOut'; readonly name?: string}
	| {readonly type: 'takeOver'; readonly bot: string; readonly name?: string}
	/** `stepOut` keeps the seat, and `leave` gives it up. `reportActivity` says that somebody is at the keyboard. */
	| {readonly type: 'stepOut' | 'leave' | 'takeHost' | 'reportActivity'};

export type PlayCommand =
	| {readonly type: 'move'; readonly seat: number; readonly move: string; readonly at: Position}
	/** Turn by turn: that seat does not jump in. */
	| {readonly type: 'decline'; readonly seat: number}
	/** `at` is absent between games. */
	| {readonly type: 'ready'; readonly at?: Position}
	| {readonly type: 'hurry'; readonly at: Position}
	| {readonly type: 'nudge' | 'undo' | 'redo' | 'tip'}
	/** Asks for all of a game's moves, as anybody may hear them. */
	| {readonly type: 'story'; readonly number: number};

/** Without a `number`, it is about the game whose result is up, or else the one before. */
export type LookBackCommand =
	/** Asks how a finished game stood after that many moves, as a seat saw it. */
	| {readonly type: 'recall'; readonly number: number; readonly length: number; readonly seat?: number}
	/** It fills in in the member's snapshots. `player` is a seat or a name, by default their own. */
	| {readonly type: 'review'; readonly number?: number; readonly player?: number | string}
	| {readonly type: 'stopReview'}
	/** Starts a new game from the position after that many moves. */
	| {readonly type: 'playFrom'; readonly number?: number; readonly length: number};

/** In characters as a reader counts them. */
export const MAX_TALK_LENGTH = 200;

export type TalkCommand =
	| {readonly type: 'say'; readonly text: string}
	/** For this member alone, or by the host for everybody. */
	| {readonly type: 'mute'; readonly name: string; readonly isMuted: boolean; readonly isForAll: boolean};

export type Command = TalkCommand | LobbyCommand | PlanCommand | PeopleCommand | PlayCommand | LookBackCommand;
