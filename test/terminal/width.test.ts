import {readdirSync, readFileSync} from 'node:fs';
import stringWidth from 'string-width';
import {expect, test} from 'vitest';
import {range} from '../../source/utils/lists.js';
import {isSimple} from '../../source/utils/text.js';

test('whatever counts as simple is one cell wide', () => {
	const simple = range(0, 0x2fff)
		.map(code => String.fromCharCode(code))
		.filter(isSimple);
	expect(simple.filter(character => stringWidth(character) !== 1)).toEqual([]);
});

test("every sign in Parlor's own screens is simple, so that no key waits for Unicode's segmenter to load", () => {
	const files = readdirSync('source', {recursive: true}).filter(file => /^(app|widgets|games)\/.*\.tsx?$/.test(file));
	const signs = new Set(files.flatMap(file => [...readFileSync(`source/${file}`, 'utf8').replace(/\s/g, '')]));
	expect([...signs].filter(sign => !isSimple(sign))).toEqual([]);
});
