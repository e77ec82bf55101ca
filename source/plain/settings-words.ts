import {IllegalArgumentException, refuse} from '../core/errors.js';
import {type Preferences, speeds} from '../settings/preferences.js';
import {listed, quoted} from '../utils/text.js';

/** For the help. On a server the bots' speed is the server's, and the name is among the lobby's words. */
export function settingsHelp(isShared: boolean): string {
	return `Your settings: settings, ${isShared ? '' : `name NAME, speed ${speeds.join('|')}, `}bell on|off.`;
}

interface Setter {
	readonly preferences: Preferences;
	readonly name: string;
	readonly isShared: boolean;
}

/** Obeys a line about a setting, and returns the answer; `undefined` for any other line. A refusal throws. */
export function obeySetting(line: string, {preferences, name, isShared}: Setter): string | undefined {
	const [, word, value] = /^(settings|speed|bell)(?: +(.+))?$/.exec(line.toLowerCase()) ?? [];
	const bell = (): string => `The bell is ${preferences.get('bell') === false ? 'off' : 'on'}.`;
	const speed = (): string =>
		`The bots' speed is ${preferences.whyFixed('speed') ? 'what --pace gave' : (preferences.get('speed') ?? 'instant')}.`;
	if (word === 'bell') {
		if (value) preferences.change({bell: oneOf(['on', 'off'], value) === 'on'});
		return bell();
	}
	if (word === 'speed') {
		if (isShared) refuse("The bots' speed is the same for everybody on a server.");
		if (value) {
			refuse(preferences.whyFixed('speed'));
			preferences.change({speed: oneOf(speeds, value)});
		}
		return speed();
	}
	return word && [`You are ${name}.`, ...(isShared ? [] : [speed()]), bell()].join(' ');
}

function oneOf<Value extends string>(values: readonly Value[], text: string): Value {
	const value = values.find(each => each === text);
	if (value) return value;
	throw new IllegalArgumentException(`It can be ${listed(values, 'or')}, but not ${quoted(text)}.`);
}
