import {range, wrapIndex} from '../../../core/lists.js';

/** Who sits in the circle, and which way play goes round it. A state is one. */
export interface Circle {
	readonly players: {readonly length: number};
	readonly forwardOrder: boolean;
}

/** The seat that is some steps on in the direction of play. Nothing else works out who follows whom. */
export function seatAfter({players, forwardOrder}: Circle, seat: number, steps = 1): number {
	return wrapIndex(seat + (forwardOrder ? steps : -steps), players.length);
}

/** Once round the circle, in the direction of play. Without `first`, from the end of the list of seats that leads. */
export function playingOrder(circle: Circle, first = circle.forwardOrder ? 0 : circle.players.length - 1): number[] {
	return range(0, circle.players.length - 1).map(steps => seatAfter(circle, first, steps));
}

/** Each round, the first move goes one seat further. */
export function firstSeat({players}: Circle, round: number): number {
	return seatAfter({players, forwardOrder: true}, 0, round - 1);
}
