import {expect, test} from 'vitest';
import {checkName, freeName, isSameName, repairName} from '../../source/core/names.js';
import {range} from '../../source/utils/lists.js';

const characters = [...range(0, 0x1ffff), ...range(0xe0000, 0xe0fff)].map(code => String.fromCodePoint(code));
const matching = pattern => characters.filter(character => pattern.test(character));
const blanks = [...matching(/\p{Zs}/u), ...'\u115F\u3164\uFFA0\u2800'];

test('no invisible character makes a new name, or a name by itself', () => {
	const unseen = matching(/[\p{Default_Ignorable_Code_Point}\p{Cf}]/u).filter(each => !blanks.includes(each));
	expect(unseen.length).toBeGreaterThan(4000);
	expect(unseen.filter(each => !isSameName(`${each}Zoe${each}\u0308 ${each}`, 'Zoë'))).toEqual([]);
	expect(unseen.filter(each => !['Player', '?'].includes(repairName(each)))).toEqual([]);
});

test('nor does any kind or number of spaces', () => {
	for (const blank of blanks) {
		expect(() => checkName(`Mary${blank}${blank}Ann${blank}`, ['Mary Ann'])).toThrow('is taken');
		expect(() => checkName(blank)).toThrow('visible character');
	}
});

test('real names are kept as they are, and can sit together', () => {
	const flag = code => `🏴${String.fromCodePoint(...[...`${code}\x7F`].map(each => 0xe0000 + each.charCodeAt(0)))}`;
	const names = [
		'👩\u200D🚀',
		'👩\u200D🍳',
		'علی\u200Cرضا',
		'ශ්\u200Dරී',
		'❤️',
		'🏴',
		flag('gbsct'),
		flag('gbwls'),
		'Jo Ann',
		'Joann',
	];
	expect(names.map((name, seat) => checkName(name, names.slice(0, seat)))).toEqual(names);
});

test('a saved name keeps its invisible characters, and a visitor with one is told apart by a number', () => {
	expect(repairName('Ann\u200B')).toBe('Ann\u200B');
	expect(freeName('Ann\u200B', ['Ann'])).toBe('Ann\u200B 2');
});
