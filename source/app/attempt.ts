import {SaveError} from '../storage/errors.js';

/** What came of doing something to saved games, or why it could not be done. */
export function attempt<Result>(action: () => Result): {readonly result?: Result; readonly problem?: string} {
	try {
		return {result: action()};
	} catch (error) {
		if (error instanceof SaveError) return {problem: error.message};
		throw error;
	}
}
