import {type Message, msg} from '../../../messages/message.js';
import {type Card, colorNameOf, WildCard} from '../model/cards.js';
import {cardPiece, colorWord} from './pieces.js';

/** What goes on a top card: `Play a blue card or a 3.` */
export function fitAdvice(top: Card): Message {
	const named = colorNameOf(top);
	if (!named) return msg('uno.fit.wild');
	const color = {color: colorWord(named), isOrange: named === 'ORANGE'};
	if (top instanceof WildCard) return msg('uno.fit.colorOrWild', color);
	return msg('uno.fit.colorOrSymbol', {...color, isEight: top.orderNum() === 8, symbol: top.cardKind.name});
}

export function doesNotFit(card: Card | string, top: Card | string): Message {
	return msg('uno.fit.doesNot', {card: cardPiece(String(card)), top: cardPiece(String(top))});
}
