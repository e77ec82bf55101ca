import {mkdirSync, renameSync, writeFileSync} from 'node:fs';
import {dirname, resolve} from 'node:path';
import envPaths from 'env-paths';

/** The folder that holds all of Parlor's files. */
export function parlorHome(env: NodeJS.ProcessEnv): string {
	return env.PARLOR_HOME ? resolve(env.PARLOR_HOME) : envPaths('parlor', {suffix: ''}).data;
}

export const OWNER_ONLY = 0o600;

export function makeFolderFor(file: string): void {
	mkdirSync(dirname(file), {recursive: true, mode: 0o700});
}

/** Replaces a file in one step, so that a crash leaves the old content or the new. */
export function replaceFile(file: string, content: string): void {
	const draft = `${file}.${process.pid}.new`;
	makeFolderFor(file);
	writeFileSync(draft, content, {mode: OWNER_ONLY});
	renameSync(draft, file);
}
