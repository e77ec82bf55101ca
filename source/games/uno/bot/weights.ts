import tuned from './weights.json' with {type: 'json'};

export type Weights = typeof tuned.two;
export type MoveWeights = Readonly<Weights['move']>;
export type StrengthWeights = Readonly<Weights['strength']>;

/** `npm run tune` writes these. What wins a duel gains nothing at a fuller table, so each has its own. */
export function weightsFor(seats: number): Weights {
	return seats === 2 ? tuned.two : tuned.more;
}
