import type {Translate} from '../../../../messages/translate.js';
import {symbolOf} from '../../model/cards.js';
import {cardOf} from '../../model/deck.js';

/** A card's symbol in two columns at most. */
function signOf(text: string, t: Translate): string {
	const symbol = symbolOf(cardOf(text));
	return {skip: '⊖', reverse: '←→', Wild: t('uno.letter.Wild')}[symbol] ?? symbol;
}

/** `R 5`, `B skip`, `wild`; and shorter, down to a letter and a sign, where `width` needs it. */
export function labelOf(text: string, t: Translate, width = 6): string {
	const card = cardOf(text);
	const [color, symbol] = [card.getColor(), symbolOf(card)];
	// The letter is for people who cannot tell colours apart.
	const letter = color ? t(`uno.letter.${color}`) : '';
	const word = symbol === 'skip' || symbol === 'reverse' || symbol === 'Wild' ? t(`uno.label.${symbol}`) : symbol;
	const sign = signOf(text, t);
	const labels = [`${letter} ${word}`, letter + word, `${letter} ${sign}`, letter + sign].map(label => label.trim());
	return labels.find(label => label.length <= width) ?? letter + sign.charAt(0);
}
