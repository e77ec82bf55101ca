import {IllegalArgumentException} from '../../../../core/errors.js';
import {quoted} from '../../../../utils/text.js';
import type {CardKind} from '../card-kind.js';
import {type Card, WildCard} from '../cards.js';
import {allColorNames, colorCalled, sideOfColor} from '../color.js';
import {decks} from './decks.js';

const cardsByText = new Map<string, Card>();
for (const card of Object.values(decks).flatMap(deck => deck.faces)) {
	if (!cardsByText.has(card.face)) cardsByText.set(card.face, card);
}

/** The different cards of all decks, as they are printed. */
export const faces: readonly string[] = [...cardsByText.keys()];

const printed = [...cardsByText.values()];

export const kinds: readonly CardKind[] = [...new Set(printed.map(card => card.cardKind))];

// Every wild gets all eight colours, so that one of the wrong side is understood, and refused with the reason.
for (const wild of printed.filter(card => card instanceof WildCard)) {
	for (const name of allColorNames) {
		const named = wild.copy().printOn(sideOfColor(name), undefined) as WildCard;
		named.chooseColor(colorCalled(name));
		cardsByText.set(named.toString(), named);
	}
}

/** Every text that a card can have: the faces, and the wilds with a colour named. */
export const cardTexts: readonly string[] = [...cardsByText.keys()];

/** False for the text of a card that a program has invented. */
export function isCardText(text: string): boolean {
	return cardsByText.has(text);
}

/**
 * The face that a text from a view or an event stands for. It is shared, and its back is that of any card with this
 * face. `Wild` is the light one, since the text does not tell.
 */
export function cardOf(text: string): Card {
	const card = cardsByText.get(text);
	if (!card) throw new IllegalArgumentException(`${quoted(text)} is not a card.`);
	return card;
}
