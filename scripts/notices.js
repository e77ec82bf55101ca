import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

/** The licences of the packages that these bundled files come from. */
export function noticesFor(files) {
	const folders = new Set(files.flatMap(path => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
	return [...folders]
		.sort()
		.map(noticeOf)
		.join(`\n${'-'.repeat(80)}\n\n`);
}

function noticeOf(folder) {
	const {name, version} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	const own = readdirSync(folder).find(entry => /^licen[cs]e/i.test(entry));
	const file = own ? join(folder, own) : `scripts/licenses/${name}.txt`;
	if (!existsSync(file)) throw new Error(`${name} is published without its licence. Put the text in ${file}.`);
	return `${name} ${version}\n\n${readFileSync(file, 'utf8').trim()}\n`;
}
