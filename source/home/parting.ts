import {type Message, msg} from '../messages/message.js';
import type {Table} from '../table/table.js';

/** For somebody who leaves a game: how to come back to it, or that it was not saved. */
export function partingWords({log, journal}: Table): Message | undefined {
	if (journal?.problem) {
		const cause = journal.problem;
		return journal.reference ? msg('home.partlySaved', {cause}) : msg('home.notSaved', {cause});
	}
	if (log.standing.outcome || !journal?.reference) return undefined;
	return msg('home.saved', {command: `parlor resume ${shellQuote(journal.reference)}`});
}

function shellQuote(argument: string): string {
	if (/^[\w./-]+$/.test(argument)) return argument;
	// cmd.exe knows no single quotes, and no path on Windows has a double one.
	return process.platform === 'win32' ? `"${argument}"` : `'${argument.replaceAll("'", "'\\''")}'`;
}
