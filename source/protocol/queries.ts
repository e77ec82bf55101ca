import * as v from 'valibot';
import type {StoryLine} from '../core/story.js';
import type {Training} from '../puzzles/trainer.js';
import type {Leaders} from '../records/leaderboard.js';
import type {RatingChange} from '../records/rating.js';
import type {Moment, Tale} from '../table/moment.js';
import type {Listing} from './snapshot.js';

const whole = v.pipe(v.number(), v.integer());

/** Everything that a client can ask without changing anything. A `number` is a game's, as its snapshot has it. */
export const querySchema = v.variant('type', [
	v.object({type: v.literal('tables')}),
	v.object({type: v.literal('leaders')}),
	v.object({type: v.literal('training')}),
	v.object({type: v.literal('story'), number: whole}),
	v.object({type: v.literal('tale'), number: whole}),
	v.object({type: v.literal('ratings'), number: whole}),
	v.object({type: v.literal('recall'), number: whole, length: v.number(), seat: v.optional(whole)}),
]);

export type Query = v.InferOutput<typeof querySchema>;
export type QueryOf<Type extends Query['type']> = Extract<Query, {type: Type}>;

/** What a finished game did to the ratings. */
export interface RatingNews {
	readonly changes: readonly RatingChange[];
	/** Whether undo, a tip or an aid kept it from counting. Any changes then come from a result that was undone. */
	readonly isUnrated: boolean;
}

/** By the type of the query. */
export interface Answers {
	/** As the lobby lists them, also for somebody who is at a table. */
	readonly tables: readonly Listing[];
	readonly leaders: Leaders;
	readonly training: Training;
	/** All of a game's moves, as anybody may hear them. */
	readonly story: readonly StoryLine[];
	readonly tale: Tale;
	readonly ratings: RatingNews;
	/** How a finished game stood after `length` moves, as that seat saw it. */
	readonly recall: Moment;
}
