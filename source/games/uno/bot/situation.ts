import type {Card} from '../model/cards.js';
import {cardOf} from '../model/deck.js';
import type {UnoRules} from '../model/rules.js';
import {countIn, seatAfter} from '../model/seats.js';
import {actualHand, type UnoState} from '../model/state.js';
import {teammateOf} from '../rules/mode.js';
import type {UnoView} from '../view/view.js';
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
	};
}

/** For the player to move in a game that the bot has imagined. */
export function situationIn(state: UnoState, opponents: OpponentModel): Situation {
	return {
		rules: state.rules,
		hand: actualHand(state),
		played: state.piles.played,
		handSizes: state.players.map(player => player.hand.cards.length),
		playing: countIn(state),
		teammate: teammateOf(state, state.actualPlayer),
		next: seatAfter(state, state.actualPlayer),
		previous: seatAfter(state, state.actualPlayer, -1),
		opponents,
	};
}
