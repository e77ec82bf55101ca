import type {PublicStanding} from '../../../core/standing.js';
import type {ColorName, Side} from '../model/color.js';
import type {ColorReason, Suspect} from '../model/events.js';
import {type PublishedRules, publishedRules, type UnoRules, usesDeckRules} from '../model/rules.js';
import type {Sighting} from './sightings.js';

/** What the game is waiting for, without its secrets. */
export type UnoPhase =
	| {
			readonly kind: 'turn' | 'color';
			/** Under `several`, in a turn that goes on: the number of which another card may be played. */
			readonly same?: number;
			/** Why a colour is asked for, unless it is for a wild that opens the turn. */
			readonly reason?: ColorReason;
	  }
	/** Only the player who drew the card sees which it is. */
	| {readonly kind: 'drawn'; readonly card: string | undefined}
	/** With `until`, cards are taken until one of that colour comes, and `count` is 1, the least that this can be. */
	| {readonly kind: 'penalty'; readonly count: number; readonly until?: ColorName}
	| {
			readonly kind: 'roundOver' | 'gameOver';
			/** The seat that won the round. In a round for places, it is the first that went out. */
			readonly winner: number;
			/** What the winner scored in this round. */
			readonly points: number;
			/** In teams, the winner's partner, who scored the same. Nobody else scores. */
			readonly partner?: number;
			/** Set if play went in a circle. The hand worth least won the round, unless somebody had gone out of it. */
			readonly blocked?: true;
			/** Set if the winner is the only player who has not left. */
			readonly walkover?: true;
			/** Set if the mercy rule put out all the winner's opponents. */
			readonly lastLeft?: true;
			readonly hands: readonly (readonly string[])[];
	  };

/** The phase once a round is over, whether or not the game is too. */
export type Ending = Extract<UnoPhase, {readonly kind: 'roundOver' | 'gameOver'}>;

export function isEnding(phase: UnoPhase): phase is Ending {
	return phase.kind === 'roundOver' || phase.kind === 'gameOver';
}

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
	readonly rules: PublishedRules;
	readonly phase: UnoPhase;
	readonly round: number;
	readonly forwardOrder: boolean;
	/** The hand that this seat challenged, as it was just after the +4. It is there until this seat's next move. */
	readonly challenged: Suspect | undefined;
	/**
	 * The seats still in, in the direction of play: `[0, 1, 2]`, `[2, 1, 0]`.
	 * A game always gives this field and those after it as far as `teams`.
	 */
	readonly order?: number[];
	/** The seat after the one to move. */
	readonly next?: number;
	/** The seat before the one to move. */
	readonly previous?: number;
	/** What this seat may do although it is not to move. */
	readonly interruptions?: string[];
	/** Groups of seats, best first: those out so far in this round, and every seat once it, or the game, is over. */
	readonly places?: number[][];
	/** The seats that have left the game. */
	readonly gone?: number[];
	/** The pairs of partners; empty unless the game is in teams. */
	readonly teams?: number[][];
	/**
	 * The seats that the mercy rule has put out of this round, in that order.
	 * A game gives this and all below only if one of the rules `deck`, `several` and `mercy` is in use.
	 */
	readonly putOut?: number[];
	/** The side that is up. */
	readonly side?: Side;
	/** In Flip, the back of the pile's top card. */
	readonly pileBack?: string | undefined;
	/** In Flip, the backs of each seat's cards, sorted. One's own list is empty, and so are all of a spectator's. */
	readonly backs?: string[][];
}

/** A view as a game gives it, with the fields that Parlor's own screens and bots read but programs are not promised. */
export interface UnoView extends Omit<Required<PublishedView>, 'pileBack'> {
	readonly pileBack: string | undefined;
	readonly standing: PublicStanding;
	readonly rules: UnoRules;
	/** The cards that this seat drew in its last move and since. */
	readonly drawn: string[];
	/** The held cards whose offer would count as `draw`. */
	readonly misplays: string[];
	/** The seats whose UNO call stands. */
	readonly calls: number[];
	/** The seat that can be caught. */
	readonly exposed: number | undefined;
	/** In the order of play. After a flip it begins with the card that was uncovered, since nobody has seen the rest. */
	readonly played: string[];
	/** How many cards a refill would bring. */
	readonly refillSize: number;
	/** By seat, the faces in another's hand that this seat has seen: as backs before a flip, or turned up for a Roulette. */
	readonly known: string[][];
	/** What everybody saw happen to the hands lately. */
	readonly sightings: Sighting[];
}

/** For the library. Programs compare and store views, so one gains no key unless its rules have a use for it. */
export function publishedView(view: UnoView): PublishedView {
	if (usesDeckRules(view.rules)) return view;
	const {putOut, side, pileBack, backs, refillSize, known, ...rest} = view;
	return {...rest, rules: publishedRules(view.rules)};
}

/** For a screen that the other players see too, where they could read their own backs. */
export function withoutBacks(view: UnoView): UnoView {
	return view.backs.some(cards => cards.length > 0) ? {...view, backs: view.backs.map(() => [])} : view;
}

/** The opponents on one card, whom this seat may try to catch. It does not tell whether they called. */
export function catchTargets({seat, rules, phase, order, teams, handSizes}: UnoView): number[] {
	if (seat === undefined || !rules.callUno || isEnding(phase) || !order.includes(seat)) return [];
	const ownTeam = teams.find(team => team.includes(seat)) ?? [seat];
	return order.filter(other => !ownTeam.includes(other) && handSizes[other] === 1);
}
