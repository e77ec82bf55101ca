import {Box, type Key, useInput} from 'ink';
import {createContext, type ReactNode, useCallback, useContext, useLayoutEffect, useRef} from 'react';
import {useKeyboard} from '../terminal/input/keyboard.js';

const ShownContext = createContext(true);
const KeysContext = createContext(true);

/** Keeps its children's state, such as a cursor, while something else has the screen and the keys. */
export function Layer({isHidden, children}: {readonly isHidden: boolean; readonly children: ReactNode}): ReactNode {
	const isShown = useIsShown() && !isHidden;
	return (
		<Box flexDirection="column" display={isHidden ? 'none' : 'flex'}>
			<ShownContext value={isShown}>{children}</ShownContext>
		</Box>
	);
}

/** Keeps its children in view, while something else has the keys. */
export function KeysFor({isOn, children}: {readonly isOn: boolean; readonly children: ReactNode}): ReactNode {
	return <KeysContext value={isOn}>{children}</KeysContext>;
}

export function useHasKeys(): boolean {
	const isOn = useContext(KeysContext);
	return useIsShown() && isOn;
}

export function useIsShown(): boolean {
	return useContext(ShownContext);
}

/** The element, or while the screen is covered the last that was shown, which React then has no need to render. */
export function useWhileShown(element: ReactNode): ReactNode {
	const last = useRef(element);
	if (useIsShown()) last.current = element;
	return last.current;
}

const names: readonly (readonly [keyof Key, string])[] = [
	['upArrow', 'up'],
	['downArrow', 'down'],
	['leftArrow', 'left'],
	['rightArrow', 'right'],
	['return', 'enter'],
	['escape', 'escape'],
	['tab', 'tab'],
	['backspace', 'backspace'],
	['delete', 'delete'],
	['home', 'home'],
	['end', 'end'],
	['pageUp', 'pageUp'],
	['pageDown', 'pageDown'],
];

/** Calls the handler with a key's name, or else with its character, unless something else has the keys. */
export function useKeys(handler: (key: string, isCharacter: boolean) => void): void {
	// Ink swaps a handler in an effect, which may come after the next key.
	const latest = useRef<typeof handler | undefined>(undefined);
	latest.current = useHasKeys() ? handler : undefined;
	useInput(
		useCallback((input: string, key: Key) => {
			const name = names.find(([flag]) => key[flag])?.[1];
			if (name) latest.current?.(name === 'tab' && key.shift ? 'shiftTab' : name, false);
			else if (!key.ctrl && !key.meta) latest.current?.(input, true);
		}, []),
	);
}

/** Offers the handler each character before anything else has it, while the screen is shown. It says if it took it. */
export function useCharacters(handler: (character: string) => boolean): void {
	const keyboard = useKeyboard();
	const latest = useRef<typeof handler | undefined>(undefined);
	latest.current = useIsShown() ? handler : undefined;
	useLayoutEffect(() => keyboard.onCharacter(character => latest.current?.(character) ?? false), [keyboard]);
}
