import {clamp, itemAt, range, wrapIndex} from '../../../../utils/lists.js';
import type {Rect} from '../../../../widgets/place.js';
import {UNDER_WIDTH} from '../cards/top-card.js';

interface SeatPlace extends Rect {
	/** Which way its lines lean: towards the table. */
	readonly align: 'left' | 'centre' | 'right';
}

/** Where everything above the hand lies. Motion flies between these places. */
export interface Geometry {
	/** By seat. The one that the table is seen from lies below it, at the hand. */
	readonly seats: readonly SeatPlace[];
	/** The seats that are drawn above the hand. */
	readonly placed: readonly number[];
	/** A window too small for the ring lists the seats, and has the story in any rows under them. */
	readonly ring: Rect | undefined;
	readonly story: Rect | undefined;
	readonly pile: Rect;
	readonly top: Rect;
	/** For a list to choose from. */
	readonly list: Rect;
}

const SEAT_WIDTH = {least: 19, most: 30};

/** The least space in which seats go round a ring. */
export const MIN_RING_SPACE = {width: 72, height: 11};

/** By the number of seats to place: how many at the left, at the top and at the right. */
const seatsPerEdge = [
	[0, 0, 0],
	[0, 1, 0],
	[1, 0, 1],
	[1, 1, 1],
	[1, 2, 1],
	[2, 1, 2],
	[2, 2, 2],
	[2, 3, 2],
	[3, 2, 3],
	[3, 3, 3],
	[3, 4, 3],
] as const;

interface Space {
	readonly width: number;
	readonly height: number;
	/** Whether a challenged hand is to be shown. A list of seats then leaves the story a row for it. */
	readonly isRevealing: boolean;
	readonly hasRing: boolean;
	/** Whether seats show their cards one by one, as open hands or by their backs. They then take all the width. */
	readonly showsFaces: boolean;
	/** Whether the pile shows a face. Beside a list of seats that takes a row. */
	readonly isTwoSided: boolean;
}

/** `isHomeListed` puts the bottom seat in a list too, where the hand under it is not always its own. */
export function layOutTable(space: Space, count: number, home: number | undefined, isHomeListed: boolean): Geometry {
	const {width, height, hasRing} = space;
	// The next player sits on the left, so play goes clockwise.
	const others =
		home === undefined
			? range(0, count - 1)
			: range(isHomeListed && !hasRing ? 0 : 1, count - 1).map(step => wrapIndex(home + step, count));
	const {seats, ...rest} = (hasRing ? layOutRing : layOutList)(space, others.length);
	const below: SeatPlace = {x: 0, y: height + 1, width, height: 2, align: 'centre'};
	return {...rest, placed: others, seats: range(0, count - 1).map(seat => seats[others.indexOf(seat)] ?? below)};
}

/** Largest first: the least width and rows that each needs, and then the most that its ring takes. */
const scales = [
	{width: 110, rows: 19, ring: {width: 58, height: 21}, card: {width: 20, height: 13}, pile: {width: 13, height: 8}},
	{width: 84, rows: 13, ring: {width: 46, height: 15}, card: {width: 16, height: 10}, pile: {width: 10, height: 7}},
	{width: 0, rows: 10, ring: {width: 38, height: 12}, card: {width: 13, height: 8}, pile: {width: 9, height: 6}},
	{width: 0, rows: 9, ring: {width: 38, height: 9}, card: {width: 13, height: 7}, pile: {width: 8, height: 5}},
	{width: 0, rows: 0, ring: {width: 38, height: 8}, card: {width: 11, height: 6}, pile: {width: 8, height: 5}},
] as const;

function layOutRing({width, height, showsFaces}: Space, count: number): Omit<Geometry, 'placed'> {
	const [left, top, right] = itemAt(seatsPerEdge, count);
	const band = top === 0 ? 0 : height >= 26 ? 7 : height >= 17 ? 4 : 3;
	const free = height - Math.max(band, 1);
	const scale = scales.find(each => width >= each.width && free >= each.rows) ?? scales[4];
	const {card, pile} = scale;
	const ringHeight = Math.min(free, scale.ring.height);
	const ringWidth = clamp(width - 2 * (SEAT_WIDTH.least + 2), 32, scale.ring.width);
	const y = Math.floor((height - band - ringHeight) / 2);
	const ring = {x: Math.floor((width - ringWidth) / 2), y: y + band, width: ringWidth, height: ringHeight};

	const sideWidth = Math.min(ring.x - 1, SEAT_WIDTH.most);
	const column = (length: number, x: number, align: SeatPlace['align']): SeatPlace[] =>
		range(0, length - 1).map(index => {
			const each = Math.floor(ringHeight / length);
			const rows = length > 1 && each > 3 ? each - 1 : each;
			return {
				x,
				y: ring.y + Math.floor((ringHeight - each * length + each - rows) / 2) + index * each,
				width: sideWidth,
				height: rows,
				align,
			};
		});
	const topWidth = Math.min(
		Math.floor(width / Math.max(1, top)),
		showsFaces ? MIN_RING_SPACE.width : SEAT_WIDTH.most + 6,
	);
	const row = range(0, top - 1).map(
		(index): SeatPlace => ({
			x: Math.floor((width - top * topWidth) / 2) + index * topWidth,
			y,
			width: topWidth - 1,
			// A row stays free where a seat at the side comes right under it.
			height: ringHeight < 3 * left + 1 ? 2 : Math.max(3, band - 1),
			align: 'centre',
		}),
	);

	const space = Math.floor((ringWidth - 2 - pile.width - UNDER_WIDTH - card.width) / 3);
	const middle = (rows: number): number => ring.y + Math.floor((ringHeight - rows) / 2);
	const topX = ring.x + ringWidth - 1 - space - card.width;
	return {
		seats: [
			...column(left, ring.x - 1 - sideWidth, 'right').reverse(),
			...row,
			...column(right, ring.x + ringWidth + 1, 'left'),
		],
		ring,
		story: undefined,
		pile: {x: ring.x + 2 + space, y: middle(pile.height + 1), ...pile},
		top: {x: topX, y: middle(card.height), ...card},
		list: {x: ring.x + 1, y: ring.y + 1, width: ringWidth - 2, height: ringHeight - 2},
	};
}

function layOutList(
	{width, height, isRevealing, showsFaces, isTwoSided}: Space,
	count: number,
): Omit<Geometry, 'placed'> {
	const card = {width: 9, height: height >= 9 ? 6 : 5};
	const room = Math.min(width - card.width - 2, 44);
	const columns = count + Number(isRevealing) <= height ? 1 : 2;
	const perColumn = Math.ceil(count / columns);
	const usualRows = columns === 1 && 2 * count <= Math.max(4, height - 4) ? 2 : 1;
	const rows = showsFaces && 3 * count <= height - Number(isRevealing) ? 3 : usualRows;
	const pitch = rows === 2 && 3 * count <= height - 2 ? 3 : rows;
	// Wide enough that a count is not read with the name in the next column.
	const gutter = room >= 32 ? 2 : 1;
	const each = Math.floor((room + gutter) / columns);
	const seats = range(0, count - 1).map(
		(index): SeatPlace => ({
			x: Math.floor(index / perColumn) * each,
			y: (index % perColumn) * pitch,
			width: each - gutter,
			height: rows,
			align: 'left',
		}),
	);
	const used = (perColumn - 1) * pitch + rows;
	const top = {x: width - card.width, y: 0, ...card};
	const underPile = card.height + (isTwoSided ? 2 : 1);
	// Beside the top card if that gives it more rows than it has under it.
	const isBeside = height - underPile < Math.min(3, height - used);
	const storyY = isBeside ? used : Math.max(used, underPile);
	const story = {x: 0, y: storyY, width: isBeside ? width - card.width - 2 : width, height: height - storyY};
	return {
		seats,
		ring: undefined,
		story: storyY < height ? story : undefined,
		// Its label takes the gap beside the seats too, for a count of three digits after a longer word.
		pile: {x: top.x - 2, y: card.height, width: card.width + 2, height: 1},
		top,
		list: {x: 0, y: 0, width: width - card.width - 2, height},
	};
}
