import {type Message, msg} from '../../../messages/message.js';
import {itemAt} from '../../../utils/lists.js';
import {cardPiece, colorPiece} from '../messages/pieces.js';
import type {Move} from '../model/move.js';
import {seatNumbered} from './typed-line.js';

/** A move with a partner's name in place of the seat. A name that is a number is quoted, or it would be read as one. */
export function moveMessage(move: Move, names: readonly string[]): Message {
	if (move.kind === 'color') return colorPiece(move.color);
	if (move.kind !== 'play') return msg(`uno.word.${move.kind}`);
	const card = cardPiece(String(move.card));
	if (move.partner === undefined) return card;
	const name = itemAt(names, move.partner);
	return seatNumbered(name) === undefined
		? msg('uno.move.swap', {card, name})
		: msg('uno.move.swapQuoted', {card, name});
}
