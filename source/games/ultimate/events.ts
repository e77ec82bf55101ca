import * as v from 'valibot';

const upTo = (most: number): v.GenericSchema<unknown, number> =>
	v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));
const [seat, ninth] = [upTo(1), upTo(8)];

/** Outcomes. Saved games consist of these, so a name or a meaning never changes: add a new event instead. */
export const ultimateEventSchema = v.variant('type', [
	v.object({type: v.literal('marked'), seat, x: ninth, y: ninth}),
	/** A board without a `seat` was filled, and counts for nobody. */
	v.object({type: v.literal('boardClosed'), board: ninth, seat: v.optional(seat)}),
	/** Without a `board`, that seat may play in any that is open. */
	v.object({type: v.literal('sent'), seat, board: v.optional(ninth)}),
	/** Without a `seat` it is a draw. */
	v.object({type: v.literal('ended'), seat: v.optional(seat)}),
]);

export type UltimateEvent = v.InferOutput<typeof ultimateEventSchema>;
