import {fail} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {cardPiece} from '../messages/pieces.js';
import type {CardKind} from '../model/card-kind.js';
import {ColorCard, WildCard} from '../model/cards.js';
import {allColorNames, type ColorName} from '../model/color.js';
import {cardOf, faces, kinds} from '../model/decks/card-texts.js';
import type {Deck} from '../model/decks/deck.js';

/** What a player said of a card. Any of it may be missing. */
export interface CardWords {
	readonly color: ColorName | undefined;
	/** As it is printed: `5`, `skip`, `+2`, `Wild`. */
	readonly symbol: string | undefined;
	/** Whether the word wild came with another symbol, as in `wild +4`. */
	readonly isWild: boolean;
	/** Set for a number that comes first, which can be a position in the hand. */
	readonly position: string | undefined;
}

const PINK_OR_PURPLE = 'p';

/** Each meaning with its spellings. Words need no space between them, so the longer ones are tried first. */
const spellings: readonly (readonly [meaning: string, pattern: string])[] = [
	...kinds
		.toSorted(
			(one, other) =>
				Number(hasOneLetterSpelling(one)) - Number(hasOneLetterSpelling(other)) ||
				other.symbol.length - one.symbol.length,
		)
		.map(({symbol, spelling}) => [symbol, spelling] as const),
	['GREEN', 'green|grn|g'],
	['BLUE', 'blue|blu|b'],
	['YELLOW', 'yellow|yel|y'],
	['RED', 'red|r'],
	['TEAL', 'teal|t'],
	['PURPLE', 'purple|pur|pu|violet|v'],
	['ORANGE', 'orange|or|o'],
	['PINK', 'pink|pi'],
	[PINK_OR_PURPLE, 'p'],
];

/** Whether one letter can stand for it, which would otherwise be read out of a longer word: the s of six. */
function hasOneLetterSpelling({spelling}: CardKind): boolean {
	return /\|[a-z]$/.test(spelling);
}

const wordPattern = new RegExp(` ?(?:${spellings.map(([, pattern]) => `(${pattern})`).join('|')}|(\\d+))`, 'gy');

const isColor = (meaning: string | undefined): meaning is ColorName => allColorNames.some(color => color === meaning);

/** The meanings of all the words, or `undefined` if one has none. */
function meaningsOf(text: string): string[] | undefined {
	const matches = [...text.matchAll(wordPattern)];
	if (matches.map(([word]) => word).join('') !== text) return undefined;
	const meanings: string[] = [];
	for (const [word, ...groups] of matches) {
		// An r is red, unless it follows the colour: rr is a red reverse.
		const isReverse =
			word.trim() === 'r' && meanings.length === 1 && (isColor(meanings[0]) || meanings[0] === PINK_OR_PURPLE);
		meanings.push(isReverse ? 'reverse' : (spellings[groups.findIndex(Boolean)]?.[0] ?? word.trim()));
	}
	return meanings;
}

/** Reads a colour and a symbol in any order from lower-case words. `undefined` if they say anything more. */
export function readCard(text: string, deck: Deck): CardWords | undefined {
	const meanings = meaningsOf(text) ?? [];
	const named: string[] = meanings.filter(meaning => isColor(meaning) || meaning === PINK_OR_PURPLE);
	const said = meanings.filter(meaning => !named.includes(meaning));
	const isWild = said.length === 2 && said.includes('Wild');
	const [first, ...more] = isWild ? said.toSpliced(said.indexOf('Wild'), 1) : said;
	const symbol = isWild && said[0] === 'Wild' && /^\d+$/.test(first ?? '') ? `+${first}` : first;
	if (meanings.length === 0 || named.length > 1 || more.length > 0) return undefined;
	if (isWild && wildsCalled(symbol).length === 0) return undefined;
	if (named[0] === PINK_OR_PURPLE) return deck.isTwoSided ? fail(msg('uno.typed.pinkOrPurple')) : undefined;
	return {color: named.find(isColor), symbol, isWild, position: meanings[0]?.match(/^\d+$/)?.[0]};
}

/** The wilds of any deck that a symbol can mean: its own first, and then one that gives as many cards. */
function wildsCalled(symbol: string | undefined): string[] {
	const wilds = faces.filter(face => cardOf(face) instanceof WildCard);
	return [
		...wilds.filter(face => face === symbol),
		...wilds.filter(face => `+${cardOf(face).cardKind.penalty}` === symbol),
	];
}

/**
 * The face of the wild that these words mean, if they mean one. The deck decides where a symbol is on a coloured card
 * in one and on a wild in another.
 */
export function wildMeant({symbol, color, isWild}: CardWords, deck: Deck): string | undefined {
	const wilds = wildsCalled(symbol);
	const own = wilds.find(face => deck.faces.some(card => card.face === face));
	const isColored = deck.faces.some(card => card instanceof ColorCard && card.cardKind.symbol === symbol);
	if (isWild || !isColored) return own ?? wilds[0];
	if (own && symbol && !color) fail(msg('uno.typed.coloredOrWild', {symbol, wild: cardPiece(own)}));
	return undefined;
}
