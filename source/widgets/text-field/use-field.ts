import {useEffect, useState} from 'react';
import {useKeyboard} from '../../terminal/input/keyboard.js';
import {useIsShown} from '../page/layer.js';
import {edited, type Field, fieldOf, typed} from './field.js';

interface Typing {
	readonly field: Field;
	/** For the keys that the page does not take for itself. */
	onKey(key: string, isCharacter: boolean): void;
}

/** One line of text, where letters are only letters. `ink-text-input` is no use here: it erases half an emoji. */
export function useField(initial: string, limit: number): Typing {
	const keyboard = useKeyboard();
	const isShown = useIsShown();
	const [field, setField] = useState(() => fieldOf(initial, limit));
	useEffect(
		() => (isShown ? keyboard.onEdit(edit => setField(old => edited(old, edit))) : undefined),
		[keyboard, isShown],
	);
	return {
		field,
		onKey: (key, isCharacter) => setField(old => (isCharacter ? typed(old, key) : edited(old, {kind: key}))),
	};
}
