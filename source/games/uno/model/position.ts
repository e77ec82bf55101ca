import type {Card} from './cards.js';
import type {UnoState} from './state.js';

/** More than any card's rank. */
const RANKS = 1000;

function ranksOf(cards: readonly Card[]): number[] {
	return cards.map(card => card.rank + RANKS * (card.backFace?.rank ?? 0)).sort((one, other) => one - other);
}

/**
 * Equal for turns that begin with the same cards in the same places. The pile's order is left out: each refill
 * shuffles it, so a circle through a dozen cards would hardly ever bring the same order back.
 */
export function positionOf({actualPlayer, forwardOrder, piles, players}: UnoState): string {
	const places = [piles.pile, ...players.map(player => player.hand.cards)];
	return JSON.stringify([actualPlayer, forwardOrder, String(piles.top), places.map(ranksOf)]);
}
