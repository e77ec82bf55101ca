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

// What the source imports with `import()`, such as the SSH server or a language, goes into chunks that load on demand.
const inChunks = {
	...bundleOptions(),
	outdir: 'dist',
	splitting: true,
	chunkNames: 'chunks/[name]-[hash]',
	minify: true,
};
const {metafile} = await build({...inChunks, entryPoints: {command: 'cli.tsx'}, metafile: true});
// Built with the command, it would cut that into more chunks, and each makes the start slower.
await build({...inChunks, entryPoints: {screens: 'source/ssh/screens/worker.ts'}});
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
