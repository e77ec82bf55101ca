import {type Message, msg, orList, piece, verbatim} from '../../../messages/message.js';
import type {Card} from '../model/cards.js';
import {symbolOf, WildCard} from '../model/cards.js';
import {type Color, colors} from '../model/color.js';
import {cardOf, isCardText} from '../model/deck.js';
/** `RED`, for a message. */
export function colorPiece(color: Color): Message {
	return piece(color, msg(`uno.color.${color}`));
}

/** `GREEN, BLUE, YELLOW or RED`. */
export const anyColor: Message = orList(colors.map(colorPiece));

/** `red`, for the middle of a sentence. */
export function colorWord(color: Color): Message {
	return msg(`uno.colorWord.${color}`);
}

/** What is printed on a card besides its colour. */
export function symbolName(card: Card): Message {
	const symbol = symbolOf(card);
	return symbol === 'skip' || symbol === 'reverse' || symbol === 'Wild'
		? msg(`uno.symbol.${symbol}`)
		: verbatim(symbol);
}

/** A card as a view spells it, for a message. */
export function cardPiece(text: string): Message {
	// A program's own subclass of `Card` can have any text.
	if (!isCardText(text)) return verbatim(text);
	const card = cardOf(text);
	const [named, symbol] = [card.getColor(), symbolName(card)];
	if (!named) return piece(text, symbol);
	const color = msg(`uno.color.${named}`);
	return piece(
		text,
		card instanceof WildCard ? msg('uno.card.namedWild', {symbol, color}) : msg('uno.card.colored', {color, symbol}),
	);
}

/** For a cue's `piece`, which is either. */
export function cardOrColorPiece(text: string): Message {
	const color = colors.find(each => each === text);
	return color ? colorPiece(color) : cardPiece(text);
}
