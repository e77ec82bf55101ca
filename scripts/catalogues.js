// Reads the catalogues, source/**/messages/LANGUAGE/*.json.
import {readdirSync, readFileSync} from 'node:fs';
import {join, sep} from 'node:path';

function parsed(file) {
	try {
		return JSON.parse(new TextDecoder().decode(readFileSync(file)).normalize());
	} catch (error) {
		throw new Error(`${file} is not JSON in UTF-8. ${error.message}`);
	}
}

/** By language, every message by its id. */
export function readCatalogues(wanted = /./) {
	const catalogues = new Map();
	for (const file of readdirSync('source', {recursive: true}).sort()) {
		const [, language] = /(?:^|\/)messages\/([a-z]{2,3})\/[^/]+\.json$/.exec(file.replaceAll(sep, '/')) ?? [];
		if (!language || !wanted.test(file)) continue;
		const catalogue = catalogues.get(language) ?? {};
		for (const [id, text] of Object.entries(parsed(join('source', file)))) {
			if (id in catalogue) throw new Error(`${file}: another file has the id ${id} too.`);
			catalogue[id] = text;
		}
		catalogues.set(language, catalogue);
	}
	return catalogues;
}

/** An argument's type follows from how the message uses it, and else from its name. */
function typeOf({type, arg}) {
	if (type === 'plural' || type === 'selectordinal') return 'number';
	if (type === 'select') return 'boolean';
	if (/^names$|Names$/.test(arg)) return 'readonly string[]';
	return /^name$|Name$/.test(arg) ? 'string' : 'Value';
}

export function argumentsIn(tokens, found = new Map()) {
	for (const token of tokens) {
		if (token.type === 'octothorpe') throw new Error('Write {count} for #, which would start Intl.NumberFormat.');
		if (token.arg && (!found.has(token.arg) || token.cases)) found.set(token.arg, typeOf(token));
		for (const {tokens: inner} of token.cases ?? []) argumentsIn(inner, found);
	}
	return found;
}
