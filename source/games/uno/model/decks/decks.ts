import type {DeckName, UnoRules} from '../rules.js';
import {classicDeck} from './classic.js';
import type {Deck} from './deck.js';
import {flipDeck} from './flip.js';
import {noMercyDeck} from './no-mercy.js';

/** By the value of the rule `deck`. */
export const decks: Readonly<Record<DeckName, Deck>> = {classic: classicDeck, 'no-mercy': noMercyDeck, flip: flipDeck};

export function deckOf({deck}: Pick<UnoRules, 'deck'>): Deck {
	return decks[deck];
}
