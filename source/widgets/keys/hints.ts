import {widthOf} from '../../terminal/text.js';
import {gap, type Line, lineWidth, muted, spread, strong} from '../spans.js';
import {type Action, labelOf} from './bindings.js';

/**
 * The keys that work now, as many as fit. Those up to Enter stand on the left and the others on the right,
 * so that when Enter's words change with the cursor, nothing else moves.
 */
export function hintLine(
	actions: readonly Action[],
	width: number,
	{ascii, isGuarded}: {readonly ascii: boolean; readonly isGuarded: boolean},
): Line {
	const spansFor = ({binding, hint}: Action): Line => {
		const spans = [strong(labelOf(binding, ascii)), muted(` ${hint}`)];
		const isIgnored = isGuarded && !binding.isKeptInTalk && binding.keys.some(key => key === 'enter' || key === ' ');
		return isIgnored ? [gap(lineWidth(spans))] : spans;
	};
	const spansOf = (group: readonly Action[]): Line => group.flatMap(action => [gap(2), ...spansFor(action)]).slice(1);

	const widthOfAll = (group: readonly Action[]): number =>
		group.reduce((sum, {binding, hint}) => sum + widthOf(labelOf(binding, ascii)) + widthOf(`${hint}`) + 3, -2);

	let shown = actions.filter(action => action.hint);
	while (widthOfAll(shown) > width) {
		const last = shown.reduce((one, other) => (other.binding.rank >= one.binding.rank ? other : one));
		shown = shown.filter(action => action !== last);
	}
	const split = shown.findIndex(action => action.binding.rank === 0) + 1 || 1;
	return spread(spansOf(shown.slice(0, split)), spansOf(shown.slice(split)), width);
}
