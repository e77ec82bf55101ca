import {execFileSync, spawnSync} from 'node:child_process';

/** The end-to-end tests run the built command, so it must be built from the source as it is now. */
export default function setup() {
	execFileSync(process.execPath, ['scripts/build.js'], {stdio: 'inherit'});
	for (const client of ['ssh', 'plink', 'dbclient']) {
		if (spawnSync(client, ['-V']).error) console.warn(`${client} is not installed, so the tests with it are skipped.`);
	}
}
