import {NumberCard} from '../../model/cards.js';
import {cardOf} from '../../model/deck.js';

interface Fan {
	readonly kind: 'fan';
	/** A number needs less room than the other symbols do. */
	readonly numberWidth: number;
	readonly otherWidth: number;
	readonly cardHeight: number;
	readonly gap: number;
	readonly perPage: number;
}

/** Where there is no room for cards: rows of small labels. */
export interface ChipRows {
	readonly kind: 'chips';
	readonly perRow: number;
	readonly perPage: number;
}

export type HandLayout = Fan | ChipRows;

/** The cursor, a colour's letter, a space, four letters, and a mark. */
export const CHIP_WIDTH = 7;

/** The label, the smallest symbol, and the bottom edge. */
const MIN_CARD_HEIGHT = 5;

/** Any taller, and only the widest cards keep their shape. */
const USUAL_HEIGHT = 8;

/** Largest first: the width of a number card, of another, the least height for them, and the gap between two. */
const sizes = [
	[14, 16, 11, 1],
	[11, 11, 8, 1],
	[9, 9, 6, 1],
	[7, 9, 6, 1],
	[5, 7, 5, 1],
	// Closed up, but still wide enough that a skip and a reverse keep their signs, and do not turn into letters.
	[5, 6, 5, 0],
	[4, 6, 5, 0],
] as const;

/** A seam, and a symbol three pixels wide. */
const NARROWEST = 4;
const MIN_PAGED_WIDTH = 60;

export function widthIn({numberWidth, otherWidth}: Pick<Fan, 'numberWidth' | 'otherWidth'>, card: string): number {
	if (cardOf(card) instanceof NumberCard) return numberWidth;
	// The sign and the figure side by side cannot be drawn any smaller.
	return card.includes('+') && otherWidth > NARROWEST ? Math.max(otherWidth, 9) : otherWidth;
}

/** Cards shrink, then close up, then page as the hand grows. One row of `height` is for a raised card to reach into. */
export function layOutHand(cards: readonly string[], width: number, height: number): HandLayout {
	const cardHeight = Math.min(height - 1, USUAL_HEIGHT);
	const perRow = Math.floor(width / CHIP_WIDTH);
	const chips = {kind: 'chips', perRow, perPage: perRow * height} as const;
	if (cardHeight < MIN_CARD_HEIGHT) return chips;
	for (const [numberWidth, otherWidth, least, gap] of sizes) {
		const needed = cards.reduce((sum, card) => sum + widthIn({numberWidth, otherWidth}, card) + gap, -gap);
		if (height > least && needed <= width) {
			const perPage = Math.max(1, cards.length);
			return {kind: 'fan', numberWidth, otherWidth, cardHeight: Math.max(cardHeight, least), gap, perPage};
		}
	}
	// A narrow window would have to page a hand that is quite usual.
	if (width < MIN_PAGED_WIDTH) return chips;
	return {
		kind: 'fan',
		numberWidth: NARROWEST,
		otherWidth: NARROWEST,
		cardHeight,
		gap: 0,
		perPage: Math.floor(width / NARROWEST),
	};
}
