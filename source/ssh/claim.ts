import {join} from 'node:path';
import {causeOf} from '../storage/errors.js';
import {makeFolderFor} from '../storage/files.js';
import {LockedError, lock} from '../storage/lock.js';

/** Keeps a second server from overwriting this one's tables, and returns the way to let the home go. */
export function claimHome(home: string, warn: (line: string) => void): () => void {
	const file = join(home, 'server');
	try {
		makeFolderFor(file);
		return lock(file);
	} catch (error) {
		if (error instanceof LockedError) {
			throw new Error(
				`Another server is using ${home}. Give this one its own PARLOR_HOME, or --no-save. ${error.message}`,
			);
		}
		// A home that is read-only or full can still serve, with the keys that it holds.
		warn(`Can't write in ${home}: ${causeOf(error)}. A second server there would not be noticed.`);
		return () => {};
	}
}
