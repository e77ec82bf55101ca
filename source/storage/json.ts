import * as v from 'valibot';
import {ExplainedError, fail} from '../core/errors.js';
import {type Message, msg} from '../messages/message.js';
import {excerpt} from '../utils/text.js';
import {ignoredFileWarning} from './backup.js';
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

/** Reads a file that holds one JSON value. `causeOf` turns an error into a message. */
export function readJson(file: string): unknown {
	const value = parseJson(readStored(file, MAX_MEGABYTES).toString().trim());
	if (value === undefined) throw new ExplainedError(msg('cause.notJson'));
	return value;
}

/** Reads a file that Parlor can do without. A missing one gives nothing, and an unusable one gives a warning. */
export function readOptionalJson<Value>(
	file: string,
	parse: (value: unknown) => Value,
): {readonly value?: Value; readonly problem?: Message} {
	try {
		return isPresent(file) ? {value: parse(readJson(file))} : {};
	} catch (error) {
		return {problem: ignoredFileWarning(file, error)};
	}
}

/** What a stored value is meant to be, for the message that says that it is not. */
type Subject = 'header' | 'move' | 'event' | 'table' | 'party' | 'evening' | 'visitors' | 'bans' | 'progress';

/** Returns what the schema makes of a stored value, or throws `IllegalArgumentException` naming the field. */
export function check<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown, subject: Subject): Output {
	const result = v.safeParse(schema, value, {abortEarly: true});
	if (result.success) return result.output;
	fail(describeIssue(result.issues[0], msg(`schema.subject.${subject}`)));
}

/** It never looks inside the value, which may be nested deeply enough to overflow the stack. */
function describeIssue(issue: v.BaseIssue<unknown>, subject: Message): Message {
	const path = v.getDotPath(issue);
	if (!path) return msg('schema.mismatch', {subject});
	const {input} = issue;
	const place = {subject, field: excerpt(path)};
	if (input === undefined) return msg('schema.missing', place);
	if (Array.isArray(input)) return msg('schema.wrongList', {...place, count: input.length});
	if (typeof input === 'object' && input !== null) return msg('schema.wrongRecord', place);
	return msg('schema.wrongValue', {...place, text: excerpt(input)});
}
