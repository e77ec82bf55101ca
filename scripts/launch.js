#!/usr/bin/env node
// The `parlor` command, which the build copies to dist/cli.js. An old Node must be able to parse it to say that it is
// too old, so it has no `import` statement, no `await` and no `?.`.
const MIN_NODE_VERSION = 20;

if (Number.parseInt(process.versions.node, 10) < MIN_NODE_VERSION) {
	console.error(`parlor: Parlor needs Node ${MIN_NODE_VERSION} or later, and this is Node ${process.versions.node}.`);
	process.exitCode = 1;
} else {
	import('node:module').then(({default: module}) => {
		// Node has this from 22.8 on. It writes to the system's temporary folder.
		if (module.enableCompileCache && !process.argv.includes('--no-save')) module.enableCompileCache();
		return import('./command.js');
	});
}
