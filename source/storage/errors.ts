import {getSystemErrorMap} from 'node:util';
import {explainError} from '../core/errors.js';
import {type Message, msg, sentences, verbatim} from '../messages/message.js';

export function codeOf(error: unknown): string | undefined {
	return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** The system errors that a player is likely to meet. Any other is shown in the system's own words. */
const TRANSLATED_CODES = [
	'EACCES',
	'EADDRNOTAVAIL',
	'EBUSY',
	'EEXIST',
	'EFBIG',
	'EIO',
	'EISDIR',
	'ELOOP',
	'EMFILE',
	'ENAMETOOLONG',
	'ENOENT',
	'ENOSPC',
	'ENOTDIR',
	'EPERM',
	'EROFS',
] as const;

/** A clause such as `no space left on device`, without the call and the path that Node adds. */
export function causeOf(error: unknown): Message {
	const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
	const [name, description] = getSystemErrorMap().get(errno) ?? [];
	const code = TRANSLATED_CODES.find(each => each === name);
	if (code) return msg(`cause.${code}`);
	return description === undefined ? explainError(error) : verbatim(description);
}

/** Runs an action whose failure does not matter, such as a clean-up. Returns `undefined` if it throws. */
export function ifPossible<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}

/** The warnings that are present as one message, or `undefined` if there are none. */
export function joinWarnings(...warnings: readonly (Message | undefined)[]): Message | undefined {
	return warnings.some(warning => warning !== undefined) ? sentences(...warnings) : undefined;
}
