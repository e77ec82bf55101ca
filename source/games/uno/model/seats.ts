import {range, wrapIndex} from '../../../utils/lists.js';

export const unoSeats = {least: 2, most: 10} as const;

/** The part of a state that says who is playing, and in which direction. */
interface Circle {
	readonly players: {readonly length: number};
	readonly forwardOrder: boolean;
	/** The seats that have gone out of a round that went on without them, in that order. */
	readonly out: readonly number[];
	/** The seats that the mercy rule has put out of this round, in that order. */
	readonly putOut: readonly number[];
	/** The seats that have left the game. */
	readonly gone: readonly number[];
}

/** Whether the seat still takes turns in this round. */
export function isIn({out, putOut, gone}: Pick<Circle, 'out' | 'putOut' | 'gone'>, seat: number): boolean {
	return !out.includes(seat) && !putOut.includes(seat) && !gone.includes(seat);
}

export function countIn({players, out, putOut, gone}: Circle): number {
	return players.length - out.length - putOut.length - gone.length;
}

/** The seats that have not left the game, whether or not they are out of this round. */
export function seatsTaken({players, gone}: Pick<Circle, 'players' | 'gone'>): number[] {
	return range(0, players.length - 1).filter(seat => !gone.includes(seat));
}

/** The next seat that is still in, or with -1 the one before. Nothing else works out who follows whom. */
export function seatAfter(circle: Circle, seat: number, step: 1 | -1 = 1): number {
	const {length} = circle.players;
	const stride = circle.forwardOrder ? step : -step;
	let next = wrapIndex(seat + stride, length);
	while (next !== seat && !isIn(circle, next)) next = wrapIndex(next + stride, length);
	return next;
}

/** Once round the circle, in the direction of play. It starts by default at the lowest seat, or in reverse at the highest. */
export function playingOrder(circle: Circle, first = circle.forwardOrder ? 0 : circle.players.length - 1): number[] {
	const order: number[] = [];
	let seat = isIn(circle, first) ? first : seatAfter(circle, first);
	for (let left = countIn(circle); left > 0; left--) {
		order.push(seat);
		seat = seatAfter(circle, seat);
	}
	return order;
}

/** Each round, the first move goes one seat further. `opener` had it in the round before. */
export function firstSeat({players, gone}: Circle, opener = players.length - 1): number {
	return seatAfter({players, forwardOrder: true, out: [], putOut: [], gone}, opener);
}
