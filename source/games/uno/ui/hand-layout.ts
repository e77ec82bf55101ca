import {clamp} from '../../../core/lists.js';

export interface Fan {
	readonly kind: 'fan';
	readonly cardWidth: number;
	readonly cardHeight: number;
	/** From one card's left edge to the next one's. Less than `cardWidth` when they overlap. */
	readonly step: number;
	readonly perPage: number;
}

/** Where there is no room for cards: rows of small labels. */
export interface Chips {
	readonly kind: 'chips';
	readonly perRow: number;
	readonly perPage: number;
}

export type HandLayout = Fan | Chips;

/** The cursor, a colour's letter, a space, four letters, and a mark. */
export const CHIP_WIDTH = 7;

/** Beside a fan's cards: the title, the row that raised cards reach into, and the cursor. */
const FAN_EXTRA_ROWS = 3;

/** Largest first. A card of 9 columns or more has its symbol drawn large, and so cannot be overlapped. */
const spreadSizes = [
	{width: 11, height: 8},
	{width: 9, height: 7},
	{width: 7, height: 5},
	{width: 6, height: 4},
];
const OVERLAPPED = {width: 6, height: 4, tallest: 6};
/** An edge and three letters. */
const NARROWEST_STEP = 4;

/** Cards shrink, then overlap, then page as the hand grows. `height` includes the title. */
export function layOutHand(count: number, width: number, height: number): HandLayout {
	const rows = height - FAN_EXTRA_ROWS;
	if (rows < OVERLAPPED.height) {
		const perRow = Math.floor(width / CHIP_WIDTH);
		return {kind: 'chips', perRow, perPage: perRow * (height - 1)};
	}
	const stepFor = (cardWidth: number): number => Math.floor((width - cardWidth) / Math.max(1, count - 1));
	const size = spreadSizes.find(each => each.height <= rows && stepFor(each.width) > each.width);
	const shorter = Math.min(rows, OVERLAPPED.tallest);
	if (size) {
		const step = Math.min(stepFor(size.width), size.width + 2);
		const cardHeight = size.width >= 9 ? size.height : shorter;
		return {kind: 'fan', cardWidth: size.width, cardHeight, step, perPage: Math.max(1, count)};
	}
	const step = clamp(stepFor(OVERLAPPED.width), NARROWEST_STEP, OVERLAPPED.width - 1);
	const perPage = Math.floor((width - OVERLAPPED.width) / step) + 1;
	return {kind: 'fan', cardWidth: OVERLAPPED.width, cardHeight: shorter, step, perPage};
}
