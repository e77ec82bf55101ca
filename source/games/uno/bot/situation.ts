import type {Card} from '../model/cards.js';
import {cardOf} from '../model/decks/card-texts.js';
import type {UnoRules} from '../model/rules.js';
import {countIn, seatAfter} from '../model/seats.js';
import {actualHand, backsOf, type Phase, type UnoState} from '../model/state.js';
import {teammateOf} from '../rules/mode.js';
import type {UnoPhase, UnoView} from '../view/view.js';
import {OpponentModel} from './opponent-model.js';

/** The part of a view that the heuristic weighs, light enough to make for every move of a play-out. */
export interface Situation {
	readonly rules: UnoRules;
	readonly hand: readonly Card[];
	readonly played: readonly Card[];
	readonly handSizes: readonly number[];
	/** How many players are still in the round. */
	readonly playing: number;
	readonly teammate: number | undefined;
	readonly next: number;
	readonly previous: number;
	readonly opponents: OpponentModel;
	/** Whether a penalty waits, a Roulette, or a turn that may go on with another card. */
	readonly facing: 'penalty' | 'roulette' | 'several' | undefined;
	/** The faces that the next player is known to hold. */
	readonly known: readonly Card[];
	/** The backs of the next player's cards. Few moves need them, so they are only gathered on demand. */
	backs(): readonly Card[];
}

function facingOf(phase: Phase | UnoPhase): Situation['facing'] {
	if (phase.kind === 'penalty' || phase.kind === 'several') return phase.kind;
	if (phase.kind === 'color') return phase.reason === 'roulette' ? 'roulette' : undefined;
	return 'same' in phase ? 'several' : undefined;
}

export function situationFrom(view: UnoView): Situation {
	return {
		rules: view.rules,
		hand: view.hand.map(cardOf),
		played: view.played.map(cardOf),
		handSizes: view.handSizes,
		playing: view.order.length,
		teammate: teammateOf({rules: view.rules, players: view.handSizes}, view.seat ?? 0),
		next: view.next,
		previous: view.previous,
		opponents: OpponentModel.from(view),
		facing: facingOf(view.phase),
		known: (view.known[view.next] ?? []).map(cardOf),
		backs: () => (view.backs[view.next] ?? []).map(cardOf),
	};
}

/** For the player to move in a game that the bot has imagined. */
export function situationIn(state: UnoState, opponents: OpponentModel): Situation {
	const next = seatAfter(state, state.actualPlayer);
	return {
		rules: state.rules,
		hand: actualHand(state),
		played: state.piles.played,
		handSizes: state.players.map(player => player.hand.cards.length),
		playing: countIn(state),
		teammate: teammateOf(state, state.actualPlayer),
		next,
		previous: seatAfter(state, state.actualPlayer, -1),
		opponents,
		facing: facingOf(state.phase),
		known: state.shown[next] ?? [],
		backs: () => backsOf(state, next),
	};
}
