// Builds dist/: the command, its threads, the library, its types, and the notices of the packages that are bundled in.
import {execFileSync} from 'node:child_process';
import {chmodSync, copyFileSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {dirname, join} from 'node:path';
import {build} from 'esbuild';
import {bundleOptions, withoutBoards} from './bundle.js';
import {noticesFor} from './notices.js';

await import('./messages.js');
rmSync('dist', {recursive: true, force: true});

const {metafile} = await build({
	...bundleOptions(),
	entryPoints: {command: 'cli.tsx', screens: 'source/ssh/screens/worker.ts'},
	outdir: 'dist',
	// What the source imports with `import()`, which is the SSH server, goes into chunks that load on demand.
	splitting: true,
	chunkNames: 'chunks/[name]-[hash]',
	minify: true,
	metafile: true,
});
copyFileSync('scripts/launch.js', 'dist/cli.js');
chmodSync('dist/cli.js', 0o755);
writeFileSync('dist/notices.txt', noticesFor(Object.keys(metafile.inputs)));

await build({
	...bundleOptions(),
	plugins: [withoutBoards],
	entryPoints: ['source/thinker/worker.ts'],
	outfile: 'dist/thinker.js',
	minify: true,
});

await build({
	entryPoints: ['source/index.ts'],
	outdir: 'dist',
	bundle: true,
	platform: 'node',
	format: 'esm',
	target: 'node20',
});

const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
execFileSync(process.execPath, [tsc, '--project', 'scripts/tsconfig.types.json'], {stdio: 'inherit'});
