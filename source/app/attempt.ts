import {SaveError} from '../storage/errors.js';

/** Why something could not be done to a saved game, or `undefined` if it was. */
export function attempt(action: () => void): string | undefined {
	try {
		action();
		return undefined;
	} catch (error) {
		if (error instanceof SaveError) return error.message;
		throw error;
	}
}
