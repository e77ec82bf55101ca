import {type Card, symbolOf, WildCard} from './cards.js';
import type {UnoView} from './view.js';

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

/** Whether a draw would give nothing: the pile is empty, and no played card can refill it. */
export function isDrawEmpty({pileSize, played}: Pick<UnoView, 'pileSize' | 'played'>): boolean {
	return pileSize === 0 && played.length <= 1;
}
