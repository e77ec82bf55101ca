import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {readCatalogues} from '../../scripts/catalogues.js';
import {faultsIn, faultsOf, sumOf} from '../../scripts/language-faults.js';
import {allColorNames} from '../../source/games/uno/model/color.js';
import {kinds} from '../../source/games/uno/model/decks/card-texts.js';
import {findLanguage, languageCodes, loadLanguage, localeIn} from '../../source/messages/languages.js';
import {andList, msg} from '../../source/messages/message.js';
import {showDay} from '../../source/messages/times.js';
import {keymapFor} from '../../source/settings/rebinding.js';
import {lineInAscii} from '../../source/terminal/output/ascii.js';

describe.each(languageCodes.filter(code => code !== 'en'))('%s', language => {
	test("has all of English's ids and arguments, none stale or too long", () => {
		expect(faultsOf(language)).toEqual([]);
	});

	test('tells every colour and every kind of card from the others, in ASCII too', async () => {
		const t = await loadLanguage(language);
		const letters = [...allColorNames, 'Wild'].map(color => lineInAscii(t(`uno.letter.${color}`)));
		expect(new Set(letters).size).toBe(9);
		expect(new Set(kinds.map(({label}) => lineInAscii(t(label)))).size).toBe(
			new Set(kinds.map(({symbol}) => symbol)).size,
		);
		const {callUno, catch: caught, quit, red} = keymapFor({}, t);
		expect([...callUno, ...caught, ...quit].filter(key => letters.includes(key.toUpperCase()))).toEqual([]);
		expect(red).toEqual([t('uno.letter.RED').toLowerCase()]);
	});

	test('has nothing that ASCII cannot show', () => {
		const texts = Object.values(readCatalogues().get(language)).flatMap(text => text.replaceAll('?', '').split('\n'));
		expect(texts.filter(text => lineInAscii(text).includes('?'))).toEqual([]);
	});

	test('is in a chunk of its own, which neither the command nor the library holds', async () => {
		const [words] = (await loadLanguage(language))('uno.basics.goal').match(/[a-z ,]{14,}/i);
		const files = readdirSync('dist', {recursive: true}).filter(file => file.endsWith('.js'));
		const holders = files.filter(file => readFileSync(`dist/${file}`, 'utf8').includes(words));
		expect(holders).toEqual([expect.stringContaining(`chunks/${language}-`)]);
		expect(readFileSync('dist/command.js', 'utf8')).not.toMatch(
			new RegExp(`(from|import)\\s*"\\./chunks/${language}-`),
		);
	});
});

test.each([
	[{}, 'missing'],
	[{a: 'Hei, {name}.', b: 'Ha det.'}, 'stale'],
	[{a: 'Hei.'}, 'malformed'],
	[{a: 'Hei, {navn}.'}, 'malformed'],
	[{a: 'Hei, {name.'}, 'malformed'],
	[{a: `Hei, {name}${' og'.repeat(30)}.`}, 'too long'],
])('%j is %s', (catalogue, kind) => {
	expect(faultsIn(catalogue, {a: 'Hello, {name}.'}, {}).map(fault => fault.kind)).toEqual([kind]);
});

test('a message is stale once its English has changed', () => {
	const sums = {a: sumOf('Hello.')};
	expect(faultsIn({a: 'Hei.'}, {a: 'Hello.'}, sums)).toEqual([]);
	expect(faultsIn({a: 'Hei.'}, {a: 'Goodbye.'}, sums)).toMatchObject([{id: 'a', kind: 'stale'}]);
});

test.each([
	[{LANG: 'hu_HU.UTF-8'}, 'hu'],
	[{LANG: 'hu_HU.UTF-8', LC_MESSAGES: 'nn_NO'}, 'nb'],
	[{LC_MESSAGES: 'hu', LC_ALL: 'no_NO@euro'}, 'nb'],
	[{LANG: 'nb-NO', LC_ALL: ''}, 'nb'],
	[{LANG: 'hu_HU', LC_ALL: 'C'}, undefined],
	[{LANG: 'nl_NL'}, undefined],
	[{}, undefined],
])('the locale %j is %s', (env, language) => {
	expect(findLanguage(localeIn(env) ?? '')).toBe(language);
});

test.each([
	['en', '2031-03-09', 'a, b and c', '45%', '1 card'],
	['hu', '2031. 03. 09.', 'a, b és c', '45%', '1 lap'],
	['nb', '09.03.2031', 'a, b og c', '45\u00A0%', '1 kort'],
])('dates, lists and numbers in %s', async (language, ...texts) => {
	const messages = [
		showDay('2031-03-09'),
		andList(['a', 'b', 'c']),
		msg('number.percent', {number: 45}),
		msg('uno.cards', {count: 1}),
	];
	expect(messages.map(await loadLanguage(language).then(t => message => t(message)))).toEqual(texts);
});

test('in ASCII, letters stay readable', () => {
	expect(lineInAscii('„Győző” «Bjørn Sæther på Ærø»')).toBe('"Gyozo" <Bjorn Saether pa AEro>');
});
