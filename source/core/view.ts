import type {InPlay, PublicStanding} from './standing.js';

/** What one seat may know, as plain data. Screens, plain mode and bots get nothing else. */
export interface View {
	readonly standing: PublicStanding;
	/** The legal moves; empty unless it is this seat's turn. */
	readonly moves: readonly string[];
	/** What this seat may do although it is not to move. */
	readonly interruptions: readonly string[];
}

/** A view of a game that is not over, so that some seat is to move. */
export type ViewInPlay<GameView extends View = View> = GameView & {readonly standing: InPlay};

export function isInPlay<GameView extends View>(view: GameView): view is ViewInPlay<GameView> {
	return view.standing.outcome === undefined;
}

/** For a caller that knows that the game is not over. */
export function inPlay<GameView extends View>(view: GameView): ViewInPlay<GameView> {
	if (isInPlay(view)) return view;
	throw new RangeError('The game is over, so no seat is to move.');
}
