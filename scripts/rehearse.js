// Runs the built command as far as its first screens, on a terminal that is only pretended, and keeps the code that
// V8 has compiled by then. The first argument is a list of keys, and the others are the command's.
import {writeFileSync} from 'node:fs';
import {resolve} from 'node:path';
import {PassThrough} from 'node:stream';
import {pathToFileURL} from 'node:url';
import {compiledCommand} from './compiled.js';

const keys = JSON.parse(process.argv.splice(2, 1)[0]);
const {script, cache, run} = compiledCommand(pathToFileURL(resolve('dist/cli.js')).href);

const stdin = Object.assign(new PassThrough(), {isTTY: true, setRawMode: () => stdin});
const stdout = Object.assign(new PassThrough(), {isTTY: true, columns: 80, rows: 24});
Object.defineProperties(process, {stdin: {value: stdin}, stdout: {value: stdout}});
stdout.once('data', () => stdin.end(`${keys.join('')}\x03`));
stdout.resume();

await run();
writeFileSync(cache, script.createCachedData());
process.exit();
