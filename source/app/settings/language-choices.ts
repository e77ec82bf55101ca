import {type Language, languageCodes, languages} from '../../messages/languages.js';
import type {Translate} from '../../messages/translate.js';

/** What somebody who cannot read the present language would look for. A menu has room only for a word or two. */
export function signpost(t: Translate): string {
	const others = t.language === 'en' ? languageCodes.slice(1, 3) : (['en'] as const);
	return others.map(code => languages[code].word).join('/');
}

/** In the order in which Left and Right step through them, where `undefined` is the one that nobody has chosen. */
export const languageChoices: readonly (Language | undefined)[] = [undefined, ...languageCodes];
