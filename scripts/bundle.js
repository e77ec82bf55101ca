// How the command is bundled. The benchmarks bundle with the same settings, so that they measure what ships.
import {resolve} from 'node:path';
import {replacementFor, replacements} from './ink-replacements.js';

/** A package that Parlor's way of using Ink never reaches. */
const unused = /^terminal-size$/;

/** Optional native code. ssh2 falls back to Node's own ciphers when loading it throws. */
const native = /^cpu-features$|\.node$/;

/** Loading any of these starts Unicode's segmenter, which takes 30 ms and which most games never need. */
const lazy = ['wrap-ansi', 'cli-truncate'];

/** Wrapping measures every word. Most are plain, and then the package that knows emoji and wide letters is not loaded. */
const stringWidth = `import stripAnsi from 'strip-ansi';
import {isSimple} from './source/utils/text.ts';
export default (text, options) => {
	const plain = stripAnsi(text);
	return isSimple(plain) ? plain.length : require('string-width').default(text, options);
};`;

const loadedOnFirstCall = name => `let loaded;
export default (...parameters) => (loaded ??= require('${name}').default)(...parameters);`;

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
	[/^string-width$/, stringWidth],
	...lazy.map(name => [new RegExp(`^${name}$`), loadedOnFirstCall(name)]),
];

const speedUpInk = {
	name: 'speed-up-ink',
	setup(build) {
		const unmet = new Set(Object.keys(replacements));
		build.onResolve({filter: /./}, ({path, importer}) => {
			const replacement = replacementFor(path, importer);
			if (!replacement) return undefined;
			unmet.delete(path);
			return {path: replacement};
		});
		build.onEnd(() => ({errors: [...unmet].map(path => ({text: `Ink no longer imports ${path}.`}))}));
	},
};

/** For the thread that searches, which would otherwise load React and Ink for nothing. */
export const withoutBoards = standIns([/\/ui\//, 'module.exports = {};']);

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
