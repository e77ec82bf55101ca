import type {Swatch} from '../../terminal/palette.js';
import {type Bitmap, bitmapOf, doubled, overlaid, paint, pixelWidth, rowsFor, sideBySide} from './bitmap.js';
import {largeLetters, marksAbove, marksBelow, smallLetters} from './glyphs.js';
import type {Paints} from './pixels.js';

type Font = Readonly<Record<string, string>>;

const isDrawn = (mark: string): boolean => mark in marksAbove || mark in marksBelow;

/** A picture for each letter, all of one height, with its accents. `undefined` if the font lacks any. */
function lettersIn(font: Font, text: string): Bitmap[] | undefined {
	const characters =
		text
			// By way of the small letter, a capital sharp s becomes SS too.
			.toLowerCase()
			.replaceAll('’', "'")
			.normalize('NFKD')
			.toUpperCase()
			.match(/\P{M}\p{M}*/gu) ?? [];
	const letters = characters.map(([base = '', ...marks]) => ({
		drawing: Object.hasOwn(font, base) && marks.every(isDrawn) ? font[base] : undefined,
		above: marks.flatMap(mark => marksAbove[mark] ?? []).map(bitmapOf),
		below: marks.flatMap(mark => marksBelow[mark] ?? []).map(bitmapOf),
	}));
	if (letters.length === 0 || letters.some(({drawing}) => !drawing)) return undefined;
	// An accent is two pixels tall, and keeps one clear of its letter or of another accent.
	const top = 3 * Math.max(...letters.map(({above}) => above.length));
	const bottom = letters.some(({below}) => below.length > 0) ? 2 : 0;
	return letters.map(({drawing = '', above, below}) => {
		const base = bitmapOf(drawing);
		const width = Math.max(...[base, ...above, ...below].map(pixelWidth));
		const parts = [
			{bitmap: base, y: top},
			...above.map((bitmap, index) => ({bitmap, y: top - 3 * (index + 1)})),
			...below.map(bitmap => ({bitmap, y: top + base.length})),
		];
		const blank = paint(width, top + base.length + bottom, () => ' ');
		return parts.reduce((letter, {bitmap, y}) => overlaid(letter, bitmap, undefined, y), blank);
	});
}

/** A text in each size that the fonts have, largest first. Each letter's ink is a digit, from 0 to 3 in turn. */
export function letterings(text: string): Bitmap[] {
	const [large, small] = [largeLetters, smallLetters].map(font => {
		const letters = lettersIn(font, text);
		return (
			letters && sideBySide(letters.map((letter, index) => letter.map(row => row.replaceAll('#', `${index % 4}`))))
		);
	});
	return large && small ? [doubled(large), doubled(small), large, small] : [];
}

/** The largest that fits in so many cells. */
export function largestLettering(text: string, width: number, height: number): Bitmap | undefined {
	return letterings(text).find(bitmap => pixelWidth(bitmap) <= width && rowsFor(bitmap) <= height);
}

/** For a lettering in one colour. */
export function lettersPainted(color: Swatch): Paints {
	return {0: color, 1: color, 2: color, 3: color};
}
