import type {Card} from '../../model/cards.js';
import {type Play, playOf} from '../../model/move.js';
import type {RuleContext} from '../../model/rule-context.js';
import type {UnoRules} from '../../model/rules.js';
import {isIn, seatsTaken} from '../../model/seats.js';
import {handOf, type UnoState} from '../../model/state.js';

/** How a card from the seat's hand would move the hands. A last card moves none. */
export function handMovement(state: UnoState, seat: number, card: Card): 'swap' | 'pass' | undefined {
	if (!state.rules.sevenZero || handOf(state, seat).length === 1) return undefined;
	if (card.orderNum() === 7) return 'swap';
	return card.orderNum() === 0 ? 'pass' : undefined;
}

/** The seat whose cards the player to move would get by this play: a 7's partner, or for a 0 the seat before. */
export function handGiver(
	{card, partner}: Play,
	{rules, hand, previous}: {readonly rules: UnoRules; readonly hand: readonly unknown[]; readonly previous: number},
): number | undefined {
	return rules.sevenZero && card.orderNum() === 0 && hand.length > 1 ? previous : partner;
}

export function maySwapWith(state: UnoState, seat: number, other: number): boolean {
	return other !== seat && other < state.players.length && isIn(state, other);
}

/** A move for each seat that this 7 can swap with. */
export function swapsOf(state: UnoState, seat: number, card: Card): Play[] {
	return seatsTaken(state).flatMap(other => (maySwapWith(state, seat, other) ? playOf(card, other) : []));
}

/** Swaps with the partner of a 7. A 0 has none, and passes every hand on. */
export function moveHands(context: RuleContext, seat: number, partner: number | undefined): void {
	context.emit(partner === undefined ? {type: 'handsPassed'} : {type: 'handsSwapped', seat, partner});
}
