/** Controls, line separators, broken surrogates, and the marks that change the direction of text. */
const unsafe = /[\p{Cc}\p{Cs}\u2028\u2029\u061C\u200E\u200F\u202A-\u202E\u2066-\u2069]/gu;

/** Text from outside, made unable to steer a terminal or forge a line of a log. */
export function printable(text: string): string {
	return text.replace(unsafe, '?');
}

/** Chat programs put these round what is copied from them. They draw nothing, so typed text is the same without. */
export function withoutDirectionMarks(text: string): string {
	return text.replace(/\p{Bidi_Control}/gu, '');
}

/** JSON that is as safe to print as `printable` text, and still means the same. */
export function printableJson(value: unknown): string {
	const escaped = (character: string): string =>
		character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
	return JSON.stringify(value, undefined, 2).replace(unsafe, escaped);
}

/** Somebody's input, short and safe enough to be repeated in a message. */
export function excerpt(value: unknown): string {
	const characters = [...printable(String(value).slice(0, 100))];
	return `${characters.slice(0, 30).join('')}${characters.length > 30 ? '...' : ''}`;
}

/** For a log or a programmer. A message has its language's own quotation marks. */
export function quoted(value: unknown): string {
	return `"${excerpt(value)}"`;
}

export function capitalized(text: string): string {
	return text.charAt(0).toUpperCase() + text.slice(1);
}

const ligatures: Readonly<Record<string, string>> = {æ: 'ae', Æ: 'AE', œ: 'oe', Œ: 'OE', ß: 'ss'};

export function withLigaturesSpelt(text: string): string {
	return text.replace(/[æÆœŒß]/g, letter => ligatures[letter] ?? letter);
}

let segmenter: Intl.Segmenter | undefined;

/** The characters that a reader sees: a letter with its accents, or a whole emoji, is one. */
export function graphemes(text: string): string[] {
	// Loading the segmenter is a noticeable part of start-up, and Latin text and box drawing do not need it.
	if (isSimple(text)) return text.split('');
	segmenter ??= new Intl.Segmenter();
	return Array.from(segmenter.segment(text), ({segment}) => segment);
}

const SIMPLE =
	/^[ -~\u00A0-\u00AC\u00AE-\u024F\u2013\u2018-\u201E\u2022\u2026\u2039\u203A\u2190-\u2193\u2296\u2500-\u25FC\u2605]*$/;

/** Whether each code unit is a whole character, one cell wide. */
export function isSimple(text: string): boolean {
	return SIMPLE.test(text);
}

/** `a` for a board's column 0. */
export function columnLetter(column: number): string {
	return String.fromCharCode('a'.charCodeAt(0) + column);
}
