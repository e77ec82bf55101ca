import type {ReactNode} from 'react';
import type {GameDefinition, View} from '../core/game-definition.js';
import type {StoryLine} from '../core/story.js';
import type {FrameProps} from './frame.js';

export interface Sitter {
	/** Already shortened to fit a sentence. */
	readonly name: string;
	/** A word such as `bot` or `away`. */
	readonly tag: string | undefined;
	/** In this match; `undefined` until a game of it has ended. */
	readonly wins: number | undefined;
}

/** The way to act, for a board whose viewer may. */
export interface Hands {
	/** A refusal shows up on the status line. */
	move(move: string): void;
	say(notice: string): void;
}

export interface BoardProps<GameView extends View = View> {
	readonly view: GameView;
	readonly sitters: readonly Sitter[];
	readonly draws: number;
	readonly story: readonly StoryLine[];
	/** Differs whenever the position does. */
	readonly version: number;
	/** Without these, the board shows no cursor and takes no keys. */
	readonly hands: Hands | undefined;
	/** A move to put the cursor on. Each tip is a new object. */
	readonly tip: {readonly move: string} | undefined;
	/** Sentences to show in place of a hand that is hidden. */
	readonly curtain: readonly string[] | undefined;
	/** For the board's `Page`. What is set here wins over the board's own; `actions` and `details` follow the board's. */
	readonly frame: FrameProps;
}

/** A game as the registry lists it: its rules, and how it is drawn. */
export interface PlayableGame<GameView extends View = View> {
	readonly definition: GameDefinition<unknown, unknown, GameView>;
	Board(props: BoardProps<GameView>): ReactNode;
}

export function playableOf(games: readonly PlayableGame[], definition: GameDefinition): PlayableGame {
	const game = games.find(candidate => candidate.definition === definition);
	if (!game) throw new RangeError(`${definition.title} is not in the registry.`);
	return game;
}
