import {type Message, msg} from '../messages/message.js';

/** Groups of seats, best first. Those in a group share a place, so a draw is one group. */
export type Places = readonly (readonly number[])[];

/** What everybody can see of how a game stands: who is to move, or else how it came out. */
export type PublicStanding = InPlay | Finished;

export interface InPlay {
	/** The seat to move. */
	readonly turn: number;
	/** Between rounds, the move that goes on. It is made once people have had time to read. */
	readonly interval?: string | undefined;
	readonly outcome?: undefined;
}

interface Finished {
	readonly turn?: undefined;
	readonly interval?: undefined;
	/** Every seat's place. Among the winners, the one who brought the win about comes first. */
	readonly outcome: Places;
}

/** The same with what only the table may know. */
export type Standing =
	| (InPlay & {
			/** The seats that may act although it is not their turn. Which they are can be a secret. */
			readonly others: readonly number[];
			/** Whether somebody might act out of turn, judged only by what everybody can see. */
			readonly race?: boolean;
			/** The seats that have finished while the others play on, and whose place in the outcome is certain. */
			readonly placed?: readonly number[];
	  })
	| (Finished & {readonly others?: undefined; readonly race?: undefined; readonly placed?: undefined});

export function publicPartOf({turn, interval, outcome}: Standing): PublicStanding {
	return outcome ? {outcome} : {turn, interval};
}

/** None after a draw. */
export function winnersOf(outcome: Places): readonly number[] {
	return outcome.length > 1 ? (outcome[0] ?? []) : [];
}

export function resultLine(outcome: Places, names: readonly string[]): Message {
	const winners = names.filter((_, seat) => winnersOf(outcome).includes(seat));
	return winners.length === 0 ? msg('result.draw') : msg('result.win', {names: winners, count: winners.length});
}

/** Seats in order, those that compare as equal sharing a place. */
export function ranked(seats: readonly number[], compare: (one: number, other: number) => number): number[][] {
	const places: number[][] = [];
	for (const seat of seats.toSorted(compare)) {
		const last = places.at(-1);
		if (last?.[0] !== undefined && compare(last[0], seat) === 0) last.push(seat);
		else places.push([seat]);
	}
	return places;
}
