// npm runs this after `npm install` in a checkout, before `npm pack`, and when it installs from a git URL.
import {execFileSync} from 'node:child_process';
import {existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync} from 'node:fs';
import {join} from 'node:path';

const {env} = process;

// For `npm install -g <git URL>`, npm clones into a temporary folder and runs an inner install there. That one
// wrongly inherits `--global`: it installs no build tools, and links the global package to the temporary folder,
// so that the real install ends up behind a dangling link. An empty folder in the link's place cures it.
if (env.npm_config_global === 'true' && env._PACOTE_NO_PREPARE_) {
	const prefix = env.npm_config_global_prefix ?? env.npm_config_prefix ?? '';
	const link = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', env.npm_package_name);
	const isLink = lstatSync(link, {throwIfNoEntry: false})?.isSymbolicLink();
	if (isLink && existsSync(link) && realpathSync(link) === realpathSync('.')) {
		unlinkSync(link);
		mkdirSync(link);
	}
}

if (!existsSync('node_modules/esbuild')) {
	const install = ['ci', '--global=false', '--include=dev', '--ignore-scripts'];
	execFileSync(process.execPath, [env.npm_execpath, ...install], {stdio: ['ignore', 2, 2]});
}

await import('./build.js');
