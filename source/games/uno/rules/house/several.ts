import type {CardKind} from '../../model/card-kind.js';
import type {Card} from '../../model/cards.js';
import type {UnoRules} from '../../model/rules.js';
import {handOf, type UnoState} from '../../model/state.js';

export function hasNumber({cardKind}: Card, number: number): boolean {
	return cardKind.role === 'number' && cardKind.order === number;
}

/** Under `sevenZero`, a 7 or a 0 always ends the turn. */
export function mayBeFollowed({several, sevenZero}: UnoRules, {role, order}: CardKind): boolean {
	return several && role === 'number' && !(sevenZero && (order === 7 || order === 0));
}

/** Whether the seat keeps the turn after playing this card. */
export function keepsTurn(state: UnoState, seat: number, {cardKind}: Card): boolean {
	return mayBeFollowed(state.rules, cardKind) && handOf(state, seat).some(card => hasNumber(card, cardKind.order));
}
