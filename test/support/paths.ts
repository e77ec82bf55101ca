import {resolve} from 'node:path';

/** The command as it ships. */
export const CLI = resolve('dist/cli.js');

/** For whole games, in which the key guard would be most of the time. */
export const IMPATIENT_CLI = resolve('node_modules/.cache/parlor/impatient/impatient-cli.mjs');
