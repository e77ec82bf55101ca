import {readFileSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {dirname, resolve} from 'node:path';
import {configDefaults, defineConfig} from 'vitest/config';
import {replacementFor} from './scripts/ink-replacements.js';

// The React that ships, which is also much the quicker.
process.env.NODE_ENV = 'production';

const STOCK = '?stock';
const inkPackages = /node_modules\/ink(-[a-z-]+)?\//;

/** Tests draw with the renderer that ships. A module of Ink that is imported with `?stock` keeps Ink's own. */
const shippedInk = {
	name: 'shipped-ink',
	enforce: 'pre',
	resolveId(path, importer = '') {
		if (!importer.endsWith(STOCK)) return replacementFor(path, importer);
		// Its two corrections move text about, so both drawings have them.
		if (path === './wrap-text.js') return replacementFor(path, importer);
		return path.startsWith('.') ? resolve(dirname(importer), path) + STOCK : undefined;
	},
	// Ink's source maps name files that it does not publish, and Vite would warn of each.
	load(id) {
		if (!inkPackages.test(id)) return undefined;
		return readFileSync(id.replace(STOCK, ''), 'utf8').replace(/^\/\/# sourceMappingURL=.*/m, '');
	},
};

export default defineConfig({
	plugins: [shippedInk],
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		exclude: [...configDefaults.exclude, ...(process.env.LONG_TESTS === '1' ? [] : ['**/*.long.test.*'])],
		// Node would load these by itself, past the plugin.
		server: {deps: {inline: [inkPackages]}},
		globalSetup: 'test/support/build.ts',
		// Limits for a machine that is very busy. No test waits for a fixed time.
		testTimeout: 120_000,
		hookTimeout: 60_000,
		// Files that share a process load Ink and the engines once.
		isolate: false,
		// Tests through a terminal spend much of their time waiting for a guard to drop.
		maxWorkers: availableParallelism() + 2,
	},
});
