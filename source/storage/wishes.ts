import * as v from 'valibot';
import {repairName} from '../core/names.js';
import {speeds, type Wishes} from '../core/preferences.js';

/** A damaged value is dropped by itself, so that the others stand. */
const ifSound = <Value>(schema: v.GenericSchema<unknown, Value>) => v.fallback(v.optional(schema), undefined);

/** The stored form of a person's settings. */
export const wishesSchema: v.GenericSchema<unknown, Wishes> = v.fallback(
	v.object({
		name: ifSound(v.pipe(v.string(), v.transform(repairName))),
		speed: ifSound(v.picklist(speeds)),
		motion: ifSound(v.boolean()),
		bell: ifSound(v.boolean()),
		colors: ifSound(v.picklist([256, 16, 0])),
		background: ifSound(v.picklist(['dark', 'light'])),
		ascii: ifSound(v.boolean()),
	}),
	{},
);
