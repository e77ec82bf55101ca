import type {Translate} from '../../../../messages/translate.js';
import type {Swatch} from '../../../../terminal/palette.js';
import type {Span, Tone} from '../../../../widgets/spans.js';
import {symbolOf} from '../../model/cards.js';
import {type Color, colors} from '../../model/color.js';
import {cardOf} from '../../model/deck.js';

export interface CardTone extends Tone {
	readonly background: Swatch;
	readonly color: Swatch;
}

export const tones: Record<Color, CardTone> = {
	GREEN: {background: 'green', color: 'white', bold: true},
	BLUE: {background: 'blue', color: 'white', bold: true},
	YELLOW: {background: 'yellow', color: 'black', bold: true},
	RED: {background: 'red', color: 'white', bold: true},
};
const wildTone: CardTone = {background: 'wild', color: 'white', bold: true};

/** The same colours for lines and letters, which must read on the terminal's own background. */
export const inks: Record<Color, Swatch> = {GREEN: 'leaf', BLUE: 'sky', YELLOW: 'gold', RED: 'coral'};

/** For a card's text or a colour's name. */
export function colorIn(piece: string): Color | undefined {
	return colors.find(name => piece.includes(name));
}

export function toneOf(piece: string): CardTone {
	const color = colorIn(piece);
	return color ? tones[color] : wildTone;
}

/** A card's symbol in two columns at most. */
export function signOf(text: string, t: Translate): string {
	const symbol = symbolOf(cardOf(text));
	return {skip: '⊖', reverse: '←→', Wild: t('uno.letter.Wild')}[symbol] ?? symbol;
}

/** The letter of a card's colour, for people who cannot tell colours apart. A wild has none until it is named. */
export function colorLetter(text: string, t: Translate): string {
	const color = cardOf(text).getColor();
	return color ? t(`uno.letter.${color}`) : '';
}

/** `R 5`, `B skip`, `wild`; and shorter, down to a letter and a sign, where `width` needs it. */
export function labelOf(text: string, t: Translate, width = 6): string {
	const symbol = symbolOf(cardOf(text));
	const word = symbol === 'skip' || symbol === 'reverse' || symbol === 'Wild' ? t(`uno.label.${symbol}`) : symbol;
	const [letter, sign] = [colorLetter(text, t), signOf(text, t)];
	const labels = [`${letter} ${word}`, letter + word, `${letter} ${sign}`, letter + sign].map(label => label.trim());
	return labels.find(label => label.length <= width) ?? letter + sign.charAt(0);
}

/** A card in a few letters. */
export function chip(text: string, t: Translate): Span {
	return {text: labelOf(text, t), ...toneOf(text)};
}
