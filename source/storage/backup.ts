import {copyFileSync, statSync} from 'node:fs';
import {retryWhileHeld} from './held-files.js';

/**
 * Copies a file that is about to be replaced although not all of it could be read. The name has its time and size,
 * so that one copy does not overwrite another. It throws if there can be no copy, and the file must then stay as it is.
 */
export function keepCopyOf(file: string): void {
	// What is no file has no content to lose, and a pipe would be waited for.
	const status = statSync(file, {throwIfNoEntry: false});
	if (!status?.isFile()) return;
	const stamp = status.mtime.toISOString().replace(/[-:]|\..*/g, '');
	retryWhileHeld(() => copyFileSync(file, `${file}.${stamp}-${status.size}.bak`));
}

export const COPY_IS_KEPT = 'A copy is kept beside it before it is changed.';
