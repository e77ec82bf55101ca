import * as v from 'valibot';
import {IllegalArgumentException} from '../core/errors.js';
import {printable, quoted} from '../utils/text.js';
import {COPY_IS_KEPT} from './backup.js';
import {causeOf} from './errors.js';
import {isPresent, MEGABYTE, readStored} from './files.js';

/** For one JSON value. Real ones take a few kilobytes, and parsing can take fifty times the text's size in memory. */
const MAX_MEGABYTES = 1;

/** `undefined` for text that is not JSON, or is too long to be Parlor's. */
export function parseJson(text: string): unknown {
	try {
		return isTooLong(text) ? undefined : JSON.parse(text);
	} catch {
		return undefined;
	}
}

export function isTooLong(text: string): boolean {
	return text.length > MAX_MEGABYTES * MEGABYTE;
}

/** Reads a file that holds one value. `causeOf` gives the reason for a refusal. */
export function readJson(file: string): unknown {
	const value = parseJson(readStored(file, MAX_MEGABYTES).toString().trim());
	if (value === undefined) throw new Error('it is not JSON');
	return value;
}

/** For a file that is a mere convenience: its value, or else nothing and perhaps a sentence about it. */
export function readIfSound<Value>(
	file: string,
	parse: (value: unknown) => Value,
): {readonly value?: Value; readonly problem?: string} {
	try {
		return isPresent(file) ? {value: parse(readJson(file))} : {};
	} catch (error) {
		return {problem: printable(`Passed over ${file}: ${causeOf(error).replace(/\.$/, '')}. ${COPY_IS_KEPT}`)};
	}
}

/** Returns what the schema makes of a stored value, or throws `IllegalArgumentException` naming the field. */
export function check<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, what: string): Output {
	const result = v.safeParse(schema, value, {abortEarly: true});
	if (result.success) return result.output;
	const [issue] = result.issues;
	const path = v.getDotPath(issue);
	const fault = issue.input === undefined ? 'is missing' : `cannot be ${sketchOf(issue.input)}`;
	throw new IllegalArgumentException(path ? `In ${what}, ${quoted(path)} ${fault}.` : `This is not ${what}.`);
}

/** Never looks inside a value, which may be nested deeper than the stack. */
function sketchOf(value: unknown): string {
	if (Array.isArray(value)) return `a list of ${value.length}`;
	return typeof value === 'object' && value !== null ? 'a record' : quoted(value);
}
