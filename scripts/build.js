// Builds dist/: the command, its thread, the library, its types, and the notices of the packages that are bundled in.
import {execFileSync} from 'node:child_process';
import {mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {build} from 'esbuild';
import {bundleOptions, commandOptions, OWN_URL, withoutBoards} from './bundle.js';
import {withQuickSpreads} from './spreads.js';

function noticeOf(folder) {
	const {name, version, license, licenses} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	const file = readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
	const text = file
		? readFileSync(join(folder, file), 'utf8').trim()
		: `Licensed under ${license ?? licenses[0].type}.`;
	return `${name} ${version}\n\n${text}\n`;
}

rmSync('dist', {recursive: true, force: true});
mkdirSync('dist');

const {metafile, outputFiles} = await build({
	...commandOptions(),
	entryPoints: ['cli.tsx'],
	minify: true,
	metafile: true,
	write: false,
});
// A function, which `compiled.js` calls. Its body is a module's, with `await` at the top level and without imports.
const body = withQuickSpreads(outputFiles[0].text).replace(/^#!.*/, '');
writeFileSync('dist/command.js', `(async function(require,${OWN_URL}){'use strict';${body}})`);
await build({
	entryPoints: ['scripts/launch.js'],
	outfile: 'dist/cli.js',
	bundle: true,
	platform: 'node',
	format: 'esm',
});

// A third of all the code, and only a server needs it.
const ssh = await build({
	...bundleOptions({isStock: true}),
	banner: {},
	format: 'cjs',
	entryPoints: ['ssh2'],
	outfile: 'dist/ssh2.cjs',
	minify: true,
	metafile: true,
});

const packages = Object.keys({...metafile.inputs, ...ssh.metafile.inputs}).flatMap(
	path => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
writeFileSync(
	'dist/notices.txt',
	[...new Set(packages)]
		.sort()
		.map(noticeOf)
		.join(`\n${'-'.repeat(80)}\n\n`),
);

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

for (const file of ['dist/thinker.js', 'dist/index.js'])
	writeFileSync(file, withQuickSpreads(readFileSync(file, 'utf8')));

// Each rehearsal adds to the cache of the one before.
const [down, right, enter] = ['\x1b[B', '\x1b[C', '\r'];
const home = mkdtempSync(join(tmpdir(), 'parlor-build-'));
for (const [keys, ...words] of [[[down, enter, down]], [[right, 'd', '?'], 'uno', 'Ann', '--rules', 'official']]) {
	execFileSync(process.execPath, ['scripts/rehearse.js', JSON.stringify(keys), ...words, '--seed', 'rehearsal'], {
		env: {PARLOR_HOME: home, TERM: 'xterm-256color', LANG: 'C.UTF-8'},
		stdio: 'inherit',
	});
}
rmSync(home, {recursive: true});

const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
execFileSync(process.execPath, [tsc, '--project', 'scripts/tsconfig.types.json'], {stdio: 'inherit'});
