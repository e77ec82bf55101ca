import type {Random} from '../utils/random.js';
import type {SeatAids} from './aids.js';
import type {GameDefinition} from './game-definition.js';

/** The state after some events. Pure: it leaves its input alone, and consults no rule and no random number. */
export function reduce<State, Event>(
	game: GameDefinition<State, Event>,
	state: State,
	events: readonly Event[],
): State {
	const next = game.clone(state);
	game.apply(next, events);
	return next;
}

/** What a move would cause, as the domain classes work it out on a copy. Throws if they refuse it. */
export function decide<State, Event>(
	game: GameDefinition<State, Event>,
	state: State,
	seat: number,
	move: string,
	random: Random,
	aids?: SeatAids,
): Event[] {
	return game.perform(game.clone(state), seat, move, random, aids);
}
