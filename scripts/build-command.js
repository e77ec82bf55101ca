// The command is built into one script, which starts from a cache of compiled code: see compiled.js.
import {spawnSync} from 'node:child_process';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {builtinModules} from 'node:module';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {build} from 'esbuild';
import {bundleOptions} from './bundle.js';
import {withQuickSpreads} from './spreads.js';

/** A script cannot import, so it requires Node's own modules, and `ssh2`, which has a file of its own. */
const required = {
	name: 'required',
	setup(build) {
		build.onResolve({filter: new RegExp(`^(node:.*|ssh2|${builtinModules.join('|')})$`)}, ({path, kind}) =>
			kind === 'require-call'
				? {path: path === 'ssh2' ? './ssh2.cjs' : path, external: true}
				: {path, namespace: 'required'},
		);
		build.onLoad({filter: /./, namespace: 'required'}, ({path}) => ({
			contents: `module.exports = require('${path}');`,
		}));
	},
};

/** Returns the paths of all that went into it. */
export async function buildCommand() {
	const {banner, define, plugins, ...options} = bundleOptions();
	const common = {...options, minify: true, metafile: true};
	const command = await build({
		...common,
		define: {...define, 'import.meta.url': 'parlorUrl'},
		plugins: [required, ...plugins],
		entryPoints: ['cli.tsx'],
		write: false,
	});
	// Built as a module, for its `await` at the top level. Without imports, that can be the body of a function.
	const body = withQuickSpreads(command.outputFiles[0].text).replace(/^#!.*/, '');
	writeFileSync('dist/command.js', `(async function(require,parlorUrl){'use strict';${body}})`);
	await build({...options, entryPoints: ['scripts/launch.js'], outfile: 'dist/cli.js'});

	// A third of all the code, and only a server needs it.
	const ssh = await build({
		...bundleOptions({isStock: true}),
		...common,
		banner: {},
		format: 'cjs',
		entryPoints: ['ssh2'],
		outfile: 'dist/ssh2.cjs',
	});
	return Object.keys({...command.metafile.inputs, ...ssh.metafile.inputs});
}

const [down, right, enter] = ['\x1b[B', '\x1b[C', '\r'];

/** Keys, and then arguments. Each adds to the cache of the one before. */
const rehearsals = [[[down, enter, down]], [[right, 'd', '?'], 'uno', 'Ann', '--rules', 'official']];

/** The command runs without the cache too, so a failure here stops no install. */
export function cacheCompiledCode() {
	const home = mkdtempSync(join(tmpdir(), 'parlor-build-'));
	// V8 would refuse a cache that was made under other options.
	const env = {...process.env, PARLOR_HOME: home, TERM: 'xterm-256color', LC_ALL: 'C.UTF-8', NODE_OPTIONS: ''};
	for (const [keys, ...words] of rehearsals) {
		const command = ['scripts/rehearse.js', JSON.stringify(keys), ...words, '--seed', 'rehearsal'];
		const {status} = spawnSync(process.execPath, command, {env, stdio: ['ignore', 2, 2], timeout: 60_000});
		if (status !== 0) console.warn('The cache of compiled code is incomplete, so Parlor will start more slowly.');
	}
	rmSync(home, {recursive: true, force: true});
}
