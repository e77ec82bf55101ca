import type {UnoRules} from '../model/rules.js';
import type {Sighting} from './sightings.js';

/** What the game is waiting for, without its secrets. */
export type UnoPhase =
	| {readonly kind: 'turn' | 'color'}
	/** Only the player who drew the card sees which it is. */
	| {readonly kind: 'drawn'; readonly card: string | undefined}
	| {readonly kind: 'penalty'; readonly count: number}
	| {
			readonly kind: 'roundOver' | 'gameOver';
			readonly winner: number;
			readonly points: number;
			/** Set if play went in a circle, so that the hand worth least won the round. */
			readonly blocked?: true;
			readonly hands: readonly (readonly string[])[];
	  };

/**
 * What one seat may know. Cards are texts, and lists with an entry for each player are in the order of the seats.
 * The library exports this as `UnoView`. Programs write such views by hand, so any further field must be optional.
 */
export interface PublishedView {
	/** Whose view this is; `undefined` for a spectator. */
	readonly seat: number | undefined;
	/** The seat to move; `undefined` once the game is over. */
	readonly turn: number | undefined;
	/** The seat that won the game, once it is over. */
	readonly winner: number | undefined;
	/** Sorted. */
	readonly hand: string[];
	readonly handSizes: number[];
	readonly top: string | undefined;
	readonly pileSize: number;
	readonly scores: number[];
	/** Empty unless it is this seat's turn. */
	readonly moves: string[];
	readonly rules: UnoRules;
	readonly phase: UnoPhase;
	readonly round: number;
	readonly forwardOrder: boolean;
	/** The hand that this seat challenged, as it was just after the +4. It is there until this seat's next move. */
	readonly challenged: {readonly seat: number; readonly bluff: boolean; readonly hand: readonly string[]} | undefined;
	/** The seats in the direction of play, as in `[0, 1, 2]` or `[2, 1, 0]`. A game always gives this and the next two. */
	readonly order?: number[];
	/** The seat after the one to move. */
	readonly next?: number;
	/** The seat before the one to move. */
	readonly previous?: number;
}

/** A view as a game gives it, with the fields that Parlor's own screens and bots read but programs are not promised. */
export interface UnoView extends Required<PublishedView> {
	/** The cards that this seat drew in its last move and since. */
	readonly drawn: string[];
	/** The held cards whose offer would count as `draw`. */
	readonly misplays: string[];
	/** The seats whose UNO call stands. */
	readonly calls: number[];
	/** The seat that can be caught. */
	readonly exposed: number | undefined;
	/** In the order of play. */
	readonly played: string[];
	/** What everybody saw happen to the hands lately. */
	readonly sightings: Sighting[];
}

/** Whether a draw would give nothing: the pile is empty, and no played card can refill it. */
export function isDrawEmpty({pileSize, played}: Pick<UnoView, 'pileSize' | 'played'>): boolean {
	return pileSize === 0 && played.length <= 1;
}
