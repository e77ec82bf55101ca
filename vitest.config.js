import {defineConfig} from 'vitest/config';

export default defineConfig({
	test: {
		include: ['test/**/*.test.{ts,tsx}'],
		globalSetup: 'test/support/build.ts',
		// Limits for a machine that is very busy. No test waits for a fixed time.
		testTimeout: 120_000,
		hookTimeout: 60_000,
		// Files that share a process load Ink and the engines once.
		isolate: false,
		maxWorkers: '100%',
	},
});
