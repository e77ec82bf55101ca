import {execFileSync} from 'node:child_process';
import {existsSync, mkdirSync, rmSync, symlinkSync} from 'node:fs';
import {join, resolve} from 'node:path';

/** The baselines wherever Parlor is compared with itself. */
export const releases = {first: '8f5c8ef', second: '70a62ab'} as const;

/** A file of a release's `dist`, built from git and kept for the next run. */
export function releaseFile(release: string, name: string): string {
	const folder = resolve('.releases', release);
	if (!existsSync(join(folder, 'dist/cli.js'))) build(release, folder);
	return join(folder, 'dist', name);
}

export function releaseCli(release: string = releases.first): string {
	return releaseFile(release, 'cli.js');
}

function build(release: string, folder: string): void {
	rmSync(folder, {recursive: true, force: true});
	mkdirSync(folder, {recursive: true});
	execFileSync('tar', ['-x', '-C', folder], {input: execFileSync('git', ['archive', release], {maxBuffer: 2 ** 28})});
	// The second release's build needs packages that the project no longer has.
	if (release === releases.first) symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
	else execFileSync('npm', ['ci', '--silent', '--ignore-scripts'], {cwd: folder, stdio: 'inherit'});
	execFileSync(process.execPath, ['scripts/build.js'], {cwd: folder, stdio: 'inherit'});
}
