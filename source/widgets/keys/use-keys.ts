import {type Key, useInput} from 'ink';
import {useCallback, useLayoutEffect, useRef} from 'react';
import type {KeyName} from '../../settings/keymap.js';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {useHasKeys, useIsShown} from '../page/layer.js';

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
export function useKeys(handler: (key: KeyName, isCharacter: boolean) => void): void {
	// Ink swaps a handler in an effect, which may come after the next key.
	const latest = useRef<typeof handler | undefined>(undefined);
	latest.current = useHasKeys() ? handler : undefined;
	const keyboard = useKeyboard();
	useLayoutEffect(() => keyboard.onRedirect(character => latest.current?.(character, true)), [keyboard]);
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
