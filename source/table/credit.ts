import {type Standing, winnersOf} from '../core/standing.js';
import {itemAt} from '../utils/lists.js';
import {getOrAdd} from '../utils/maps.js';
import type {ReadonlyLog} from './log.js';
import {isPerson} from './setup.js';

/** By a game's standing. They are cached because a party asks for them with every snapshot of a result. */
const known = new WeakMap<Standing, readonly number[]>();

/** The winning seats of people for whom bots made most of the moves. Such a win counts for nobody. */
export function unearnedWins(log: ReadonlyLog): readonly number[] {
	// A practice game counts for nobody anyway.
	if (log.setup.from !== undefined) return [];
	const {standing} = log;
	return getOrAdd(known, standing, () => winnersOf(standing.outcome ?? []).filter(seat => wasLeftToBots(log, seat)));
}

/** The ids of those who have a win to their name from this game. */
export function creditedWinners(log: ReadonlyLog): string[] {
	const seats = winnersOf(log.standing.outcome ?? []).filter(seat => !unearnedWins(log).includes(seat));
	return seats.map(seat => itemAt(log.seats, seat).id);
}

/** It counts from when the person first had the seat, so that taking over a bot's game is no fault of theirs. */
function wasLeftToBots(log: ReadonlyLog, seat: number): boolean {
	const holder = itemAt(log.seats, seat);
	if (!isPerson(holder)) return false;
	const {id} = holder;
	let hasHeld = log.setup.players[seat]?.id === id;
	let botsLead = 0;
	for (let number = 1; number <= log.length; number++) {
		const move = log.moveAt(number);
		const holderThen = move.seats[seat];
		hasHeld ||= holderThen?.id === id;
		if (hasHeld && move.type === 'move' && move.seat === seat) botsLead += holderThen?.bot || move.isByBot ? 1 : -1;
	}
	return botsLead > 0;
}
