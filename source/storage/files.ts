import {
	closeSync,
	constants,
	fstatSync,
	fsyncSync,
	lstatSync,
	mkdirSync,
	openSync,
	readFileSync,
	renameSync,
	statSync,
	unlinkSync,
	writeFileSync,
} from 'node:fs';
import {dirname, join, resolve} from 'node:path';
import envPaths from 'env-paths';
import {ExplainedError} from '../core/errors.js';
import {msg} from '../messages/message.js';
import {retryWhileBusy} from './busy-files.js';
import {codeOf, ifPossible} from './errors.js';

/** The folder that holds all of Parlor's files. */
export function parlorHome(env: NodeJS.ProcessEnv): string {
	return env.PARLOR_HOME ? resolve(env.PARLOR_HOME) : envPaths('parlor', {suffix: ''}).data;
}

/** Where a server keeps its tables and their games. */
export function serverGamesFolder(home: string): string {
	return join(home, 'tables');
}

export const OWNER_ONLY = 0o600;
export const MEGABYTE = 2 ** 20;

export function makeFolderFor(file: string): void {
	mkdirSync(dirname(file), {recursive: true, mode: 0o700});
}

/** Unlike `existsSync`, this counts a link that leads nowhere. */
export function isPresent(file: string): boolean {
	return ifPossible(() => lstatSync(file)) !== undefined;
}

/** Whether two paths lead to one file, by a link, a short name or another letter case. */
export function isSameFile(one: string, other: string): boolean {
	const [first, second] = [one, other].map(file => ifPossible(() => statSync(file, {bigint: true})));
	// Some network disks give every file the number 0.
	return first !== undefined && first.ino !== 0n && first.ino === second?.ino && first.dev === second.dev;
}

/** Deletes a file, if there is one. */
export function removeFile(file: string): void {
	try {
		retryWhileBusy(() => unlinkSync(file));
	} catch (error) {
		if (codeOf(error) !== 'ENOENT') throw error;
	}
}

/** Reads a regular file of limited size, and throws for anything else. `causeOf` turns the error into a message. */
export function readStored(file: string, maxMegabytes: number): Buffer {
	const descriptor = openNonBlocking(file);
	try {
		const status = fstatSync(descriptor);
		if (!status.isFile()) throw new ExplainedError(msg('cause.notAFile'));
		if (status.size > maxMegabytes * MEGABYTE) throw new ExplainedError(msg('cause.tooLarge', {max: maxMegabytes}));
		return readFileSync(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

/** A blocking open of a named pipe would wait for a writer. */
function openNonBlocking(file: string): number {
	try {
		return retryWhileBusy(() => openSync(file, constants.O_RDONLY | constants.O_NONBLOCK));
	} catch (error) {
		throw codeOf(error) === 'ENOENT' && isPresent(file) ? new ExplainedError(msg('cause.brokenLink')) : error;
	}
}

/**
 * Creates a file that only its owner can read. Anything at that path is removed first, since writing to a pipe would
 * block.
 */
export function writeNewFile(file: string, content: string | Buffer, flush = false): void {
	ifPossible(() => removeFile(file));
	const descriptor = openSync(file, 'wx', OWNER_ONLY);
	try {
		writeFileSync(descriptor, content);
		// Node ignores the `flush` option of `writeFileSync` before 20.10.
		if (flush) fsyncSync(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

/** Replaces a file in one step, so that a crash leaves the old content or the new. With `flush`, so does a power cut. */
export function replaceFile(file: string, content: string | Buffer, flush = false): void {
	const draft = `${file}.${process.pid}.new`;
	makeFolderFor(file);
	try {
		writeNewFile(draft, content, flush);
		retryWhileBusy(() => renameSync(draft, file));
	} catch (error) {
		ifPossible(() => removeFile(draft));
		throw error;
	}
}
