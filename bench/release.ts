import {execFileSync} from 'node:child_process';
import {symlinkSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {scratch} from './program.js';

/** The baseline wherever Parlor is compared with itself. */
const RELEASE = '8f5c8ef';

let folder: string | undefined;

/** The command of the first release, built from git with today's packages. */
export function releaseCli(): string {
	folder ??= built(scratch());
	return join(folder, 'dist/cli.js');
}

function built(folder: string): string {
	execFileSync('tar', ['-x', '-C', folder], {input: execFileSync('git', ['archive', RELEASE], {maxBuffer: 2 ** 28})});
	symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
	execFileSync(process.execPath, ['scripts/build.js'], {cwd: folder, stdio: 'inherit'});
	return folder;
}
