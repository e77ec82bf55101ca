import {clamp, itemAt} from '../utils/lists.js';
import type {ReadonlyLog} from './log.js';
import type {Seat} from './setup.js';

/** The longest that a move is held back. It is also all that can be gained by faking a slow link. */
export const MAX_HANDICAP_MS = 400;

/**
 * How long a seat's move must wait for rivals on slower links. A key arrives one round trip later than it would at the
 * server's own keyboard, so once each has waited for the difference, moves are made in the order of their reactions.
 */
export function handicapOf(log: ReadonlyLog, seat: number, roundTripOf: (holder: Seat) => number): number {
	const {turn, others} = log.standing;
	if (!log.hasRaces || !others?.length) return 0;
	const roundTripAt = (each: number): number => {
		const holder = itemAt(log.seats, each);
		return holder.bot ? 0 : roundTripOf(holder);
	};
	return clamp(Math.max(...[turn, ...others].map(roundTripAt)) - roundTripAt(seat), 0, MAX_HANDICAP_MS);
}
