import {expect, test} from 'vitest';
import {withQuickSpreads} from '../../scripts/spreads.js';

test.each([
	['x = {...a, b: {...c, ...d}}', 'x = {...null,...a, b: {...null,...c, ...d}}'],
	['x = {...a}; y = {b, ...a}; z = [...a, b]; f(...a, b)'],
	['const {...rest} = a; ({b, ...c} = a)'],
	['x = "{...a, b}" + `{...a, b}` + /{...a, b}/'],
])('the build puts an empty spread only before a first one that has company: %s', (code, result = code) => {
	expect(withQuickSpreads(code)).toBe(result);
});
