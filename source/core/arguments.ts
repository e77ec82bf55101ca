// Checks for what programs pass to the library, since plain JavaScript has no type checks.

import {quoted} from '../utils/text.js';
import {IllegalArgumentException} from './errors.js';

export function expectFunction(name: string, value: unknown): void {
	if (typeof value !== 'function')
		throw new IllegalArgumentException(`The argument ${name} must be a function, not ${describeValue(value)}.`);
}

export function expectRecord(name: string, value: unknown): void {
	if (typeof value !== 'object' || value === null)
		throw new IllegalArgumentException(`The argument ${name} must be a record, not ${describeValue(value)}.`);
}

/** Names an object by its class, since its own text could be useless or very long. */
export function describeValue(value: unknown): string {
	return typeof value === 'object' && value !== null
		? `an object of the class ${value.constructor?.name}`
		: quoted(value);
}
