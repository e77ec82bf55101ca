import {spawn} from 'node:child_process';
import {closeSync, mkdtempSync, openSync, readFileSync, writeFileSync} from 'node:fs';
import {basename, join} from 'node:path';
import {onTestFinished} from 'vitest';
import {scratch} from '../../test/support/folders.js';
import {until} from '../../test/support/until.js';

const DRIVE_C = join(process.env.WINEPREFIX, 'drive_c');

/** A folder on drive C, by its Unix path. */
export const newHome = () => mkdtempSync(join(DRIVE_C, 'home '));

/** Starts the packed command under Windows' Node. Its streams are files, since a Unix pipe gives EBADF there. */
export function startOnWindows(args, {home, input = '', env = {}}) {
	const folder = scratch();
	const [stdin, stdout, stderr] = ['in', 'out', 'err'].map(name => join(folder, name));
	writeFileSync(stdin, input);
	const stdio = [openSync(stdin, 'r'), openSync(stdout, 'w'), openSync(stderr, 'w')];
	const child = spawn('wine', ['C:\\node.exe', 'C:\\package\\dist\\cli.js', ...args], {
		cwd: DRIVE_C,
		env: {...process.env, PARLOR_HOME: `C:\\${basename(home)}`, ...env},
		stdio,
	});
	for (const descriptor of stdio) closeSync(descriptor);
	const output = () => ({stdout: readFileSync(stdout, 'utf8'), stderr: readFileSync(stderr, 'utf8')});
	const exited = new Promise(done => child.on('close', status => done({status, ...output()})));
	const kill = () => {
		child.kill('SIGKILL');
		return exited;
	};
	onTestFinished(kill);
	const says = pattern =>
		until(
			() => pattern.exec(output().stdout),
			() => JSON.stringify(output()),
		);
	return {exited, kill, says};
}

export const runOnWindows = (args, options) => startOnWindows(args, options).exited;
