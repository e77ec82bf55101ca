import {msg} from '../../../messages/message.js';
import {numberTerms, type Term, termsInEnglish} from '../../../messages/spellings.js';
import {english, type Translate} from '../../../messages/translate.js';
import {colorWord} from '../messages/pieces.js';
import {allColorNames, colorNames, type Side} from '../model/color.js';
import {kinds} from '../model/decks/card-texts.js';
import {moveWords} from '../model/move.js';

const wordsWithSpellings = [
	'draw',
	'pass',
	'accept',
	'challenge',
	'catch',
	'deal',
	'jump',
	'cancel',
	'play',
	'skip',
	'reverse',
	'wild',
	'plus',
] as const;

/** Whatever is shown for a card or a move can be typed for it, and so can the further spellings that a language lists. */
export const terms: readonly Term[] = [
	...kinds.map(({name, label}): Term => [english(name).toLowerCase(), name, label]),
	...allColorNames.map((color): Term => [color.toLowerCase(), colorWord(color), msg(`uno.spelling.${color}`)]),
	...moveWords.map((word): Term => [word, msg(`uno.word.${word}`)]),
	...wordsWithSpellings.map((word): Term => [word, msg(`uno.spelling.${word}`)]),
	...numberTerms,
	['card', msg('uno.spelling.filler')],
];

export const swapTerm: Term = ['swap', msg('uno.spelling.swap')];

/** With the colour spelt out, if the text begins or ends with the letter that it has on the reader's cards. */
export function withLetterRead(text: string, side: Side, t: Translate): string {
	const letters = colorNames[side].map((color): Term => [color.toLowerCase(), msg(`uno.letter.${color}`)]);
	const read = (letter: string): string => termsInEnglish(letter, letters, t);
	const atStart = text.replace(/^\p{L}(?!\p{L})/u, read);
	return atStart === text ? text.replace(/(?<!\p{L})\p{L}$/u, read) : atStart;
}
