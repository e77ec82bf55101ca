import {type Message, msg} from '../messages/message.js';
import {excerpt, graphemes, printable} from '../utils/text.js';
import {fail} from './errors.js';

const MAX_NAME_LENGTH = 20;

/** One character can carry any number of accents, so the count of characters alone bounds nothing. */
const MAX_CODE_UNITS = 320;

/** Letters and symbols that are drawn as a space: the Hangul fillers, the empty Braille cell and their like. */
const BLANKS = /[\u115F\u3164\uFFA0\u2800\uFFFC\u{1D159}]/gu;

/** Tags are invisible, but for those that make a black flag England's, Scotland's or Wales's. */
const tagged = (code: string): string => String.fromCodePoint(...[...code].map(each => 0xe0000 + each.charCodeAt(0)));
const FLAGS = `\u{1F3F4}(?:${['gbeng', 'gbsct', 'gbwls'].map(tagged).join('|')})\u{E007F}`;
const UNSEEN = new RegExp(`(${FLAGS})|[\\p{Default_Ignorable_Code_Point}\\p{Cf}]`, 'gu');

/** A name by itself, for a list whose items are messages. */
export function nameMessage(name: string): Message {
	return msg('game.name', {name});
}

export function isSameName(one: string, other: string): boolean {
	return nameKey(one) === nameKey(other);
}

/** Equal for names that differ only in letter case, spacing, characters that don't show, or how accents are encoded. */
export function nameKey(name: string): string {
	return spellingOf(visible(name)).trim();
}

/** The index of the name that is spelt like this, invisible characters and all, or -1. */
export function findSpelling(names: readonly string[], text: string): number {
	const spelling = spellingOf(text);
	return names.findIndex(name => spellingOf(name) === spelling);
}

function spellingOf(name: string): string {
	return name.normalize('NFKC').toUpperCase().toLowerCase().replace(/\s+/g, ' ');
}

/** A name without its invisible characters, for comparing. Stored names keep them, since emoji and Persian need joiners. */
function visible(name: string): string {
	if (/^[ -~]*$/.test(name)) return name;
	return name.replace(BLANKS, ' ').replace(UNSEEN, (_, flag: string | undefined) => flag ?? '');
}

/** Returns the name without spare spaces, or throws the reason why it cannot join those `taken`. */
export function checkName(text: string, taken: readonly string[] = []): string {
	if (printable(text) !== text) {
		fail(msg('name.hasControl', {text: excerpt(text)}));
	}
	const name = text.trim();
	if (isBlank(name)) fail(msg('name.isBlank'));
	if (name.length > MAX_CODE_UNITS || graphemes(name).length > MAX_NAME_LENGTH) {
		fail(msg('name.tooLong', {max: MAX_NAME_LENGTH, text: excerpt(name)}));
	}
	if (taken.some(other => isSameName(other, name))) {
		fail(msg('name.isTaken', {text: excerpt(name)}));
	}
	return name;
}

/** The nearest acceptable name, for text that should not be refused: a login name, or a name in a saved game. */
export function repairName(text: string): string {
	const name = graphemes(printable(text.slice(0, MAX_CODE_UNITS)).trim())
		.slice(0, MAX_NAME_LENGTH)
		.join('')
		.trim();
	return isBlank(name) ? 'Player' : name;
}

/** `Ann`, or `Ann 2` if that is taken, and so on. */
export function freeName(name: string, taken: readonly string[]): string {
	for (let number = 1; ; number++) {
		const suffix = number === 1 ? '' : ` ${number}`;
		const candidate =
			graphemes(name)
				.slice(0, MAX_NAME_LENGTH - suffix.length)
				.join('') + suffix;
		if (!taken.some(other => isSameName(other, candidate))) return candidate;
	}
}

function isBlank(name: string): boolean {
	return !/[!-~]/.test(name) && !/[^\p{Z}\p{M}]/u.test(visible(name));
}
