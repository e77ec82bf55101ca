import {range} from '../utils/lists.js';
import {type Message, msg} from './message.js';
import type {Translate} from './translate.js';

// Whatever reads a typed line knows only English. These turn another language's words into it first.

/** An English word, and the messages that say it in any language. A message can list several ways, parted by `|`. */
export type Term = readonly [english: string, ...local: Message[]];

/** The same for a word in any case, with its accents or without, and with `ae`, `oe` or `aa` for `æ`, `ø` or `å`. */
export function folded(word: string): string {
	return word
		.toLowerCase()
		.normalize('NFD')
		.replace(/\p{M}/gu, '')
		.replace(/æ|a[ae]/g, 'a')
		.replace(/ø|oe/g, 'o')
		.replaceAll('-', ' ');
}

export function spellingsOf(message: Message, t: Translate): string[] {
	return t(message).split('|').filter(Boolean);
}

/** Each word, and each character between words. So a digit or a sign ends a word, as in `k+2`. */
const piecesOf = (text: string): string[] => text.match(/[\p{L}\p{M}]+|./gsu) ?? [];

/** Four words, with the spaces between them. */
const MAX_PIECES = 7;

/** Replaces whole words, as many together as it can. Of two pairs for the same words, the first counts. */
export function replaceWords(text: string, pairs: readonly (readonly [from: string, to: string])[]): string {
	const meanings = new Map(pairs.toReversed().map(([from, to]) => [folded(from), to]));
	const pieces = piecesOf(text);
	let result = '';
	for (let start = 0; start < pieces.length; ) {
		const meaningOf = (count: number): string | undefined =>
			meanings.get(folded(pieces.slice(start, start + count).join('')));
		const count = range(1, Math.min(MAX_PIECES, pieces.length - start)).findLast(meaningOf);
		result += count ? meaningOf(count) : pieces[start];
		start += count ?? 1;
	}
	return result;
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
