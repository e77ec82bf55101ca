import {chunks, clamp, itemAt, wrapIndex} from '../../../../utils/lists.js';
import {defaultMove, type MoveWord, moveWords, parseMove} from '../../model/move.js';
import {catchTargets, type UnoView} from '../../view/view.js';
import type {HeldCard} from '../cards/held-card.js';

/** Both rows remember their place, so that going down and up again returns to the same card. */
export interface Cursor {
	readonly row: 'cards' | 'buttons';
	readonly card: number;
	readonly button: number;
}

/** What the cursor can be on. */
export interface Targets {
	readonly cards: readonly HeldCard[];
	readonly buttons: readonly MoveWord[];
}

/** Catch is there whenever an opponent holds one card and has not called. */
export function buttonsOf(view: UnoView): MoveWord[] {
	const {moves, interruptions, seat, rules, order, handSizes, calls} = view;
	// Behind the curtain, it is there for everybody at the keyboard.
	const onOneCard =
		seat === undefined ? order.filter(other => rules.callUno && handSizes[other] === 1) : catchTargets(view);
	const mayCatch = onOneCard.some(other => !calls.includes(other));
	return moveWords.filter(
		word => moves.includes(word) || interruptions.includes(word) || (word === 'catch' && mayCatch),
	);
}

/** A button can go while the cursor is on it. */
export function keptIn(cursor: Cursor, targets: Targets): Cursor {
	return cursor.row === 'buttons' && cursor.button >= targets.buttons.length ? startingCursor(targets) : cursor;
}

/** On a card that fits, or else on the move that lets the game go on. */
export function startingCursor({cards, buttons}: Targets): Cursor {
	const fitting = cards.findIndex(card => card.fits);
	const card =
		fitting >= 0
			? fitting
			: Math.max(
					0,
					cards.findIndex(held => held.isNew),
				);
	// With one card left and no turn, the call is all that there is to do.
	const word = defaultMove(buttons) ?? buttons.find(button => button === 'uno');
	return {row: fitting < 0 && word ? 'buttons' : 'cards', card, button: word ? buttons.indexOf(word) : 0};
}

export function cursorOn(text: string, targets: Targets): Cursor {
	const start = startingCursor(targets);
	const move = parseMove(text);
	if (move.kind === 'color') return start;
	if (move.kind !== 'play') return {...start, row: 'buttons', button: targets.buttons.indexOf(move.kind)};
	return {...start, row: 'cards', card: targets.cards.findIndex(card => card.text === move.card.face)};
}

/** Sideways it wraps within the cards or the buttons. Up and down go through the rows of cards and then the buttons. */
export function moveCursor(
	cursor: Cursor,
	{x, y}: {x: number; y: number},
	{cards, buttons}: Targets,
	perRow: number,
): Cursor {
	if (x !== 0) {
		if (cursor.row === 'buttons') return {...cursor, button: wrapIndex(cursor.button + x, buttons.length)};
		return cards.length > 0 ? {...cursor, card: wrapIndex(cursor.card + x, cards.length)} : cursor;
	}
	const rows = chunks([...cards.keys()], perRow);
	const from = cursor.row === 'buttons' ? rows.length : Math.floor(cursor.card / perRow);
	const row = rows[wrapIndex(from + y, Math.max(1, rows.length + Math.sign(buttons.length)))];
	if (!row) return buttons.length > 0 ? {...cursor, row: 'buttons'} : cursor;
	return {...cursor, row: 'cards', card: itemAt(row, clamp(cursor.card % perRow, 0, row.length - 1))};
}

/** The next card that fits, in either direction. */
export function nextFitting(cursor: Cursor, step: 1 | -1, {cards}: Targets): Cursor {
	const from = cursor.row === 'cards' ? cursor.card : cursor.card - step;
	const order = cards.map((_, offset) => wrapIndex(from + step * (offset + 1), cards.length));
	const card = order.find(index => cards[index]?.fits);
	return card === undefined ? cursor : {...cursor, row: 'cards', card};
}
