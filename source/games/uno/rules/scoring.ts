import {itemAt} from '../../../core/lists.js';
import {apply} from '../model/apply.js';
import {type Card, NumberCard, WildCard} from '../model/cards.js';
import type {UnoState} from '../model/state.js';
import {firstSeat} from './dealing.js';

export function pointsOf(cards: readonly Card[]): number {
	let points = 0;
	for (const card of cards) {
		if (card instanceof NumberCard) points += card.number;
		else points += card instanceof WildCard ? 50 : 20;
	}
	return points;
}

/** Scores the round, and ends the game or hands the deal to the seat that is first in the next round. */
export function endRound(state: UnoState, winner: number, type: 'roundWon' | 'roundBlocked' = 'roundWon'): void {
	const points = state.players.reduce((sum, {hand}, seat) => (seat === winner ? sum : sum + pointsOf(hand.cards)), 0);
	apply(state, {type, seat: winner, points});
	if (itemAt(state.scores, winner) >= state.rules.target) apply(state, {type: 'gameWon', seat: winner});
	else apply(state, {type: 'turnPassed', seat: firstSeat(state, state.round + 1)});
}
