import type {Standing} from '../../../core/story.js';
import type {Card} from '../model/cards.js';
import type {Suspect} from '../model/events.js';
import type {UnoRules} from '../model/rules.js';
import {handOf, type Phase, type UnoState} from '../model/state.js';
import {isMisplay, legalMoves} from '../rules/legal-moves.js';
import {type Sighting, sightingsOf} from './sightings.js';

/** What the game is waiting for, without its secrets. */
type UnoPhase =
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

/** What one seat may know. Cards are texts, and lists with an entry for each player are in the order of the seats. */
export interface UnoView {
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
	/** @internal The cards that this seat drew in its last move and since. */
	readonly drawn: string[];
	/** @internal The held cards whose offer would count as `draw`. */
	readonly misplays: string[];
	/** @internal The seats whose UNO call stands. */
	readonly calls: number[];
	/** @internal The seat that can be caught. */
	readonly exposed: number | undefined;
	/** @internal In the order of play. */
	readonly played: string[];
	/** @internal What everybody saw happen to the hands lately. */
	readonly sightings: Sighting[];
}

const facesOf = (cards: readonly Card[]): string[] => cards.map(card => card.face);

/** @internal */
export function standingOf({phase, actualPlayer}: UnoState): Standing {
	return phase.kind === 'gameOver' ? {turn: undefined, winner: phase.winner} : {turn: actualPlayer, winner: undefined};
}

/** @internal Built field by field, so that a secret added to the state stays a secret. */
export function viewOf(state: UnoState, seat?: number): UnoView {
	const hand = seat === undefined ? [] : handOf(state, seat);
	const {turn, winner} = standingOf(state);
	const isToMove = seat !== undefined && seat === turn;
	const {drawn, challenged} = newsFor(state, seat);
	return {
		seat,
		turn,
		winner,
		hand: facesOf(hand),
		handSizes: state.players.map(player => player.hand.cards.length),
		top: state.piles.top?.toString(),
		pileSize: state.piles.pileSize,
		scores: [...state.scores],
		moves: isToMove ? legalMoves(state) : [],
		rules: {...state.rules},
		phase: publicPhase(state, state.phase, isToMove),
		round: state.round,
		forwardOrder: state.forwardOrder,
		challenged: challenged && {seat: challenged.seat, bluff: challenged.bluff, hand: [...challenged.hand]},
		drawn,
		misplays: isToMove ? facesOf(hand.filter(card => isMisplay(state, card))) : [],
		calls: [...state.calls],
		exposed: state.exposed,
		played: state.piles.played.map(String),
		sightings: sightingsOf(state.trail),
	};
}

function publicPhase(state: UnoState, phase: Phase, isToMove: boolean): UnoPhase {
	switch (phase.kind) {
		case 'turn':
		case 'color':
			return {kind: phase.kind};
		case 'drawn':
			return {kind: phase.kind, card: isToMove ? phase.face : undefined};
		case 'penalty':
			return {kind: phase.kind, count: phase.count};
		default: {
			const hands = state.players.map(player => facesOf(player.hand.cards));
			return {
				kind: phase.kind,
				winner: phase.winner,
				points: phase.points,
				hands,
				...(phase.blocked && {blocked: true}),
			};
		}
	}
}

/** What a seat has been shown since its last move began. */
function newsFor(state: UnoState, seat: number | undefined): {drawn: string[]; challenged: Suspect | undefined} {
	const drawn: string[] = [];
	let challenged: Suspect | undefined;
	let isSameHand = true;
	for (let trail = state.trail; trail && seat !== undefined; trail = trail.before) {
		const {event} = trail;
		if (event.type === 'moved' && event.seat === seat) break;
		if (event.type === 'handsPassed') isSameHand = false;
		if (event.type === 'handsSwapped' && event.partner === seat) isSameHand = false;
		if (event.type === 'drew' && event.seat === seat && isSameHand) drawn.unshift(event.card);
		if (event.type === 'challenged' && event.seat === seat) challenged = event.suspect;
	}
	return {drawn, challenged};
}

/** Whether a draw would give nothing: the pile is empty, and no played card can refill it. */
export function isDrawEmpty({pileSize, played}: Pick<UnoView, 'pileSize' | 'played'>): boolean {
	return pileSize === 0 && played.length <= 1;
}
