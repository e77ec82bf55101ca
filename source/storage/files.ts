import {
	closeSync,
	constants,
	fstatSync,
	lstatSync,
	mkdirSync,
	openSync,
	readFileSync,
	renameSync,
	rmSync,
	writeFileSync,
} from 'node:fs';
import {dirname, resolve} from 'node:path';
import envPaths from 'env-paths';
import {codeOf, ifPossible} from './errors.js';

/** The folder that holds all of Parlor's files. */
export function parlorHome(env: NodeJS.ProcessEnv): string {
	return env.PARLOR_HOME ? resolve(env.PARLOR_HOME) : envPaths('parlor', {suffix: ''}).data;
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

/** Reads a stored file, whatever has been put in its place. `causeOf` gives the reason for a refusal. */
export function readStored(file: string, mostMegabytes: number): Buffer {
	const descriptor = openAtOnce(file);
	try {
		const status = fstatSync(descriptor);
		if (!status.isFile()) throw new Error('it is not a file');
		if (status.size > mostMegabytes * MEGABYTE)
			throw new Error(`it is over ${mostMegabytes} MB, which is more than Parlor writes`);
		return readFileSync(descriptor);
	} finally {
		closeSync(descriptor);
	}
}

/** An ordinary open of a named pipe would wait for a writer. */
function openAtOnce(file: string): number {
	try {
		return openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
	} catch (error) {
		throw codeOf(error) === 'ENOENT' && isPresent(file) ? new Error('it is a link that leads nowhere') : error;
	}
}

/** Makes a file of this process's own. Whatever had its name goes first, since writing to a pipe would wait. */
export function writeAfresh(file: string, content: string | Buffer, flush = false): void {
	ifPossible(() => rmSync(file));
	writeFileSync(file, content, {mode: OWNER_ONLY, flag: 'wx', flush});
}

/** Replaces a file in one step, so that a crash leaves the old content or the new. With `flush`, so does a power cut. */
export function replaceFile(file: string, content: string | Buffer, flush = false): void {
	const draft = `${file}.${process.pid}.new`;
	makeFolderFor(file);
	try {
		writeAfresh(draft, content, flush);
		renameSync(draft, file);
	} catch (error) {
		ifPossible(() => rmSync(draft));
		throw error;
	}
}
