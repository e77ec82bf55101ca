import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import cliBoxes from 'cli-boxes';
import {expect, test} from 'vitest';
import {localLook} from '../../source/terminal/look.js';
import {toWgl4} from '../../source/terminal/output/wgl4.js';
import {isWgl4} from '../support/wgl4.js';

const sources = readdirSync('source', {recursive: true})
	.filter(file => /\.(tsx?|json)$/.test(file))
	.map(file => ({file, text: readFileSync(join('source', file), 'utf8')}));

/** Letters are left out, since no stand-in could keep a word readable. */
function glyphsIn(text) {
	const borders = [...text.matchAll(/borderStyle.*/g)].flatMap(([line]) =>
		Object.entries(cliBoxes).flatMap(([name, box]) =>
			new RegExp(`['"]${name}['"]`).test(line) ? Object.values(box) : [],
		),
	);
	return new Set([...(text.match(/[^\p{ASCII}\p{L}\p{M}]/gu) ?? []), ...borders]);
}

test('the scan finds glyphs in texts and in borders', () => {
	expect([...glyphsIn(`const mark = 'é✓'; <Box borderStyle="bold">`)]).toEqual(expect.arrayContaining(['✓', '┏']));
});

test('every glyph in the source is one that the classic Windows console has, or has a stand-in there', () => {
	const missing = sources.flatMap(({file, text}) =>
		[...glyphsIn(text)].filter(glyph => !isWgl4(toWgl4(glyph))).map(glyph => `${glyph} in ${file}`),
	);
	expect(missing).toEqual([]);
});

test("a graph's bars still rise there, and the lowest still shows", () => {
	expect([...' ▁▂▃▄▅▆▇█'].map(toWgl4).join('')).toBe(' __▄▄▄███');
});

test.each([
	['win32', {}, true],
	['win32', {WT_SESSION: 'id'}, false],
	['win32', {TERM_PROGRAM: 'vscode'}, false],
	['linux', {}, false],
])('on %s, %j is the classic console: %s', (platform, env, expected) => {
	expect(localLook(env, platform).isWgl4).toBe(expected);
});
