import fc from 'fast-check';
import {expect, test} from 'vitest';
import {patchBetween, patched} from '../../source/utils/patch.js';
import {shareUnchanged} from '../../source/utils/structural-sharing.js';

const {data} = fc.letrec(tie => ({
	data: fc.oneof(
		{maxDepth: 3},
		fc.constantFrom(0, 1, 'a', undefined, null),
		fc.array(tie('data'), {maxLength: 4}),
		fc.dictionary(fc.constantFrom('a', 'value', 'items'), tie('data'), {noNullPrototype: true}),
	),
}));

test('a patch makes the next from a copy of the old, whatever the two share', () => {
	const property = fc.property(data, data, (old, other) => {
		const next = shareUnchanged(old, other);
		expect(patched(structuredClone(old), structuredClone(patchBetween(old, next)))).toStrictEqual(next);
	});
	fc.assert(property, {seed: 1, numRuns: 2000});
});

test('a list that slides along is sent as its new items, and the rest stay the same objects', () => {
	const old = {feed: [{id: 1}, {id: 2}], people: [{name: 'Ann'}]};
	const patch = patchBetween(old, {...old, feed: [old.feed[1], {id: 3}]});
	const copy = structuredClone(old);
	expect(patch).toEqual({fields: {feed: {items: [1, {value: {id: 3}}]}}});
	expect(patched(copy, patch).feed[0]).toBe(copy.feed[1]);
	expect(patched(copy, patch).people).toBe(copy.people);
});
