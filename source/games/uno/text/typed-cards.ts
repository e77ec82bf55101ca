import {numberWords} from '../../../core/dialogue.js';
import {type Color, colors} from '../model/color.js';

/** What a player said of a card. Any of it may be missing. */
export interface CardWords {
	readonly color: Color | undefined;
	/** As it is printed: `5`, `skip`, `+2`, `Wild`. */
	readonly symbol: string | undefined;
	/** Set for a number that comes first, which can be a position in the hand. */
	readonly position: string | undefined;
}

const PLUS = '(?:\\+|plus|draw|take|pick ?up|d) ?';

/** Each meaning with its spellings. Words need no space between them, so the longer ones are tried first. */
const spellings: readonly (readonly [meaning: string, pattern: string])[] = [
	['+2', `${PLUS}(?:2(?!\\d)|two)|2\\+(?! ?\\d)`],
	['+4', `${PLUS}(?:4(?!\\d)|four)|4\\+(?! ?\\d)`],
	...numberWords.map((word, digit): [string, string] => [`${digit}`, word]),
	['skip', 'skip|sk|s'],
	['reverse', 'reverse|rev'],
	['Wild', 'wild ?card|wild|w'],
	['GREEN', 'green|grn|g'],
	['BLUE', 'blue|blu|b'],
	['YELLOW', 'yellow|yel|y'],
	['RED', 'red|r'],
];

const wordPattern = new RegExp(` ?(?:${spellings.map(([, pattern]) => `(${pattern})`).join('|')}|(\\d+))`, 'gy');

/** The meanings of all the words, or `undefined` if one has none. */
function meaningsOf(text: string): string[] | undefined {
	const matches = [...text.matchAll(wordPattern)];
	if (matches.map(([word]) => word).join('') !== text) return undefined;
	const meanings: string[] = [];
	for (const [word, ...groups] of matches) {
		// An r is red, unless it follows the colour: rr is a red reverse.
		const isReverse = word.trim() === 'r' && meanings.length === 1 && colors.some(color => color === meanings[0]);
		meanings.push(isReverse ? 'reverse' : (spellings[groups.findIndex(Boolean)]?.[0] ?? word.trim()));
	}
	return meanings;
}

/** Reads a colour and a symbol in any order from lower-case words. `undefined` if they say anything more. */
export function readCard(text: string): CardWords | undefined {
	const meanings = meaningsOf(text) ?? [];
	const named = meanings.flatMap(meaning => colors.filter(color => color === meaning));
	const symbols = meanings.filter(meaning => !named.some(color => color === meaning));
	const isTakeFour = ['Wild +4', '+4 Wild', 'Wild 4'].includes(symbols.join(' '));
	if (meanings.length === 0 || named.length > 1 || (symbols.length > 1 && !isTakeFour)) return undefined;
	const position = meanings[0]?.match(/^\d+$/)?.[0];
	return {color: named[0], symbol: isTakeFour ? '+4' : symbols[0], position};
}
