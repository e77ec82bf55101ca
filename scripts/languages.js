// `languages [CODE...]` lists what is missing, stale, malformed or too long in each language's catalogues.
// With `--accept`, it first notes that the translations are of the English as it now stands.
import {mkdirSync, writeFileSync} from 'node:fs';
import {dirname} from 'node:path';
import {parseArgs} from 'node:util';
import {readCatalogues} from './catalogues.js';
import {faultsOf, sumOf, sumsFile} from './language-faults.js';

const {values, positionals} = parseArgs({options: {accept: {type: 'boolean'}}, allowPositionals: true});
const catalogues = readCatalogues();
const english = Object.entries(catalogues.get('en'));

for (const language of positionals.length > 0 ? positionals : [...catalogues.keys()].filter(code => code !== 'en')) {
	if (values.accept) {
		const translated = english.filter(([id]) => id in (catalogues.get(language) ?? {}));
		const sums = Object.fromEntries(translated.map(([id, text]) => [id, sumOf(text)]));
		mkdirSync(dirname(sumsFile(language)), {recursive: true});
		writeFileSync(sumsFile(language), `${JSON.stringify(sums, undefined, '\t')}\n`);
	}
	const faults = faultsOf(language);
	for (const {kind, id, reason} of faults) console.log(`${language}: ${id} is ${kind}: ${reason}`);
	console.log(`${language}: ${english.length} messages, ${faults.length} to look at`);
	if (faults.length > 0) process.exitCode = 1;
}
