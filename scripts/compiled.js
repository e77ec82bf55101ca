import {createRequire} from 'node:module';

/**
 * The bundled command that lies beside the file at `url`. It is a script and no module, since only a script can be
 * given V8's cache of compiled code on Node 20. V8 ignores a cache that another version made, and compiles afresh.
 */
export function compiledCommand(url) {
	const require = createRequire(url);
	const {existsSync, readFileSync} = require('node:fs');
	const {Script} = require('node:vm');
	const cache = new URL('command.cache', url);
	const script = new Script(readFileSync(new URL('command.js', url), 'utf8'), {
		filename: 'command.js',
		cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
	});
	return {script, cache, run: () => script.runInThisContext()(require, url)};
}
