import type {Translate} from '../messages/translate.js';
import {type Command, phrases} from '../protocol/commands.js';

/** A text that is one of the ready phrases is sent as that, so that each reader gets it in their own language. */
export function sayCommand(text: string, t: Translate): Command {
	return {type: 'say', text, phrase: phrases.find(phrase => t(`phrase.${phrase}`) === text.trim())};
}
