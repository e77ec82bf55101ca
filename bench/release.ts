import {execFileSync} from 'node:child_process';
import {symlinkSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {scratch} from './program.js';

/** The baselines wherever Parlor is compared with itself. */
export const releases = {first: '8f5c8ef', second: '70a62ab'} as const;

const folders = new Map<string, string>();

/** A file of a release's `dist`, built from git. */
export function releaseFile(release: string, name: string): string {
	const folder = folders.get(release) ?? built(release, scratch());
	folders.set(release, folder);
	return join(folder, 'dist', name);
}

export function releaseCli(release: string = releases.first): string {
	return releaseFile(release, 'cli.js');
}

function built(release: string, folder: string): string {
	execFileSync('tar', ['-x', '-C', folder], {input: execFileSync('git', ['archive', release], {maxBuffer: 2 ** 28})});
	// The second release's build needs packages that the project no longer has.
	if (release === releases.first) symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
	else execFileSync('npm', ['ci', '--silent', '--ignore-scripts'], {cwd: folder, stdio: 'inherit'});
	execFileSync(process.execPath, ['scripts/build.js'], {cwd: folder, stdio: 'inherit'});
	return folder;
}
