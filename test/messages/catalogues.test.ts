import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cardPiece} from '../../source/games/uno/messages/pieces.js';
import {catalogue} from '../../source/messages/generated/en.js';
import {andList, commaList, lineList, msg, orList, sentences, verbatim} from '../../source/messages/message.js';
import {english, translator} from '../../source/messages/translate.js';

const code = readdirSync('source', {recursive: true})
	.filter(file => /\.tsx?$/.test(file) && !file.includes('generated'))
	.map(file => readFileSync(join('source', file), 'utf8'))
	.join('\n');

test('every message is used', () => {
	// An id can be put together from a value, as in `level.${level}`.
	const patterns = [...code.matchAll(/`([a-z]\w*\.[\w.]*\$\{[^`]+)`/gi)].map(
		([, template]) => new RegExp(`^${template.replaceAll(/\$\{.*?\}/g, '[\\w-]+')}$`),
	);
	// The phrasebook takes all of its forms that the catalogue has.
	const isUsed = id =>
		id.startsWith('typed.line.') ||
		code.includes(`'${id.replace(/\.second$/, '')}'`) ||
		patterns.some(pattern => pattern.test(id));
	expect(Object.keys(catalogue).filter(id => !isUsed(id))).toEqual([]);
});

test('no message has a key written into it', () => {
	const keys = /\b(Enter|Esc|Space|Tab|PgUp|PgDn|Ctrl-\w)\b(?! a code)|\b[Pp]ress (?!\{|counts|shows)/;
	const texts = readdirSync('source', {recursive: true})
		.filter(file => /messages.en.*\.json$/.test(file))
		.flatMap(file => Object.entries(JSON.parse(readFileSync(join('source', file), 'utf8'))));
	expect(texts.filter(([id, text]) => !id.startsWith('key.') && keys.test(text))).toEqual([]);
});

test('a name, a key and a card are told from the words round them, wherever they stand', () => {
	const backwards = translator({'uno.story.played': ({name, card}) => [card, ' came from ', name]});
	const played = msg('uno.story.played', {name: 'Ann', card: cardPiece('RED 5')});
	expect(backwards.parts(played)).toEqual([
		{text: 'RED 5', role: 'piece', subject: 'RED 5'},
		{text: ' came from '},
		{text: 'Ann', role: 'name', subject: 'Ann'},
	]);
	expect(english.parts(msg('uno.status.keepCard', {key: msg('key.escape')}))[0]).toEqual({text: 'Esc', role: 'key'});
});

test('a message that a language lacks is English', () => {
	expect(translator({})('game.isOver')).toBe('The game is over.');
});

test.each([
	[andList([]), ''],
	[andList(['a']), 'a'],
	[andList(['a', false, 'b']), 'a and b'],
	[orList(['a', 'b', undefined, 'c']), 'a, b or c'],
	[commaList(['a', sentences(), 0]), 'a, 0'],
	[lineList(msg('game.isOver'), 'b'), 'The game is over.\nb'],
])('lists are joined (%#)', (list, text) => {
	expect(english(list)).toBe(text);
});

test("whatever fills a gap is only text, and neither steers a terminal nor is read as a message's id", () => {
	expect(english('game.notYourTurn', {name: '{name}\x1b[2J\n'})).toBe("It's {name}?[2J?'s turn.");
	expect(english(verbatim('game.isOver'))).toBe('game.isOver');
});
