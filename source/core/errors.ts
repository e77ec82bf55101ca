/** A move, name, rule or position that cannot be accepted. The message gives the reason in a player's words. */
export class IllegalArgumentException extends RangeError {
	override readonly name: string = 'IllegalArgumentException';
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
