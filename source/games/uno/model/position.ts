import type {Card} from './cards.js';
import type {UnoState} from './state.js';

const ranksOf = (cards: readonly Card[]): number[] => cards.map(card => card.rank);

/**
 * Equal for turns that begin with the same cards in the same places. The pile's order is left out: each refill
 * shuffles it, so a circle through a dozen cards would hardly ever bring the same order back.
 */
export function positionOf({actualPlayer, forwardOrder, piles, players}: UnoState): string {
	const places = [
		ranksOf(piles.pile).sort((one, other) => one - other),
		...players.map(player => ranksOf(player.hand.cards)),
	];
	return `${actualPlayer} ${forwardOrder} ${piles.top} ${places.join('/')}`;
}
