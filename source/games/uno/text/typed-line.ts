import {fail} from '../../../core/errors.js';
import {findSpelling, isSameName} from '../../../core/names.js';
import {type Message, msg} from '../../../messages/message.js';
import {termsInEnglish} from '../../../messages/spellings.js';
import type {Translate} from '../../../messages/translate.js';
import {excerpt} from '../../../utils/text.js';
import {isCall} from '../model/move.js';
import {swapTerm, terms} from './terms.js';

/** A line, taken apart. */
export interface TypedLine {
	/** The words that say what to do, in lower case and with single spaces. */
	readonly text: string;
	readonly calls: readonly string[];
	/** The seat named after `swap`. */
	readonly partner?: number | undefined;
}

/** Who sits at the table, and which of them is typing. */
interface TableNames {
	readonly names: readonly string[];
	readonly seat: number | undefined;
}

const fillers = new Set(['play', 'call', 'a', 'an', 'the', 'my', 'it', 'and', 'card', 'cards', 'please']);

/** A name of 20 characters has no more. */
const MAX_WORDS_IN_NAME = 10;

/** Lower case, with brackets and punctuation as single spaces. A minus sign stays, so that -1 is no position. */
function wordsOf(line: string): string[] {
	return line
		.normalize('NFKC')
		.toLowerCase()
		.replace(/(?<=\p{L})[-_]|\.(?!\d)|[\p{Default_Ignorable_Code_Point}()[\],;:!"'“”‘’]/gu, ' ')
		.split(/\s+/)
		.filter(Boolean);
}

/** For a line that names nobody. */
export function splitCalls(line: string, t: Translate): TypedLine {
	const words = wordsOf(termsInEnglish(line, terms, t));
	const said = words.filter(word => !isCall(word) && !fillers.has(word));
	const calls = [...new Set(words.filter(isCall))];
	return {text: said.length === 0 && words.includes('play') ? 'play' : said.join(' '), calls};
}

export function splitLine(typed: string, table: TableNames, t: Translate): TypedLine {
	const line = termsInEnglish(typed, [swapTerm], t);
	const swap = /swap\s+(?:with\s+)?(.+)$/i.exec(line);
	if (!swap?.[1]) {
		const {text, calls} = splitCalls(line, t);
		return {text: text.replace(/ swap(?: .+)?$/, ''), calls};
	}
	// In a move's text a number is always a seat, whatever the names are.
	const seatOf = (text: string): number | undefined => seatNumbered(text) ?? seatNamed(text, table);
	const {partner, rest} = splitPartner(swap[1], seatOf);
	return {...splitCalls(`${line.slice(0, swap.index)} ${rest}`, t), partner};
}

/** The answer to "with whom?", where a name comes before a seat's number. */
export function splitAnswer(line: string, table: TableNames, t: Translate): TypedLine & {readonly partner: number} {
	const {partner, rest} = splitPartner(line, text => seatNamed(text, table) ?? seatNumbered(text));
	const {text, calls} = splitCalls(rest, t);
	if (text !== '') fail(nobodyCalled(line));
	return {text, calls, partner};
}

/** The longest run of first words that is a player, since a name can be any words at all, `Bob uno` too. */
function splitPartner(line: string, seatOf: (text: string) => number | undefined): {partner: number; rest: string} {
	const words = line.split(/\s+/);
	for (let count = words.length; count > 0; count = Math.min(count - 1, MAX_WORDS_IN_NAME)) {
		const text = words.slice(0, count).join(' ');
		const partner = seatOf(text) ?? seatOf(text.replace(/[,;.!]$/, ''));
		if (partner !== undefined) return {partner, rest: words.slice(count).join(' ')};
	}
	fail(nobodyCalled(line));
}

function nobodyCalled(text: string): Message {
	return msg('uno.typed.unknownName', {text: excerpt(text)});
}

export function seatNumbered(text: string): number | undefined {
	return /^\d{1,2}$/.test(text) ? Number(text) : undefined;
}

/** A saved game can hold names that look alike. Then the other players come first, and of those the exact spelling. */
function seatNamed(text: string, {names, seat}: TableNames): number | undefined {
	const others = names.map((name, index) => (index === seat ? '' : name));
	const unquoted = text.replace(/^"(.+)"$/, '$1');
	const isAlike = (name: string): boolean => name !== '' && isSameName(name, unquoted);
	const found = [findSpelling(others, text), others.findIndex(isAlike), names.findIndex(isAlike)];
	return text === '' ? undefined : found.find(index => index >= 0);
}
