import {range} from '../../../core/lists.js';
import type {Look} from '../../../terminal/look.js';
import {fit} from '../../../terminal/text.js';
import {type CardShape, cardShape} from '../../../widgets/card-shape.js';
import {doubled, halfBlocks} from '../../../widgets/pixels.js';
import type {Line, Span, Tone} from '../../../widgets/spans.js';
import {type Card, symbolOf, WildCard} from '../model/cards.js';
import {type Color, colors} from '../model/color.js';
import {cardOf} from '../model/deck.js';
import {glyphOf} from './glyphs.js';

const tones: Record<Color, Tone> = {
	GREEN: {background: 'green', color: 'white', bold: true},
	BLUE: {background: 'blue', color: 'white', bold: true},
	YELLOW: {background: 'yellow', color: 'black', bold: true},
	RED: {background: 'red', color: 'white', bold: true},
};
const wildTone: Tone = {background: 'wild', color: 'white', bold: true};
const backTone: Tone = {background: 'back', color: 'white', bold: true};

/** For a card's text or a colour's name. */
export function toneOf(piece: string): Tone {
	const color = colors.find(name => piece.includes(name));
	return color ? tones[color] : wildTone;
}

/** At most `width` letters, which is at least three. */
function shortSymbol(card: Card, width: number): string {
	const symbol = symbolOf(card).toLowerCase();
	if (symbol.length <= width) return symbol;
	return {skip: 'skp', wild: 'wld'}[symbol] ?? 'rev';
}

function letterOf(card: Card): string {
	return card.getColor()?.charAt(0) ?? '';
}

/** A card in a few letters: `R5`, `B-skip`, `+4`. */
export function chip(text: string, separator?: string): Span {
	const card = cardOf(text);
	const symbol = shortSymbol(card, 4);
	const parts = [letterOf(card), symbol].filter(Boolean);
	return {text: parts.join(separator ?? (/^[a-z]/.test(symbol) ? '-' : '')), ...toneOf(text)};
}

interface CardSize {
	readonly width: number;
	readonly height: number;
}

/** The four colours side by side. */
function stripe(width: number, tone: Tone): Line {
	const each = Math.floor(width / 4);
	const spare = width - 4 * each;
	const bands = colors.map((color): Span => ({text: ' '.repeat(each), background: tones[color].background}));
	return [
		{text: ' '.repeat(Math.floor(spare / 2)), ...tone},
		...bands,
		{text: ' '.repeat(Math.ceil(spare / 2)), ...tone},
	];
}

function largeGlyph(card: Card, width: number, isDouble: boolean, look: Look): string[] {
	// A blank row of pixels keeps it clear of the label in the corner.
	const glyph = glyphOf(card.orderNum());
	const picture = isDouble ? doubled(glyph) : [' '.repeat(glyph[0]?.length ?? 0), ...glyph];
	const rows = halfBlocks(picture);
	const middle = Math.floor((rows.length - 1) / 2);
	return rows.map((row, index) => fit(look.ascii ? (index === middle ? symbolOf(card) : '') : row, width, 'centre'));
}

export interface HandCard extends CardSize, Pick<CardShape, 'isOverlapped' | 'hasSeam'> {
	readonly text: string;
	readonly isNew: boolean;
}

export function handCardArt({text, width, height, isNew, isOverlapped, hasSeam}: HandCard, look: Look): Line[] {
	const card = cardOf(text);
	const tone = toneOf(text);
	const inner = width - (isOverlapped ? 1 : 2);
	const foot = isNew ? 'new' : '';
	if (width >= 9) {
		const corner = [letterOf(card), shortSymbol(card, 4)].filter(Boolean).join(' ');
		return cardShape(
			{tone, width, rows: [corner, ...padded(largeGlyph(card, inner, false, look), height - 3)], foot},
			look,
		);
	}
	const symbol = fit(shortSymbol(card, inner), inner, 'centre');
	const marks =
		card instanceof WildCard
			? [...(height > 4 ? [''] : []), symbol, inner >= 4 ? stripe(inner, tone) : '']
			: [letterOf(card), symbol];
	return cardShape({tone, width, rows: padded(marks, height - 2), foot, isOverlapped, hasSeam}, look);
}

/** Centred among blank rows. */
function padded(rows: readonly (string | Line)[], height: number): (string | Line)[] {
	const above = Math.floor((height - rows.length) / 2);
	return range(0, height - 1).map(row => rows[row - above] ?? '');
}

/** The top card, with the colour in force written out. */
export function topCardArt(text: string, {width, height}: CardSize, look: Look): Line[] {
	const card = cardOf(text);
	const tone = toneOf(text);
	const inner = width - 2;
	const name = fit(card.getColor() ?? 'any', inner, 'centre');
	const rows =
		height < 9
			? padded([name, fit(symbolOf(card), inner, 'centre')], height - 2)
			: [symbolOf(card), ...padded(largeGlyph(card, inner, height >= 13, look), height - 4), name];
	return cardShape({tone, width, rows}, look);
}

export function pileArt(count: number, {width, height}: CardSize, look: Look): Line[] {
	const rows = ['Pile', `${count}`].map(text => fit(text, width - 2, 'centre'));
	return cardShape({tone: backTone, width, rows: padded(rows, height - 2)}, look);
}
