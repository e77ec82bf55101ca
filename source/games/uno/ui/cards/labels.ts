import type {Translate} from '../../../../messages/translate.js';
import {colorNameOf} from '../../model/cards.js';
import {cardOf} from '../../model/decks/card-texts.js';

/** The colour's letter, for people who cannot tell colours apart. A wild has none until it is named. */
export function letterOf(text: string, t: Translate): string {
	const color = colorNameOf(cardOf(text));
	return color ? t(`uno.letter.${color}`) : '';
}

/** A card's symbol, as fully as `width` allows. */
export function nameOf(text: string, t: Translate, width: number): string {
	const {name, label, sign} = cardOf(text).cardKind;
	return [t(name), t(label)].find(each => each.length <= width) ?? t(sign).slice(0, width);
}

/** `R 5`, `B skip`, `wild`; and shorter, down to a letter and a sign, where `width` needs it. */
export function labelOf(text: string, t: Translate, width = 6): string {
	const {cardKind} = cardOf(text);
	const [letter, word, sign] = [letterOf(text, t), t(cardKind.label), t(cardKind.sign)];
	const labels = [`${letter} ${word}`, letter + word, `${letter} ${sign}`, letter + sign].map(label => label.trim());
	return labels.find(label => label.length <= width) ?? letter + sign.charAt(0);
}

/** In as few columns as tell it from every other card: `R5`, `B+2`. */
export function briefLabelOf(text: string, t: Translate): string {
	return letterOf(text, t) + t(cardOf(text).cardKind.sign);
}
