import {andList, type Message, msg, orList, piece, verbatim} from '../../../messages/message.js';
import {takeFourKind} from '../model/card-kind.js';
import {colorNameOf, WildCard} from '../model/cards.js';
import {allColorNames, type ColorName, colorNames, type Side} from '../model/color.js';
import {cardOf, isCardText} from '../model/decks/card-texts.js';
import type {Penalty} from '../model/events.js';
import type {DeckName} from '../model/rules.js';

/** `RED`, for a message. */
export function colorPiece(color: ColorName): Message {
	return piece(color, msg(`uno.color.${color}`));
}

/** `GREEN, BLUE, YELLOW or RED`. */
export function anyColor(side: Side): Message {
	return orList(colorNames[side].map(colorPiece));
}

/** `red`, for the middle of a sentence. */
export function colorWord(color: ColorName): Message {
	return msg(`uno.colorWord.${color}`);
}

export function deckName(deck: DeckName): Message {
	return msg(`uno.deck.${deck}`);
}

/** A card as a view spells it, for a message. */
export function cardPiece(text: string): Message {
	// A program's own subclass of `Card` can have any text.
	if (!isCardText(text)) return verbatim(text);
	const card = cardOf(text);
	const [named, symbol] = [colorNameOf(card), card.cardKind.name];
	if (!named) return piece(text, symbol);
	const color = msg(`uno.color.${named}`);
	return piece(
		text,
		card instanceof WildCard ? msg('uno.card.namedWild', {symbol, color}) : msg('uno.card.colored', {color, symbol}),
	);
}

/** For a cue's `piece`, which is either. */
export function cardOrColorPiece(text: string): Message {
	const color = allColorNames.find(each => each === text);
	return color ? colorPiece(color) : cardPiece(text);
}

/** What is printed on the wild that is, or was, open to a challenge. */
export function suspectedSymbol(text = '+4'): Message {
	return isCardText(text) ? cardOf(text).cardKind.name : takeFourKind.name;
}

/** `4 cards`, or `cards up to the next teal`. */
export function penaltyCards({count, until}: Penalty): Message {
	return until ? msg('uno.cardsUntil', {color: colorWord(until)}) : msg('uno.cards', {count});
}

export function cardList(cards: readonly string[]): Message {
	return andList(cards.map(cardPiece));
}
