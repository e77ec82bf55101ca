import * as v from 'valibot';
import {repairName} from '../../core/names.js';
import type {PreferenceValues} from '../../settings/preferences.js';
import {speeds} from '../../settings/preferences.js';

const truths: Readonly<Record<string, boolean>> = {
	true: true,
	on: true,
	yes: true,
	false: false,
	off: false,
	no: false,
};

/** A word in any letter case, or the number or truth that it spells. People edit these by hand. */
function spelt<Value>(values: Readonly<Record<string, Value>>): v.GenericSchema<unknown, Value> {
	return v.pipe(
		v.union([v.string(), v.number(), v.boolean()]),
		v.transform(value => String(value).trim().toLowerCase()),
		v.picklist(Object.keys(values)),
		v.transform(word => values[word] as Value),
	);
}

const schemas: {readonly [Key in keyof PreferenceValues]-?: v.GenericSchema<unknown, PreferenceValues[Key]>} = {
	name: v.pipe(v.string(), v.transform(repairName)),
	speed: spelt(Object.fromEntries(speeds.map(speed => [speed, speed]))),
	motion: spelt(truths),
	bell: spelt(truths),
	colors: spelt({256: 256, 16: 16, 0: 0, none: 0, automatic: undefined} as const),
	background: spelt({dark: 'dark', light: 'light', automatic: undefined} as const),
	ascii: spelt({...truths, automatic: undefined}),
	shortcuts: spelt(truths),
};

/** Reads a person's stored settings one by one, so that a value which makes no sense costs no other. */
export function readPreferences(stored: Readonly<Record<string, unknown>>): {
	wishes: PreferenceValues;
	unread: string[];
} {
	const wishes: Record<string, unknown> = {};
	const unread: string[] = [];
	for (const [name, value] of Object.entries(stored)) {
		const key = name.toLowerCase();
		const result = Object.hasOwn(schemas, key) ? v.safeParse(schemas[key as keyof PreferenceValues], value) : undefined;
		if (result?.success) wishes[key] = result.output;
		else if (value !== null) unread.push(name);
	}
	return {wishes, unread};
}
