import {ReverseCard, SkipCard, TakeFourCard, TakeTwoCard, WildCard} from '../cards.js';
import {Deck, inEachColor, numbers, times} from './deck.js';

/** 108 cards. A seed deals by this order, so it stays as it is. */
export const classicDeck = new Deck([
	...inEachColor(color => [
		...numbers(color, 0, 0),
		...times(
			2,
			...numbers(color, 1, 9),
			() => new SkipCard(color),
			() => new ReverseCard(color),
			() => new TakeTwoCard(color),
		),
	]),
	...times(
		4,
		() => new WildCard(),
		() => new TakeFourCard(),
	),
]);
