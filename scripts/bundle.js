// How the command is bundled. The benchmarks bundle with the same settings, so that they measure what ships.
import {resolve} from 'node:path';

/** Packages that Parlor's way of using Ink never reaches. */
const unused = /^(terminal-size|wrap-ansi)$/;

/** Optional native code. ssh2 falls back to Node's own ciphers when loading it throws. */
const native = /^cpu-features$|\.node$/;

/** Loading string-width starts Unicode's segmenter, which takes 30 ms and which most games never need. */
const lazyStringWidth = `let measure;
export default text => (measure ??= require('string-width').default)(text);`;

/** A plugin that gives each pattern's modules other contents. */
function standIns(...entries) {
	const setup = build => {
		for (const [filter, contents] of entries) {
			build.onResolve({filter}, ({path, namespace}) =>
				namespace === 'stand-in' ? undefined : {path, namespace: 'stand-in', pluginData: contents},
			);
		}
		build.onLoad({filter: /./, namespace: 'stand-in'}, ({pluginData}) => ({
			contents: pluginData,
			resolveDir: resolve('.'),
		}));
	};
	return {name: 'stand-ins', setup};
}

const empty = 'export default {};';
const unbundlable = [
	[/^(react-devtools-core|ws)$/, empty],
	[native, 'throw new Error("not bundled");'],
];
const slowToLoad = [
	[unused, empty],
	[/^string-width$/, lazyStringWidth],
];

/** Modules of Ink that `source/terminal/ink` does faster or in bounded memory. This is why Ink's version is pinned. */
const replacements = {
	'./output.js': 'source/terminal/ink/output.ts',
	'./measure-text.js': 'source/terminal/ink/measure-text.ts',
	'./sanitize-ansi.js': 'source/terminal/ink/sanitize-ansi.ts',
	'./wrap-text.js': 'source/terminal/ink/wrap-text.ts',
	'widest-line': 'source/terminal/ink/widest-line.ts',
};

const speedUpInk = {
	name: 'speed-up-ink',
	setup(build) {
		const unmet = new Set(Object.keys(replacements));
		build.onResolve({filter: /./}, ({path, importer}) => {
			if (!Object.hasOwn(replacements, path) || !/[\\/]ink[\\/]build[\\/]/.test(importer)) return undefined;
			unmet.delete(path);
			return {path: resolve(replacements[path])};
		});
		build.onEnd(() => ({errors: [...unmet].map(path => ({text: `Ink no longer imports ${path}.`}))}));
	},
};

/** With `isStock`, Ink draws as it does when it is published. */
export function bundleOptions({isStock = false} = {}) {
	return {
		bundle: true,
		platform: 'node',
		format: 'esm',
		target: 'node20',
		// Yoga asks whether there is a `fetch`, and the mere question has Node load its whole HTTP client.
		define: {'process.env.NODE_ENV': '"production"', __dirname: '"."', fetch: 'undefined'},
		banner: {
			js: "import {createRequire as makeRequire} from 'node:module';const require=makeRequire(import.meta.url);",
		},
		plugins: isStock ? [standIns(...unbundlable)] : [standIns(...unbundlable, ...slowToLoad), speedUpInk],
	};
}
