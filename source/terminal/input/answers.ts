/**
 * Asks for the background's colour, and then what the terminal is. Nearly every terminal answers the second question,
 * and in order, so that answer says that there is no more to wait for.
 */
export const QUESTIONS = '\x1b]11;?\x1b\\\x1b[c';

export type Answer = {readonly kind: 'background'; readonly isLight: boolean} | {readonly kind: 'answered'};

const ESC = '\x1b';
const BEL = '\x07';

/** These follow an ESC. The first takes as much of a colour's answer as there is. */
const colorSoFar = /^\](?:1(?:1(?:;([#\w:/]{0,40}))?)?)?/;
const identitySoFar = /^\[\?[\d;]{0,200}/;

/**
 * The answer that a text begins with. One that breaks off has a length but says nothing, and is dropped.
 * `undefined` if the text begins with something else.
 */
export function readAnswer(
	text: string,
): {readonly length: number; readonly answer?: Answer} | 'unfinished' | undefined {
	if (!text.startsWith(ESC)) return undefined;
	const [begun, color] = colorSoFar.exec(text.slice(1, 50)) ?? identitySoFar.exec(text.slice(1, 210)) ?? [];
	if (begun === undefined) return undefined;
	const length = 1 + begun.length;
	const rest = text.slice(length, length + 2);
	if (rest === '' || (rest === ESC && color !== undefined)) return 'unfinished';
	if (begun.startsWith('[')) return rest.startsWith('c') ? {length: length + 1, answer: {kind: 'answered'}} : undefined;
	const ending = [BEL, `${ESC}\\`].find(each => rest.startsWith(each));
	if (ending === undefined) return {length};
	return {length: length + ending.length, answer: backgroundIn(color ?? '')};
}

/** Each part has one to four hexadecimal digits. */
function backgroundIn(color: string): Answer | undefined {
	const parts = /^rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i.exec(color)?.slice(1);
	if (!parts) return undefined;
	const [red = 0, green = 0, blue = 0] = parts.map(part => Number.parseInt(part, 16) / (16 ** part.length - 1));
	return {kind: 'background', isLight: 0.299 * red + 0.587 * green + 0.114 * blue > 0.5};
}
