import * as v from 'valibot';
import {repairName} from '../../core/names.js';
import {findLanguage, type Language} from '../../messages/languages.js';
import {type PreferenceValues, speeds} from '../../settings/preferences.js';
import {type Clash, readChosenKeys} from '../../settings/rebinding.js';

const booleanWords: Readonly<Record<string, boolean>> = {
	true: true,
	on: true,
	yes: true,
	false: false,
	off: false,
	no: false,
};

/** Accepts the keys of `values` in any letter case, and as numbers or booleans, since people edit the file by hand. */
function wordSchema<Value>(values: Readonly<Record<string, Value>>): v.GenericSchema<unknown, Value> {
	return v.pipe(
		v.union([v.string(), v.number(), v.boolean()]),
		v.transform(value => String(value).trim().toLowerCase()),
		v.picklist(Object.keys(values)),
		v.transform(word => values[word] as Value),
	);
}

export const languageSchema: v.GenericSchema<unknown, Language | undefined> = v.pipe(
	v.string(),
	v.check(text => findLanguage(text) !== undefined || /^automatic$/i.test(text.trim())),
	v.transform(findLanguage),
);

const schemas: {
	readonly [Key in keyof Omit<PreferenceValues, 'keys'>]-?: v.GenericSchema<unknown, PreferenceValues[Key]>;
} = {
	name: v.pipe(v.string(), v.transform(repairName)),
	speed: wordSchema(Object.fromEntries(speeds.map(speed => [speed, speed]))),
	motion: wordSchema(booleanWords),
	bell: wordSchema(booleanWords),
	colors: wordSchema({256: 256, 16: 16, 0: 0, none: 0, automatic: undefined} as const),
	background: wordSchema({dark: 'dark', light: 'light', automatic: undefined} as const),
	ascii: wordSchema({...booleanWords, automatic: undefined}),
	shortcuts: wordSchema(booleanWords),
	remarks: wordSchema(booleanWords),
	language: languageSchema,
};

/** Reads a person's stored settings one by one, so that a value which makes no sense costs no other. */
export function readPreferences(stored: Readonly<Record<string, unknown>>): {
	values: PreferenceValues;
	invalid: string[];
	clashes: Clash[];
} {
	const values: Record<string, unknown> = {};
	const invalid: string[] = [];
	const clashes: Clash[] = [];
	for (const [name, value] of Object.entries(stored)) {
		const key = name.toLowerCase();
		if (key === 'keys' && typeof value === 'object' && value !== null) {
			const read = readChosenKeys(value);
			values.keys = read.chosen;
			invalid.push(...read.invalid.map(intent => `${name}.${intent}`));
			clashes.push(...read.clashes);
			continue;
		}
		const result = Object.hasOwn(schemas, key) ? v.safeParse(schemas[key as keyof typeof schemas], value) : undefined;
		if (result?.success) values[key] = result.output;
		else if (value !== null) invalid.push(name);
	}
	return {values, invalid, clashes};
}
