import {NumberCard} from '../../model/cards.js';
import {cardOf} from '../../model/decks/card-texts.js';

interface Fan {
	readonly kind: 'fan';
	/** A number needs less room than the other symbols do. */
	readonly numberWidth: number;
	readonly otherWidth: number;
	readonly cardHeight: number;
	readonly gap: number;
	readonly perRow: number;
	readonly perPage: number;
}

/** For a hand too large to fan: rows of small cards with their symbols in words. */
export interface TileRows {
	readonly kind: 'tiles';
	readonly tileWidth: number;
	readonly perRow: number;
	readonly perPage: number;
}

/** Where there is no room for cards: rows of small labels. */
interface ChipRows {
	readonly kind: 'chips';
	readonly perRow: number;
	readonly perPage: number;
}

export type HandLayout = Fan | TileRows | ChipRows;

/** The cursor, a colour's letter, a space, four letters, and a mark. */
export const CHIP_WIDTH = 7;

/** The label, the smallest symbol, and the bottom edge. */
const MIN_CARD_HEIGHT = 5;

/** Any taller, and only the widest cards keep their shape. */
const USUAL_HEIGHT = 8;

/** A seam, and a symbol three pixels wide. */
const NARROWEST = 4;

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
	[4, NARROWEST, 5, 0],
] as const;

/** From a label of five letters to a whole name. */
const TILE_WIDTHS = {least: 5, most: 11};
export const TILE_HEIGHT = 3;

export function widthIn({numberWidth, otherWidth}: Pick<Fan, 'numberWidth' | 'otherWidth'>, card: string): number {
	if (cardOf(card) instanceof NumberCard) return numberWidth;
	// The sign and the figure side by side cannot be drawn any smaller.
	return cardOf(card).cardKind.penalty > 0 && otherWidth > NARROWEST ? Math.max(otherWidth, 9) : otherWidth;
}

/** Cards shrink, then close up, then take several rows as the hand grows. One row of `height` is for a raised card to reach into. */
export function layOutHand(cards: readonly string[], width: number, height: number): HandLayout {
	const cardHeight = Math.min(height - 1, USUAL_HEIGHT);
	const perRow = Math.floor(width / CHIP_WIDTH);
	const chips = {kind: 'chips', perRow, perPage: perRow * height} as const;
	if (cardHeight < MIN_CARD_HEIGHT) return chips;
	// Only the symbols that everybody knows can be told at that size, and a narrow window does better with labels.
	const mayBeNarrowest = width >= 60 && cards.every(card => !cardOf(card).cardKind.meaning);
	for (const [numberWidth, otherWidth, least, gap] of sizes) {
		const needed = cards.reduce((sum, card) => sum + widthIn({numberWidth, otherWidth}, card) + gap, -gap);
		if (height > least && needed <= width && (otherWidth > NARROWEST || mayBeNarrowest)) {
			const perPage = Math.max(1, cards.length);
			return {
				kind: 'fan',
				numberWidth,
				otherWidth,
				cardHeight: Math.max(cardHeight, least),
				gap,
				perRow: perPage,
				perPage,
			};
		}
	}
	// A row for the pointer lies between any two.
	const rows = Math.floor((height + 1) / (TILE_HEIGHT + 1));
	const tilesPerRow = Math.ceil(cards.length / rows);
	const tileWidth = Math.min(Math.floor((width + 1) / tilesPerRow) - 1, TILE_WIDTHS.most);
	if (rows < 2 || tileWidth < TILE_WIDTHS.least) return chips;
	return {kind: 'tiles', tileWidth, perRow: tilesPerRow, perPage: cards.length};
}
