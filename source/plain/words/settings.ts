import {fail, refuse} from '../../core/errors.js';
import {type Message, msg, orList, sentences} from '../../messages/message.js';
import {type Preferences, speeds} from '../../settings/preferences.js';
import {excerpt} from '../../utils/text.js';
import {atKeyboard, onServer, type WordContext} from './word.js';
export function describeSettings({snapshot, preferences}: WordContext): Message {
	return sentences(
		msg('line.youAre', {name: snapshot.name}),
		atKeyboard(snapshot) && describeSpeed(preferences),
		describeBell(preferences),
	);
}

/** Without a value, this and `changeBell` only tell. */
export function changeSpeed(value: string | undefined, {snapshot, preferences}: WordContext): Message {
	if (onServer(snapshot)) fail(msg('line.speedIsShared'));
	if (value) {
		refuse(preferences.whyFixed('speed'));
		preferences.change({speed: oneOf(speeds, value)});
	}
	return describeSpeed(preferences);
}

export function changeBell(value: string | undefined, {preferences}: WordContext): Message {
	if (value) preferences.change({bell: oneOf(['on', 'off'], value) === 'on'});
	return describeBell(preferences);
}

function describeSpeed(preferences: Preferences): Message {
	if (preferences.whyFixed('speed')) return msg('line.speedIsFixed');
	return msg('line.speed', {speed: msg(`speed.${preferences.get('speed') ?? 'instant'}`)});
}

function describeBell(preferences: Preferences): Message {
	return preferences.get('bell') === false ? msg('line.bellOff') : msg('line.bellOn');
}

function oneOf<Choice extends string>(choices: readonly Choice[], typed: string): Choice {
	const text = typed.toLowerCase();
	return (
		choices.find(choice => choice === text) ??
		fail(msg('line.notOneOf', {choices: orList(choices), text: excerpt(text)}))
	);
}
