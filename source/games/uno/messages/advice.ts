import {type Card, symbolOf, WildCard} from '../model/cards.js';

/** What goes on a top card: `a blue card or a 3`. */
export function whatFits(top: Card): string {
	const color = top.getColor()?.toLowerCase();
	if (!color) return 'a wild';
	if (top instanceof WildCard) return `a ${color} card or a wild`;
	return `a ${color} card or ${top.orderNum() === 8 ? 'an' : 'a'} ${symbolOf(top)}`;
}

export function fitAdvice(top: Card): string {
	return `Play ${whatFits(top)}.`;
}

export function doesNotFit(card: Card | string, top: Card | string): string {
	return `${card} doesn't fit on ${top}.`;
}
