import {describe, expect, test} from 'vitest';
import {readCatalogues} from '../../scripts/catalogues.js';
import {unoPresets} from '../../source/games/uno/model/rules.js';
import {languageCodes, loadLanguage} from '../../source/messages/languages.js';
import {english} from '../../source/messages/translate.js';
import {lineInEnglish, usageIn} from '../../source/plain/words/phrasebook.js';
import {words} from '../../source/plain/words/table.js';
import {Log} from '../../source/table/log.js';
import {Table} from '../../source/table/table.js';
import {lineInAscii} from '../../source/terminal/output/ascii.js';
import {seededRandom} from '../../source/utils/random.js';
import {unoLog} from '../support/app.js';
import {definitions, playOn, setupOf, tableOptions, uno} from '../support/tables.js';

const catalogues = readCatalogues();

describe.each(languageCodes.filter(code => code !== 'en'))('%s', language => {
	test('every way to type a word of line mode is that word, with accents or without', async () => {
		const t = await loadLanguage(language);
		const filled = form =>
			form.replace('{name}', 'Åse Nagy').replace('{otherName}', 'Bő').replace('{text}', '12').replace('{value}', 'uno');
		for (const [id, form] of Object.entries(catalogues.get('en')).filter(([id]) => id.startsWith('typed.line.'))) {
			const ways = catalogues.get(language)[id].split('|');
			for (const way of [form, ...ways, ...ways.map(lineInAscii), ...ways.map(each => each.normalize('NFD'))]) {
				expect(lineInEnglish(filled(way), t, definitions), `${id}: ${way}`).toBe(filled(form));
			}
		}
	});

	test('the help shows no word in English that has one in this language', async () => {
		const t = await loadLanguage(language);
		const usages = words.flatMap(({usage}) => (typeof usage === 'string' ? usage : []));
		expect(usages.filter(usage => usageIn(t, usage) === usage && usage !== 'start')).toEqual([]);
	});

	test.each(['party', 'no-mercy', 'flip'])(
		'every move of a game of %s can be typed as it is shown, and in English',
		async preset => {
			const t = await loadLanguage(language);
			const table = new Table(
				new Log(setupOf(uno, ['Ann', 'Bob', 'Cy'], {...unoPresets[preset], target: 0})),
				tableOptions,
			);
			const {log} = table;
			const check = () => {
				const {turn} = log.standing;
				const view = turn === undefined ? undefined : log.view(turn);
				for (const move of view?.moves ?? []) {
					const shown = uno.narrator.spell(move, log.names);
					for (const line of [t(shown), lineInAscii(t(shown)), english(shown)]) {
						const question = uno.narrator.ask(view, log.names);
						expect(question.read(line, t), line).toMatchObject({move});
						const inEnglish = lineInEnglish(line, t, definitions);
						expect(
							words.filter(({pattern}) => pattern.test(inEnglish)),
							line,
						).toEqual([]);
					}
				}
				return log.length > 50;
			};
			playOn(table, check, seededRandom(preset));
			expect(log.length).toBeGreaterThan(20);
		},
	);
});

test.each([
	['hu', ['piros 5', 'p5', '5 P', 'Piros ötöst', 'lerakom a piros 5-öst', 'r5', 'red 5'], 'RED 5'],
	['hu', ['sárga kimaradás', 'sarga kim', 's kimarad', 'y s', 'yellow skip'], 'YELLOW skip'],
	['hu', ['r s', 'p s', 'piros tiltó'], 'RED skip'],
	['hu', ['színkérő kék', 'szinkero k', 'joker, kek', 'w b'], 'Wild (BLUE)'],
	['hu', ['húzok', 'HUZAS', 'd'], 'draw'],
	['hu', ['p', 'passz'], 'pass'],
	['nb', ['rød 5', 'roed fem', 'rod 5', 'spill rød femmer', 'r5'], 'RED 5'],
	['nb', ['gul stå over', 'l staa', 'gul sta over', 'gul stopp', 'y skip'], 'YELLOW skip'],
	['nb', ['joker blå', 'blaa joker', 'jokr b'], 'Wild (BLUE)'],
])('in %s, %j are %s', async (language, lines, move) => {
	const t = await loadLanguage(language);
	const log = unoLog(['Ann', 'Bob'], {hands: ['R5 Yskip Rskip Wild', 'G1'], top: 'Rskip'});
	const read = line => uno.narrator.ask(log.view(0), log.names).read(line, t);
	expect(lines.map(line => read(line).move)).toEqual(lines.map(() => move));
});

test.each([
	['hu', 'robot nehéz', 'bot hard'],
	['hu', 'JATEK amoba', 'game tictactoe'],
	['hu', 'óra 12ó', 'clock 12h'],
	['hu', 'szint Robo nehéz', 'level Robo hard'],
	['nb', 'flytt Ann Berg ned', 'move Ann Berg down'],
	['hu', 'üzenet kék bagoly, nehéz!', 'say kék bagoly, nehéz!'],
	['hu', 'bell ki', 'bell off'],
	['nb', 'nivaa Lett vanskelig', 'level Lett hard'],
	['nb', 'nytt tre på rad', 'new tictactoe'],
	['nb', 'Avslutt!', 'quit'],
	['nb', 'bli med', 'join'],
	['nb', 'rød 5', 'rød 5'],
])('in %s, "%s" is "%s"', async (language, line, meant) => {
	expect(lineInEnglish(line, await loadLanguage(language), definitions)).toBe(meant);
});
