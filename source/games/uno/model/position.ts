import type {Card} from './cards.js';
import type {UnoState} from './state.js';

/** A character for each card, which is much quicker than joining numbers. No rank is as high as `~`. */
function ranksOf(cards: readonly Card[]): string {
	const ranks = new Uint8Array(cards.length);
	for (let index = 0; index < cards.length; index++) ranks[index] = (cards[index] as Card).rank;
	return Reflect.apply(String.fromCharCode, undefined, ranks.sort());
}

/**
 * Equal for turns that begin with the same cards in the same places. The pile's order is left out: each refill
 * shuffles it, so a circle through a dozen cards would hardly ever bring the same order back.
 */
export function positionOf({actualPlayer, forwardOrder, piles, players}: UnoState): string {
	const places = [piles.pile, ...players.map(player => player.hand.cards)];
	return `${actualPlayer} ${forwardOrder} ${piles.top} ${places.map(ranksOf).join('~')}`;
}
