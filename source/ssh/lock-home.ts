import {join} from 'node:path';
import {ExplainedError, explainError} from '../core/errors.js';
import {type Message, msg, sentences} from '../messages/message.js';
import {causeOf} from '../storage/errors.js';
import {makeFolderFor} from '../storage/files.js';
import {LockedError, lock} from '../storage/lock.js';

/** Keeps a second server from overwriting this one's tables. Returns the function that unlocks the folder. */
export function lockHome(home: string, warn: (message: Message) => void): () => void {
	const file = join(home, 'server');
	try {
		makeFolderFor(file);
		return lock(file);
	} catch (error) {
		if (error instanceof LockedError) {
			throw new ExplainedError(sentences(msg('server.homeInUse', {home}), explainError(error)));
		}
		// A home that is read-only or full can still serve, with the keys that it holds.
		warn(msg('server.homeReadOnly', {home, cause: causeOf(error)}));
		return () => {};
	}
}
