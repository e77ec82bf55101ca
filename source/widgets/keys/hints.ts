import type {Translate} from '../../messages/translate.js';
import {gap, type Line, lineWidth, muted, spread, strong} from '../spans.js';
import {type Action, bindingLabel} from './bindings.js';
import {type Keymap, type KeyName, keptInTalk} from './keymap.js';

interface HintOptions {
	readonly keymap: Keymap;
	readonly t: Translate;
	readonly ascii: boolean;
	/** Whether Enter and Space are being ignored. */
	readonly isGuarded: boolean;
}

interface Hint {
	readonly spans: Line;
	readonly rank: number;
}

/**
 * The keys that work now, as many as fit. Those up to Enter stand on the left and the others on the right,
 * so that when Enter's words change with the cursor, nothing else moves.
 */
export function hintLine(actions: readonly Action[], width: number, {keymap, t, ascii, isGuarded}: HintOptions): Line {
	const hintFor = ({binding, hint}: Action): Hint => {
		const spans = [strong(bindingLabel(binding, keymap, ascii, t)), muted(` ${hint}`)];
		const isIgnored =
			isGuarded && binding.intents.some(intent => !keptInTalk.includes(intent) && keymap[intent].some(isGuardedKey));
		return {spans: isIgnored ? [gap(lineWidth(spans))] : spans, rank: binding.rank};
	};
	const spansOf = (group: readonly Hint[]): Line => group.flatMap(({spans}) => [gap(2), ...spans]).slice(1);
	let shown = actions.filter(action => action.hint).map(hintFor);
	while (lineWidth(spansOf(shown)) > width) {
		const last = shown.reduce((one, other) => (other.rank >= one.rank ? other : one));
		shown = shown.filter(hint => hint !== last);
	}
	const split = shown.findIndex(({rank}) => rank === 0) + 1 || 1;
	return spread(spansOf(shown.slice(0, split)), spansOf(shown.slice(split)), width);
}

function isGuardedKey(key: KeyName): boolean {
	return key === 'enter' || key === ' ';
}
