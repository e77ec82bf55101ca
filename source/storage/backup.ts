import {copyFileSync, statSync} from 'node:fs';
import {explainError, IllegalArgumentException} from '../core/errors.js';
import {type Message, msg, sentences} from '../messages/message.js';
import {retryWhileBusy} from './busy-files.js';
import {causeOf} from './errors.js';

/**
 * Copies a file that is about to be replaced although not all of it could be read. The name has its time and size,
 * so that one copy does not overwrite another. It throws if there can be no copy, and the file must then stay as it is.
 */
export function backUp(file: string): void {
	// Anything but a regular file has no content to lose, and copying a pipe would block.
	const status = statSync(file, {throwIfNoEntry: false});
	if (!status?.isFile()) return;
	const stamp = status.mtime.toISOString().replace(/[-:]|\..*/g, '');
	retryWhileBusy(() => copyFileSync(file, `${file}.${stamp}-${status.size}.bak`));
}

/** Tells the player that a file is ignored, and that it will be backed up. */
export function ignoredFileWarning(file: string, error: unknown): Message {
	// A failed check gives a whole sentence, and any other error gives a clause.
	return sentences(
		error instanceof IllegalArgumentException
			? msg('file.ignoredAsInvalid', {file, reason: explainError(error)})
			: msg('file.ignored', {file, cause: causeOf(error)}),
		msg('file.copyIsKept'),
	);
}
