import {type Card, ColorCard, TakeFourCard, TakeTwoCard} from '../model/cards.js';
import type {Suspect} from '../model/events.js';
import {handOf, type UnoState} from '../model/state.js';

/** A +4 is a bluff if its player holds a card of the colour in force. */
function isBluff(state: UnoState, seat: number): boolean {
	const color = state.piles.top?.getColor();
	return handOf(state, seat).some(card => card.getColor() === color && card instanceof ColorCard);
}

export function isForbiddenBluff(state: UnoState, card: Card): boolean {
	return state.rules.takeFour === 'strict' && card instanceof TakeFourCard && isBluff(state, state.actualPlayer);
}

/** The evidence on a +4 that is about to go on top, if it can be challenged. One that is added to a penalty cannot. */
export function suspectOf(state: UnoState, seat: number): Suspect | undefined {
	if (state.rules.takeFour !== 'challenge' || state.phase.kind === 'penalty') return undefined;
	return {seat, bluff: isBluff(state, seat), hand: handOf(state, seat).map(card => card.face)};
}

export function isStacking(state: UnoState): boolean {
	return state.rules.stacking !== 'off';
}

/** Whether a card may be added to the penalty that lies on top. */
export function stacks(state: UnoState, card: Card): boolean {
	const {top} = state.piles;
	if (!(card instanceof TakeTwoCard || card instanceof TakeFourCard)) return false;
	switch (state.rules.stacking) {
		case 'off':
			return false;
		case 'same':
			return card.orderNum() === top?.orderNum();
		case 'mixed':
			return card.canPlaceOn(top);
	}
}
