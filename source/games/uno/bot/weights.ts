import type {UnoRules} from '../model/rules.js';
import tuned from './weights.json' with {type: 'json'};

export type Weights = typeof tuned.classic.two;
export type MoveWeights = Readonly<Weights['move']>;
export type StrengthWeights = Readonly<Weights['strength']>;

/** `npm run tune` writes these, for each deck. What wins a duel gains nothing at a fuller table, so each has its own. */
export function weightsFor({deck}: Pick<UnoRules, 'deck'>, seats: number): Weights {
	return seats === 2 ? tuned[deck].two : tuned[deck].more;
}
