// For `.ci/check-platforms`, which installs what these checks run.
import {defineConfig} from 'vitest/config';
import usual from '../../vitest.config.js';

export default defineConfig({
	...usual,
	test: {...usual.test, include: ['.ci/platforms/*.check.ts'], globalSetup: []},
});
