import {memoized} from '../../../../terminal/memo.js';
import {
	type Bitmap,
	bitmapOf,
	doubled,
	overlaid,
	paint,
	pixelWidth,
	rounded,
	sideBySide,
} from '../../../../widgets/art/bitmap.js';
import {largeLetters, smallLetters} from '../../../../widgets/art/glyphs.js';
import type {CardKind} from '../../model/card-kind.js';
import {WildCard} from '../../model/cards.js';
import {cardOf} from '../../model/decks/card-texts.js';

export interface CardSize {
	readonly width: number;
	readonly height: number;
}

const written = (font: Readonly<Record<string, string>>, text: string): Bitmap =>
	sideBySide([...text.toUpperCase()].flatMap(character => font[character] ?? []).map(bitmapOf));
const plus = (height: number): Bitmap =>
	overlaid(
		paint(3, height, () => ' '),
		bitmapOf('.#./###/.#.'),
	);

/** The ways to draw a kind of card, largest first. */
export function picturesOf({symbol, pictures}: CardKind): readonly Bitmap[] {
	const sizes = pictures.length > 0 ? pictures.map(bitmapOf) : inLetters(symbol);
	return [...sizes.slice(0, 2).map(doubled), ...sizes].toSorted((one, other) => other.length - one.length);
}

function inLetters(symbol: string): Bitmap[] {
	const figure = symbol.replace('+', '');
	const [large, small] = [written(largeLetters, figure), written(smallLetters, figure)];
	if (figure === symbol) return [large, small];
	// Without its sign, a figure of one digit would pass for a number card.
	return [sideBySide([plus(7), large]), sideBySide([plus(5), small]), ...(figure.length > 1 ? [small] : []), plus(5)];
}

/** The largest picture of a card's symbol that fits in so many pixels. */
export function symbolPicture(text: string, width: number, height: number): Bitmap {
	return picturesOf(cardOf(text).cardKind).find(bitmap => pixelWidth(bitmap) <= width && bitmap.length <= height) ?? [];
}

/**
 * A card's face, with its last row left free for the label. `c` is its colour, `k` black, and a wild has `r`, `b`, `y`
 * and `g`. One that is covered by the next has no right edge, and a dark left one, `e`, to tell it from the last.
 */
export function facePicture(text: string, {width, height}: CardSize, isCovered: boolean): Bitmap {
	return knownFaces(JSON.stringify([text, width, height, isCovered]));
}

/** Every table shows the same few cards. */
const knownFaces = memoized(500, key => paintFace(...(JSON.parse(key) as Parameters<typeof paintFace>)));

function paintFace(text: string, width: number, height: number, isCovered: boolean): Bitmap {
	const card = cardOf(text);
	const [isWild, tall] = [card instanceof WildCard, 2 * height];
	const right = isCovered ? width : width - 1;
	const rim = width >= 16 ? 2 : 1;
	const ground = paint(width, tall, (x, y) => {
		const isCorner = (x === 0 || x === right) && (y === 0 || y === tall - 1);
		if (isCorner) return ' ';
		const isInside = x >= rim && x < right + 1 - rim && y >= rim && y < tall - rim;
		if (isWild && isInside) return 'k';
		if (isCovered && x === 0 && !isWild) return 'e';
		return card.getColor() ? 'c' : 'rbyg'.charAt(Number(x >= width / 2) + 2 * Number(y >= height));
	});
	// A wild's four colours keep clear of the same four in its rim.
	const margin = card.cardKind.role === 'wild' && width >= 9 ? 2 * rim : 0;
	const symbol = symbolPicture(text, right - 1 - margin, tall - 3 - margin);
	return overlaid(
		ground,
		symbol,
		1 + Math.floor((right - 1 - pixelWidth(symbol)) / 2),
		Math.max(1, Math.floor((tall - 1 - symbol.length) / 2)),
	);
}

/** A card's back: a tilted oval, `r`, in the dark, `c`. */
export function backPicture({width, height}: CardSize): Bitmap {
	const tall = 2 * height;
	return rounded(
		paint(width, tall, (x, y) => {
			const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / (tall - 1) - 1];
			const distance = Math.hypot((across + down) / 0.62, (across - down) / 1.25);
			return distance < 0.42 && width >= 9 ? 'y' : distance < 1 ? 'r' : 'c';
		}),
	);
}
