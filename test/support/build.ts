import {execFileSync, spawnSync} from 'node:child_process';

/** The end-to-end tests run the built command, so it must be built from the source as it is now. */
export default function setup() {
	execFileSync(process.execPath, ['scripts/build.js'], {stdio: 'inherit'});
	if (spawnSync('ssh', ['-V']).error)
		console.warn('OpenSSH is not installed, so the test with the real client is skipped.');
}
