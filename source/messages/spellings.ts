import {type Message, msg} from './message.js';
import type {Translate} from './translate.js';

// Whatever reads a typed line knows only English. These turn another language's words into it first.

/** An English word, and the messages that say it in any language. A message can list several ways, parted by `|`. */
export type Term = readonly [english: string, ...local: Message[]];

/** How people write these where their keyboard lacks them. Any other letter just loses its accent. */
const makeshifts: Readonly<Record<string, string>> = {æ: 'æ|ae?', ø: 'ø|oe?|o\u0308', å: 'a\u030A|aa?'};

/** A pattern for a decomposed line, which takes the words with any accents or none. */
export function patternFor(words: string): string {
	const letterPattern = (letter: string): string => {
		if (letter in makeshifts) return `(?:${makeshifts[letter]})`;
		if (/[ -]/.test(letter)) return '[ -]';
		return /\p{L}/u.test(letter)
			? `${letter.normalize('NFD').charAt(0)}\\p{M}*`
			: letter.replace(/[$()*+./?[\\\]^{|}]/, '\\$&');
	};
	return [...words.toLowerCase()].map(letterPattern).join('');
}

export function spellingsOf(message: Message, t: Translate): string[] {
	return t.with({isAscii: false})(message).split('|').filter(Boolean);
}

/** Replaces whole words, the longest first. A digit or a sign ends a word, as in `k+2`. */
export function replaceWords(text: string, pairs: readonly (readonly [from: string, to: string])[]): string {
	const sorted = pairs.toSorted(([one], [other]) => other.length - one.length);
	const groups = sorted.map(([from]) => `(${patternFor(from)})`).join('|');
	const words = new RegExp(`(?<![\\p{L}\\p{M}])(?:${groups})(?![\\p{L}\\p{M}])`, 'giu');
	return text
		.normalize('NFD')
		.replace(words, (word, ...found: unknown[]) => sorted[found.findIndex(Boolean)]?.[1] ?? word)
		.normalize();
}

export function termsInEnglish(text: string, terms: readonly Term[], t: Translate): string {
	if (t.language === 'en') return text;
	return replaceWords(
		text,
		terms.flatMap(([english, ...local]) =>
			local.flatMap(message => spellingsOf(message, t).map(spelling => [spelling, english] as const)),
		),
	);
}

/** The digits as people spell them, each at its own index. */
export const numberWords = [
	'zero',
	'one',
	'two',
	'three',
	'four',
	'five',
	'six',
	'seven',
	'eight',
	'nine',
	'ten',
] as const;

export const numberTerms: readonly Term[] = numberWords.map(word => [word, msg(`typed.number.${word}`)]);
