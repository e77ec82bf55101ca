import {printable} from '../utils/text.js';

/** A move, name, rule or position that cannot be accepted. The message gives the reason in a player's words. */
export class IllegalArgumentException extends RangeError {
	override readonly name: string = 'IllegalArgumentException';
}

/** A saved game that cannot be used. The message names the cause, and is safe to print. */
export class SaveError extends Error {
	constructor(message: string) {
		super(printable(message));
	}
}

export function fail(reason: string): never {
	throw new IllegalArgumentException(reason);
}

/** Throws the reason, if there is one. */
export function refuse(reason: string | undefined): void {
	if (reason !== undefined) fail(reason);
}

/** The reason to show a player. Any other error is a bug, and goes on up. */
export function reasonOf(error: unknown): string {
	if (error instanceof IllegalArgumentException) return error.message;
	throw error;
}

/** Why an action was refused, or `undefined` if it went through. */
export function refusalOf(action: () => unknown): string | undefined {
	try {
		action();
		return undefined;
	} catch (error) {
		return reasonOf(error);
	}
}

export function messageOf(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}
