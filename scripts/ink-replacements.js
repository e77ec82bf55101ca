import {resolve} from 'node:path';

/**
 * Modules of Ink that `source/terminal/ink` does faster or in bounded memory, by how Ink imports them. The build and
 * the tests both apply this list. It is why Ink's version is pinned.
 */
export const replacements = {
	'./renderer.js': 'source/terminal/ink/renderer.ts',
	'./squash-text-nodes.js': 'source/terminal/ink/squash-text-nodes.ts',
	'./measure-text.js': 'source/terminal/ink/measure-text.ts',
	'./wrap-text.js': 'source/terminal/ink/wrap-text.ts',
	'./components/Static.js': 'source/terminal/ink/static.ts',
};

/** The file that stands in for an import, if one does. */
export function replacementFor(path, importer) {
	const isReplaced = Object.hasOwn(replacements, path) && /[\\/]ink[\\/]build[\\/]/.test(importer);
	return isReplaced ? resolve(replacements[path]) : undefined;
}
