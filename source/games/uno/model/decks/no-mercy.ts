import {ReverseCard, SkipCard, TakeTwoCard} from '../cards.js';
import {ColorTakeFourCard} from '../special-cards/color-take-four.js';
import {DiscardAllCard} from '../special-cards/discard-all.js';
import {ReverseTakeFourCard} from '../special-cards/reverse-take-four.js';
import {RouletteCard} from '../special-cards/roulette.js';
import {SkipAllCard} from '../special-cards/skip-all.js';
import {TakeSixCard} from '../special-cards/take-six.js';
import {TakeTenCard} from '../special-cards/take-ten.js';
import {Deck, inEachColor, numbers, times} from './deck.js';

/** 168 cards. The box has no list of them, so this is the one that players usually give. */
export const noMercyDeck = new Deck([
	...inEachColor(color => [
		...times(2, ...numbers(color, 0, 9)),
		...times(3, () => new SkipCard(color)),
		...times(3, () => new ReverseCard(color)),
		...times(3, () => new TakeTwoCard(color)),
		...times(2, () => new ColorTakeFourCard(color)),
		...times(2, () => new SkipAllCard(color)),
		...times(3, () => new DiscardAllCard(color)),
	]),
	...times(8, () => new ReverseTakeFourCard()),
	...times(4, () => new TakeSixCard()),
	...times(4, () => new TakeTenCard()),
	...times(8, () => new RouletteCard()),
]);
