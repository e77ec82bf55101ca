import {IllegalArgumentException} from '../../../core/errors.js';
import {quoted} from '../../../utils/text.js';
import {type Card, NumberCard, ReverseCard, SkipCard, TakeFourCard, TakeTwoCard, WildCard} from './cards.js';
import {colors} from './color.js';

/** The 108 cards of the box, all new. */
export function newDeck(): Card[] {
	const deck: Card[] = [];
	for (const color of colors) {
		deck.push(new NumberCard(color, 0));
		for (let twice = 0; twice < 2; twice++) {
			for (let number = 1; number <= 9; number++) deck.push(new NumberCard(color, number));
			deck.push(new SkipCard(color), new ReverseCard(color), new TakeTwoCard(color));
		}
	}
	for (let each = 0; each < 4; each++) deck.push(new WildCard(), new TakeFourCard());
	return deck;
}

const sharedDeck = newDeck();
export const DECK_SIZE = sharedDeck.length;

/** The same cards for a game to play with. Only a wild can change, so games share the others. */
export function fullDeck(): Card[] {
	return sharedDeck.map(card => card.copy());
}

const cardsByText = new Map<string, Card>(sharedDeck.map(card => [card.face, card]));

/** The 54 different cards, as they are printed. */
export const faces: readonly string[] = [...cardsByText.keys()];

for (const color of colors) {
	for (const wild of [new WildCard(), new TakeFourCard()]) {
		wild.chooseColor(color);
		cardsByText.set(wild.toString(), wild);
	}
}

/** Every text that a card can have: the faces, and the wilds with a colour named. */
export const cardTexts: readonly string[] = [...cardsByText.keys()];

/** False for the text of a card that a program has invented. */
export function isCardText(text: string): boolean {
	return cardsByText.has(text);
}

/** The card that a text from a view or an event stands for. It is shared: put only a `copy()` into a game. */
export function cardOf(text: string): Card {
	const card = cardsByText.get(text);
	if (!card) throw new IllegalArgumentException(`${quoted(text)} is not a card.`);
	return card;
}
