import {fail, refuse} from '../../core/errors.js';
import {findLanguage, languages} from '../../messages/languages.js';
import {type Message, msg, orList, sentences} from '../../messages/message.js';
import {checkLanguage, knownLanguages} from '../../settings/language.js';
import {type Preferences, speeds} from '../../settings/preferences.js';
import {excerpt} from '../../utils/text.js';
import {atKeyboard, type Outcome, onServer, type WordContext} from './word.js';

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
		preferences.change({speed: oneOf(speeds, value, speed => msg(`speed.${speed}`))});
	}
	return describeSpeed(preferences);
}

export function changeBell(value: string | undefined, {preferences}: WordContext): Message {
	if (value) preferences.change({bell: oneOf(['on', 'off'], value, state => msg(`common.${state}`)) === 'on'});
	return describeBell(preferences);
}

/** `language nb`, and at one keyboard `language Ann nb` for her turns. By itself it only tells. */
export function changeLanguage(text: string | undefined, {snapshot, preferences}: WordContext): Outcome {
	if (text === undefined) {
		return [msg('line.language', {language: languages[preferences.language].name, known: knownLanguages})];
	}
	const [, name, word = text] = (atKeyboard(snapshot) && !findLanguage(text) && /^(.+) (\S+)$/.exec(text)) || [];
	if (name !== undefined) return {type: 'setLanguage', name, language: word === '-' ? undefined : checkLanguage(word)};
	refuse(preferences.whyFixed('language'));
	const language = checkLanguage(word);
	preferences.change({language});
	return [msg('receipt.language', {language: languages[language].name})];
}

function describeSpeed(preferences: Preferences): Message {
	if (preferences.whyFixed('speed')) return msg('line.speedIsFixed');
	return msg('line.speed', {speed: msg(`speed.${preferences.get('speed') ?? 'instant'}`)});
}

function describeBell(preferences: Preferences): Message {
	return preferences.get('bell') === false ? msg('line.bellOff') : msg('line.bellOn');
}

function oneOf<Choice extends string>(
	choices: readonly Choice[],
	typed: string,
	show: (choice: Choice) => Message,
): Choice {
	const text = typed.toLowerCase();
	return (
		choices.find(choice => choice === text) ??
		fail(msg('line.notOneOf', {choices: orList(choices.map(show)), text: excerpt(text)}))
	);
}
