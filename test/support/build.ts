import {execFileSync, spawnSync} from 'node:child_process';
import {dirname} from 'node:path';
import {build} from 'esbuild';
import {bundleOptions} from '../../scripts/bundle.js';
import {IMPATIENT_CLI} from './paths.js';

/** The end-to-end tests run the built command, so it must be built from the source as it is now. */
export default async function setup() {
	execFileSync(process.execPath, ['scripts/build.js'], {stdio: 'inherit'});
	await build({
		...bundleOptions(),
		entryPoints: ['test/support/impatient-cli.ts'],
		outdir: dirname(IMPATIENT_CLI),
		splitting: true,
		minify: true,
		outExtension: {'.js': '.mjs'},
	});
	for (const client of ['ssh', 'plink', 'dbclient']) {
		if (spawnSync(client, ['-V']).error) console.warn(`${client} is not installed, so the tests with it are skipped.`);
	}
}
