import {type Message, verbatim} from '../messages/message.js';
import {english} from '../messages/translate.js';

/** A move, name, rule or position that cannot be accepted. The message gives the reason in a player's words. */
export class IllegalArgumentException extends RangeError {
	override readonly name: string = 'IllegalArgumentException';
}

/** An error's own `message` is English. This keeps the same as a `Message`, for a client with another language. */
const reasons = new WeakMap<Error, Message>();

/** Something that went wrong and is no bug, such as a port that is taken. Its reason is safe to show. */
export class ExplainedError extends Error {
	constructor(reason: Message) {
		super(english(reason));
		reasons.set(this, reason);
	}
}

/** A saved game that cannot be used. */
export class SaveError extends ExplainedError {}

/** Refuses what a player asked for. A mistake that only a programmer can make throws the exception with plain text. */
export function fail(reason: Message): never {
	const error = new IllegalArgumentException(english(reason));
	reasons.set(error, reason);
	throw error;
}

/** Throws the reason, if there is one. */
export function refuse(reason: Message | undefined): void {
	if (reason !== undefined) fail(reason);
}

/** The reason for a refusal. Any other error is a bug, and goes on up. */
export function reasonOf(error: unknown): Message {
	if (error instanceof IllegalArgumentException) return explainError(error);
	throw error;
}

/** Why an action was refused, or `undefined` if it went through. */
export function refusalOf(action: () => unknown): Message | undefined {
	try {
		action();
		return undefined;
	} catch (error) {
		return reasonOf(error);
	}
}

/** What to show a player of any error. One that is not Parlor's own stays in its own words. */
export function explainError(error: unknown): Message {
	return (error instanceof Error && reasons.get(error)) || verbatim(errorText(error));
}

/** In English, for a log. */
export function errorText(error: unknown): string {
	return error instanceof Error ? error.message : String(error);
}

/** What came of doing something to saved games, or why it could not be done. */
export function attempt<Result>(action: () => Result): {readonly result?: Result; readonly problem?: Message} {
	try {
		return {result: action()};
	} catch (error) {
		if (error instanceof SaveError) return {problem: explainError(error)};
		throw error;
	}
}
