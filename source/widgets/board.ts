import type {ReactNode} from 'react';
import type {Avatar} from '../core/avatar.js';
import type {GameDefinition} from '../core/game-definition.js';
import type {Level} from '../core/levels.js';
import type {Rules} from '../core/rule-book.js';
import type {Places} from '../core/standing.js';
import type {StoryLine} from '../core/story.js';
import type {View} from '../core/view.js';
import {type Message, msg} from '../messages/message.js';
import {itemAt} from '../utils/lists.js';
import type {PageProps} from './page/page.js';
import type {PieceStyle} from './text/translated.js';

/** A seat as a board labels it. */
export interface SeatLabel {
	/** Already shortened to fit a sentence. */
	readonly name: string;
	readonly fullName?: string;
	readonly avatar: Avatar;
	readonly bot: Level | undefined;
	/** At one keyboard, a person's own key for whatever they may do out of turn. */
	readonly number?: number | undefined;
	readonly tag: 'bot' | 'away' | 'left' | undefined;
	/** Tonight; `undefined` until a game has ended. */
	readonly wins: number | undefined;
	/** What they have just said. */
	readonly said?: string | undefined;
	/** What is left on their clock. */
	readonly seconds?: number | undefined;
}

export type Curtain =
	| {readonly kind: 'hidden'; readonly text: string}
	/** It waits for the holder, and `text` says how to lift it. */
	| {readonly kind: 'handover'; readonly text: string};

export interface OutOfTurn {
	movesOf(seat: number): readonly string[];
	make(seat: number, move: string): void;
}

export interface BoardProps<GameView extends View = View> {
	readonly view: GameView;
	readonly seats: readonly SeatLabel[];
	/** The seat at the bottom of the table, which stays there when the keyboard changes hands. `undefined` for a spectator. */
	readonly home: number | undefined;
	/** Whose place the hand's is, where that can be another seat than `home`. */
	readonly holder?: number | undefined;
	/** By seat, where the players have chosen open hands. */
	readonly openViews?: Readonly<Record<number, GameView>> | undefined;
	/** Whether the player at `home` has the screen to themselves, and so is "you". */
	readonly isYou: boolean;
	readonly draws: number;
	readonly outcome: Places | undefined;
	/** The end of the story, and its lines for the last move alone. */
	readonly story: readonly StoryLine[];
	readonly cues: readonly StoryLine[];
	/** All of the story, at the end of a game or a round. It is empty until it has been fetched. */
	readonly wholeStory: readonly StoryLine[];
	/** The number of moves made. */
	readonly length: number;
	/** Differs whenever the position does, but for a call. */
	readonly step: number;
	/** Without this, the board shows no cursor and takes no keys. A refusal shows up on the status line. */
	readonly onMove: ((move: string) => void) | undefined;
	/** Makes the first of these calls that anybody at this keyboard can, also while no hand shows. */
	readonly onCall: ((calls: readonly string[], isOutOfTurn?: boolean) => void) | undefined;
	/** A move to put the cursor on. Each tip is a new object. */
	readonly tip: {readonly move: string} | undefined;
	/** In a review: the move that is about to be made here, and a better one. The board points them out. */
	readonly lesson?: {readonly played: string; readonly better: string} | undefined;
	/** What shows in place of a hand that is hidden. */
	readonly curtain: Curtain | undefined;
	/** Where several people share the keyboard: what each seat may do just now without its turn, and the way to do it. */
	readonly outOfTurn?: OutOfTurn | undefined;
	/** For the board's `Page`. What is set here wins over the board's own; `actions` and `details` follow the board's. */
	readonly frame: PageProps;
}

declare const checked: unique symbol;

/** A game as the registry lists it: its rules, and how it is drawn. Only `defineGame` makes one. */
export interface PlayableGame {
	readonly [checked]: true;
	readonly definition: GameDefinition;
	readonly Board: BoardComponent<View>;
}

interface BoardComponent<GameView extends View> {
	(props: BoardProps<GameView>): ReactNode;
	/** The colours of a piece that the story names. */
	readonly pieceStyle?: PieceStyle;
}

/** Checks that a board draws this game's views. It is the one place where a game's own types are erased. */
export function defineGame<State, Event, GameView extends View, GameRules extends Rules>(
	definition: GameDefinition<State, Event, GameView, GameRules>,
	Board: BoardComponent<NoInfer<GameView>>,
): PlayableGame {
	return {definition, Board} as unknown as PlayableGame;
}

/** `Your turn.` or `Ann's turn.` */
export function whoseTurn({seats, home, isYou}: BoardProps, turn: number): Message {
	return isYou && turn === home ? msg('board.yourTurn') : msg('board.theirTurn', {name: itemAt(seats, turn).name});
}
