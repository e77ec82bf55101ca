import type {Message} from '../messages/message.js';
import type {Random} from '../utils/random.js';
import type {Work} from '../utils/slices.js';
import type {BotLevel} from './levels.js';
import type {Rules} from './rule-book.js';
import type {View, ViewInPlay} from './view.js';

/** A move, and why. */
export interface Advice {
	readonly move: string;
	/** A sentence that names the move: `b1 blocks Robo's four.` It is true of the position, and was weighed in the choice. */
	readonly reason: Message;
}

/** What a move was worth. The chances are the mover's, from 0 to 1, and a draw counts as half. */
export interface Appraisal {
	/** After the move that was made. */
	readonly chance: number;
	/** Only if another move was better by more than the estimate's noise. */
	readonly mistake?: Mistake | undefined;
}

export interface Mistake {
	/** A clause about the mover, which several sentences share: `threw away a win`. */
	readonly verdict: Message;
	readonly better: Advice;
	/** After the better move. */
	readonly chance: number;
}

/** Each answer depends on the mover's view and `random` alone, and may be given up once `signal` aborts. */
export interface Coach<GameView extends View> {
	advise(view: ViewInPlay<GameView>, names: readonly string[], random: Random, signal?: AbortSignal): Promise<Advice>;
	/** `move` is one of the view's moves, in the form that the journal keeps. */
	appraise(
		view: ViewInPlay<GameView>,
		move: string,
		names: readonly string[],
		random: Random,
		signal?: AbortSignal,
	): Promise<Appraisal>;
	/** What the chance came to, from a view of the finished game. Without it, that is 1 for a win and half for a draw. */
	resultOf?(view: GameView): number;
}

/** How a game sets puzzles for two, in which the seat to move wins by force. A puzzle's length is that seat's moves. */
export interface Puzzler<State = unknown, Event = unknown, GameRules extends Rules = Rules> {
	readonly lengths: Readonly<Record<BotLevel, number>>;
	rulesFor(length: number): GameRules;
	/** Sets a position up in place of `start`, which may or may not be a puzzle. Without it, bots play to find one. */
	deal?(state: State, random: Random): Event[];
	/** Every move with which the seat to move wins within so many of its moves, whatever the other does. */
	winningMoves(state: State, length: number): Work<string[]>;
	/** Whether anybody can see that the solver, who is to move, cannot win in time. Without it, one reply shows that. */
	isPlainlyLost?(state: State, length: number): boolean;
	/** A few words for a list: `win in 3`. */
	name(length: number): Message;
	/** What there is to do, in sentences. */
	task(length: number, rival: string): Message;
	/** It narrows the choice down without giving the move away. */
	hint(move: string): Message;
}
