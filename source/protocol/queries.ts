import * as v from 'valibot';
import type {StoryLine} from '../core/story.js';
import type {Leaders} from '../records/leaderboard.js';
import type {Moment, Tale} from '../table/moment.js';
import type {Listing} from './snapshot.js';

const whole = v.pipe(v.number(), v.integer());

/** Everything that a client can ask without changing anything. A `number` is a game's, as its snapshot has it. */
export const querySchema = v.variant('type', [
	v.object({type: v.literal('tables')}),
	v.object({type: v.literal('leaders')}),
	v.object({type: v.literal('story'), number: whole}),
	v.object({type: v.literal('tale'), number: whole}),
	v.object({type: v.literal('recall'), number: whole, length: v.number(), seat: v.optional(whole)}),
]);

export type Query = v.InferOutput<typeof querySchema>;
export type QueryOf<Type extends Query['type']> = Extract<Query, {type: Type}>;

/** By the type of the query. */
export interface Answers {
	/** As the lobby lists them, also for somebody who is at a table. */
	readonly tables: readonly Listing[];
	readonly leaders: Leaders;
	/** All of a game's moves, as anybody may hear them. */
	readonly story: readonly StoryLine[];
	readonly tale: Tale;
	/** How a finished game stood after `length` moves, as that seat saw it. */
	readonly recall: Moment;
}
