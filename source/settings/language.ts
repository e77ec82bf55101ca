import {fail} from '../core/errors.js';
import {findLanguage, type Language, languageCodes, languages} from '../messages/languages.js';
import {type Message, msg, orList} from '../messages/message.js';
import {excerpt} from '../utils/text.js';

/** `en (English) or hu (Magyar)`. */
export const knownLanguages: Message = orList(languageCodes.map(code => `${code} (${languages[code].name})`));

export function checkLanguage(text: string): Language {
	return findLanguage(text) ?? fail(msg('language.unknown', {text: excerpt(text), known: knownLanguages}));
}
