import {parse} from 'acorn';
import {simple} from 'acorn-walk';

/**
 * The same program, in which no object begins with a spread and goes on. Node 20 gives each such object a hidden class
 * of its own, which takes up to fifty times as long and slows all code that reads it. Props are made that way in every
 * frame. Spreading `null` first adds nothing, and has Node build the object in the ordinary way.
 */
export function withQuickSpreads(code) {
	const starts = [];
	simple(parse(code, {ecmaVersion: 'latest', sourceType: 'module'}), {
		ObjectExpression({properties: [first, second]}) {
			if (second && first.type === 'SpreadElement') starts.push(first.start);
		},
	});
	starts.sort((one, other) => one - other);
	return [0, ...starts].map((start, index) => code.slice(start, starts[index])).join('...null,');
}
