import {getSystemErrorMap} from 'node:util';
import {errorText} from '../core/errors.js';
import {printable} from '../utils/text.js';

export function codeOf(error: unknown): string | undefined {
	return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

/** `no space left on device`, without the call and the path that Node adds. */
export function causeOf(error: unknown): string {
	const number = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
	return printable(getSystemErrorMap().get(number)?.[1] ?? errorText(error));
}

/** For clean-up and for conveniences, where the file system saying no changes nothing that matters. */
export function ifPossible<Result>(action: () => Result): Result | undefined {
	try {
		return action();
	} catch {
		return undefined;
	}
}
