import {itemAt} from '../../../core/lists.js';
import {type Card, NumberCard, WildCard} from '../model/cards.js';
import type {Round} from '../model/round.js';
import {firstSeat} from '../model/seats.js';
import {playerAt, type UnoState} from '../model/state.js';

export function pointsOf(cards: readonly Card[]): number {
	let points = 0;
	for (const card of cards) {
		if (card instanceof NumberCard) points += card.number;
		else points += card instanceof WildCard ? 50 : 20;
	}
	return points;
}

export function winsAtOnce(state: UnoState, seat: number): boolean {
	return state.rules.win === 'at-once' && playerAt(state, seat).hasWon();
}

/** Scores the round, and ends the game or hands the deal to the seat that is first in the next round. */
export function endRound(round: Round, winner: number, type: 'roundWon' | 'roundBlocked' = 'roundWon'): void {
	const {state} = round;
	const points = state.players.reduce((sum, {hand}, seat) => (seat === winner ? sum : sum + pointsOf(hand.cards)), 0);
	round.emit({type, seat: winner, points});
	if (itemAt(state.scores, winner) >= state.rules.target) round.emit({type: 'gameWon', seat: winner});
	else round.emit({type: 'turnPassed', seat: firstSeat(state, state.round + 1)});
}
