// Checks for what programs pass to the library, which no compiler may have looked at.

import {quoted} from '../utils/text.js';
import {fail} from './errors.js';

export function expectFunction(name: string, value: unknown): void {
	if (typeof value !== 'function') fail(`The argument ${name} must be a function, not ${sketch(value)}.`);
}

export function expectRecord(name: string, value: unknown): void {
	if (typeof value !== 'object' || value === null) fail(`The argument ${name} must be a record, not ${sketch(value)}.`);
}

/** An object by its class, since its text would say nothing or far too much. */
export function sketch(value: unknown): string {
	return typeof value === 'object' && value !== null
		? `an object of the class ${value.constructor?.name}`
		: quoted(value);
}
