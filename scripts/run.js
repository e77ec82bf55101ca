// Runs a TypeScript script from bench/ or scripts/, which Node 20 cannot do by itself.
import {basename, resolve} from 'node:path';
import {pathToFileURL} from 'node:url';
import {build} from 'esbuild';

const [script] = process.argv.splice(2, 1);
const outfile = resolve('node_modules/.cache/parlor', `${basename(script)}.mjs`);
await import('./messages.js');
await build({entryPoints: [script], outfile, bundle: true, packages: 'external', platform: 'node', format: 'esm'});
await import(pathToFileURL(outfile).href);
