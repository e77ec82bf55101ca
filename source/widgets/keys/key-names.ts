import {type Message, msg, verbatim} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import type {Intent, Keymap, KeyName} from '../../settings/keymap.js';
import {useKeymap} from './use-keymap.js';

const namedKeys = [
	'up',
	'down',
	'left',
	'right',
	'pageUp',
	'pageDown',
	'home',
	'end',
	'tab',
	'shiftTab',
	'enter',
	'escape',
	'backspace',
	'delete',
] as const;

const arrows: Readonly<Record<KeyName, string>> = {left: '←', up: '↑', down: '↓', right: '→'};

/** As a sentence names it: `Enter`, `Up`, `z`. */
export function nameOfKey(key: KeyName): Message {
	const named = key === ' ' ? 'space' : namedKeys.find(name => name === key);
	return named ? msg(`key.${named}`) : verbatim(key);
}

/** As a hint shows some keys: `←↑↓→`, `Home End`, `z`. */
export function labelOfKeys(keys: readonly KeyName[], ascii: boolean, t: Translate): string {
	const names = keys.map(key => t(nameOfKey(key)));
	if (!keys.every(key => key in arrows)) return names.join(' ');
	if (!ascii) return keys.map(key => arrows[key]).join('');
	return keys.length > 2 ? t('key.arrows') : names.join('/');
}

/** Names an intent's first key, for a gap in a sentence. */
export type KeyFor = (intent: Intent) => Message;

export function keyNamer(keymap: Keymap): KeyFor {
	return intent => nameOfKey(keymap[intent][0] ?? '');
}

export function useKeyFor(): KeyFor {
	return keyNamer(useKeymap());
}
