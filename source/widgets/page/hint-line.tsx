import {Box, Text} from 'ink';
import {memo, type ReactNode, useSyncExternalStore} from 'react';
import {type Intent, keptInTalk} from '../../settings/keymap.js';
import {useTerminal} from '../../terminal/context.js';
import {widthOf} from '../../terminal/width.js';
import {type Action, bindingLabel} from '../keys/bindings.js';
import {useKeymap} from '../keys/use-keymap.js';
import {Muted} from '../text/styled.js';
import {useTranslate} from '../text/translation.js';

interface HintProps {
	readonly label: string;
	readonly words: string;
	/** It keeps its place, so that nothing moves when it comes back. */
	readonly isHidden?: boolean;
}

/** A key, and what it does. */
export const Hint = memo(function Hint({label, words, isHidden}: HintProps): ReactNode {
	return (
		<Box width={widthOf(`${label} ${words}`)} flexShrink={0}>
			{!isHidden && (
				<Text>
					<Text bold>{label}</Text> <Muted>{words}</Muted>
				</Text>
			)}
		</Box>
	);
});

const GAP = 2;
const never = (): (() => void) => () => {};

/**
 * The keys that work now, as many as fit. Those up to Enter stand on the left and the others on the right,
 * so that when Enter's words change with the cursor, nothing else moves.
 */
export function HintLine({actions, width}: {readonly actions: readonly Action[]; readonly width: number}): ReactNode {
	const t = useTranslate();
	const keymap = useKeymap();
	const {ascii, guard} = useTerminal();
	const isGuarded = useSyncExternalStore(guard?.subscribe ?? never, guard?.isUp ?? (() => false));
	const isIgnored = (intent: Intent): boolean =>
		isGuarded && !keptInTalk.includes(intent) && keymap[intent].some(key => key === 'enter' || key === ' ');

	let hints = actions.flatMap(({binding, hint}) =>
		hint
			? {
					label: bindingLabel(binding, keymap, ascii, t),
					words: hint,
					isHidden: binding.intents.some(isIgnored),
					rank: binding.rank,
				}
			: [],
	);
	while (hints.reduce((sum, {label, words}) => sum + widthOf(`${label} ${words}`) + GAP, -GAP) > width) {
		const last = hints.reduce((one, other) => (other.rank >= one.rank ? other : one));
		hints = hints.filter(hint => hint !== last);
	}
	const split = hints.findIndex(({rank}) => rank === 0) + 1 || 1;
	return (
		<Box height={1} flexShrink={0} justifyContent="space-between">
			{[hints.slice(0, split), hints.slice(split)].map((group, side) => (
				<Box key={side} columnGap={GAP}>
					{group.map(({label, words, isHidden}) => (
						<Hint key={label} label={label} words={words} isHidden={isHidden} />
					))}
				</Box>
			))}
		</Box>
	);
}
