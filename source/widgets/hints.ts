import {type Action, labelOf} from './keys.js';
import {gap, type Line, lineWidth, muted, spread, strong} from './spans.js';

/**
 * The keys that work now, as many as fit. Those up to Enter stand on the left and the others on the right,
 * so that when Enter's words change with the cursor, nothing else moves.
 */
export function hintLine(actions: readonly Action[], width: number, ascii: boolean): Line {
	const spansOf = (group: readonly Action[]): Line =>
		group.flatMap(({binding, hint}) => [gap(2), strong(labelOf(binding, ascii)), muted(` ${hint}`)]).slice(1);

	let shown = actions.filter(action => action.hint);
	while (lineWidth(spansOf(shown)) > width) {
		const last = shown.reduce((one, other) => (other.binding.rank >= one.binding.rank ? other : one));
		shown = shown.filter(action => action !== last);
	}
	const split = shown.findIndex(action => action.binding.rank === 0) + 1 || 1;
	return spread(spansOf(shown.slice(0, split)), spansOf(shown.slice(split)), width);
}
