import {fstatSync} from 'node:fs';
import {isatty} from 'node:tty';
import type {LinePort} from '../core/dialogue.js';
import type {Translate} from '../messages/translate.js';
import {ifPossible} from '../storage/errors.js';

/** How long to wait for the first line. A script sends it at once, so a delay suggests a person. */
const SILENCE_MS = 500;

/** Without a console, Git Bash's window reaches a Windows program as three pipes, which Node cannot tell from a script's. */
function mayBeGitBashWindow(): boolean {
	const isPipe = (descriptor: number): boolean =>
		!isatty(descriptor) && !ifPossible(() => fstatSync(descriptor).isFile());
	const {TERM, TERM_PROGRAM} = process.env;
	return process.platform === 'win32' && TERM_PROGRAM === 'mintty' && TERM !== 'dumb' && [0, 1, 2].every(isPipe);
}

/** Says once why there is no full screen, if it seems that a person in Git Bash is to type the first line. */
export function withGitBashHint(read: LinePort['read'], t: Translate): LinePort['read'] {
	let isDue = mayBeGitBashWindow();
	return async () => {
		const hint = isDue ? setTimeout(() => console.error(t('command.gitBash')), SILENCE_MS) : undefined;
		isDue = false;
		try {
			return await read();
		} finally {
			clearTimeout(hint);
		}
	};
}
