import type {Card} from '../model/cards.js';
import type {Round} from '../model/round.js';
import {actualHand, type UnoState} from '../model/state.js';

/** How a card from the hand of the player to move would move the hands. A last card moves none. */
export function handMovement(state: UnoState, card: Card): 'swap' | 'pass' | undefined {
	if (!state.rules.sevenZero || actualHand(state).length === 1) return undefined;
	if (card.orderNum() === 7) return 'swap';
	return card.orderNum() === 0 ? 'pass' : undefined;
}

/** Swaps with the partner of a 7. A 0 has none, and passes every hand on. */
export function moveHands(round: Round, seat: number, partner: number | undefined): void {
	round.emit(partner === undefined ? {type: 'handsPassed'} : {type: 'handsSwapped', seat, partner});
}
