// Builds dist/: the command, its thread, the library, its types, and the notices of the packages that are bundled in.
import {execFileSync} from 'node:child_process';
import {mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {createRequire} from 'node:module';
import {dirname, join} from 'node:path';
import {build} from 'esbuild';
import {buildCommand, cacheCompiledCode} from './build-command.js';
import {bundleOptions, withoutBoards} from './bundle.js';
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

const inputs = await buildCommand();
const packages = inputs.flatMap(path => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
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

cacheCompiledCode();

const tsc = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');
execFileSync(process.execPath, [tsc, '--project', 'scripts/tsconfig.types.json'], {stdio: 'inherit'});
