import {animals, personColors} from '../../core/avatar.js';
import {fail} from '../../core/errors.js';
import {andList, msg} from '../../messages/message.js';
import {avatarLines} from '../sentences.js';
import {valueInEnglish} from './phrasebook.js';
import type {Outcome, WordContext} from './word.js';

/** `avatar Ann blue owl`. The name, and either of the others, can be left out. With neither it only tells. */
export function readAvatar(text: string | undefined, {snapshot, t}: WordContext): Outcome {
	if (text === undefined) return avatarLines(snapshot);
	const words = text.split(' ');
	const takeLast = <Choice extends string>(choices: readonly Choice[]): Choice | undefined => {
		const last = valueInEnglish(words.at(-1) ?? '', [], t).toLowerCase();
		const choice = choices.find(each => each === last);
		if (choice) words.pop();
		return choice;
	};
	const animal = takeLast(animals);
	const color = takeLast(personColors);
	if (!color && !animal)
		fail(
			msg('words.whichAvatar', {
				colors: andList(personColors.map(each => msg(`color.${each}`))),
				animals: andList(animals.map(each => msg(`animal.${each}`))),
			}),
		);
	return {type: 'setAvatar', name: words.join(' ') || undefined, color, animal};
}
