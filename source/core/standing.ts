import {listed} from '../utils/text.js';

/** Groups of seats, best first. Those in a group share a place, so a draw is one group. */
export type Places = readonly (readonly number[])[];

/** Who may act, or else how the game came out. */
export type Standing =
	| {
			/** The seat to move. */
			readonly turn: number;
			/** The seats that may act although it is not their turn. Which they are can be a secret. */
			readonly others: readonly number[];
			/** Whether somebody might act out of turn, judged only by what everybody can see. */
			readonly race?: boolean;
			/** Between rounds, the move that goes on. It is made once people have had time to read. */
			readonly interval?: string;
			/** The seats that have finished while the others play on, and whose place in the outcome is certain. */
			readonly placed?: readonly number[];
			readonly outcome?: undefined;
	  }
	| {
			readonly turn?: undefined;
			readonly others?: undefined;
			readonly race?: undefined;
			readonly interval?: undefined;
			readonly placed?: undefined;
			/** Every seat's place. Among the winners, the one who brought the win about comes first. */
			readonly outcome: Places;
	  };

/** None after a draw. */
export function winnersOf(outcome: Places): readonly number[] {
	return outcome.length > 1 ? (outcome[0] ?? []) : [];
}

export function resultLine(outcome: Places, names: readonly string[]): string {
	const winners = names.filter((_, seat) => winnersOf(outcome).includes(seat));
	if (winners.length === 0) return "It's a draw.";
	return `${listed(winners, 'and')} ${winners.length > 1 ? 'win' : 'wins'}!`;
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
