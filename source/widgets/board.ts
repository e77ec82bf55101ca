import type {ReactNode} from 'react';
import type {GameDefinition, View} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import type {StoryLine} from '../core/story.js';
import type {PageProps} from './page.js';

/** A seat as a board labels it. */
export interface SeatLabel {
	/** Already shortened to fit a sentence. */
	readonly name: string;
	/** A word such as `bot` or `away`. */
	readonly tag: string | undefined;
	/** Tonight; `undefined` until a game has ended. */
	readonly wins: number | undefined;
}

export interface BoardProps<GameView extends View = View> {
	readonly view: GameView;
	readonly seats: readonly SeatLabel[];
	readonly draws: number;
	readonly story: readonly StoryLine[];
	/** Differs whenever the position does. */
	readonly version: number;
	/** Without this, the board shows no cursor and takes no keys. A refusal shows up on the status line. */
	readonly onMove: ((move: string) => void) | undefined;
	/** A move to put the cursor on. Each tip is a new object. */
	readonly tip: {readonly move: string} | undefined;
	/** Sentences to show in place of a hand that is hidden. */
	readonly curtain: readonly string[] | undefined;
	/** For the board's `Page`. What is set here wins over the board's own; `actions` and `details` follow the board's. */
	readonly frame: PageProps;
}

declare const checked: unique symbol;

/** A game as the registry lists it: its rules, and how it is drawn. Only `defineGame` makes one. */
export interface PlayableGame {
	readonly [checked]: true;
	readonly definition: GameDefinition;
	readonly Board: (props: BoardProps) => ReactNode;
}

/** Checks that a board draws this game's views. It is the one place where a game's own types are erased. */
export function defineGame<State, Event, GameView extends View, GameRules extends Rules>(
	definition: GameDefinition<State, Event, GameView, GameRules>,
	Board: (props: BoardProps<NoInfer<GameView>>) => ReactNode,
): PlayableGame {
	return {definition, Board} as unknown as PlayableGame;
}
