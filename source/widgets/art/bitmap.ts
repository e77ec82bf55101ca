import {range} from '../../utils/lists.js';
/** Rows of pixels, each a character. A space is transparent, and `#` is the usual ink. */
export type Bitmap = readonly string[];

/** From rows parted by slashes or line breaks, with dots for the transparent pixels. */
export function bitmapOf(drawing: string): Bitmap {
	return drawing
		.trim()
		.split(/\s*[/\n]\s*/)
		.map(row => row.replaceAll('.', ' '));
}

export const pixelWidth = (bitmap: Bitmap): number => bitmap[0]?.length ?? 0;

/** The terminal's rows that it takes. Two pixels to a cell make them about square. */
export const rowsFor = (bitmap: Bitmap): number => Math.ceil(bitmap.length / 2);

export function paint(width: number, height: number, pixelAt: (x: number, y: number) => string): Bitmap {
	return range(0, height - 1).map(y =>
		range(0, width - 1)
			.map(x => pixelAt(x, y))
			.join(''),
	);
}

/** Twice as wide and twice as tall. */
export function doubled(bitmap: Bitmap): Bitmap {
	return paint(2 * pixelWidth(bitmap), 2 * bitmap.length, (x, y) => bitmap[y >> 1]?.[x >> 1] ?? ' ');
}

/** One picture over another, by default in its middle. */
export function overlaid(
	below: Bitmap,
	above: Bitmap,
	left = Math.floor((pixelWidth(below) - pixelWidth(above)) / 2),
	top = Math.floor((below.length - above.length) / 2),
): Bitmap {
	return paint(pixelWidth(below), below.length, (x, y) => above[y - top]?.[x - left]?.trim() || (below[y]?.[x] ?? ' '));
}

/** Pictures of one height side by side, a pixel apart. */
export function sideBySide(bitmaps: readonly Bitmap[]): Bitmap {
	return (bitmaps[0] ?? []).map((_, y) => bitmaps.map(bitmap => bitmap[y]).join(' '));
}

/** Without its corner pixels. */
export function rounded(bitmap: Bitmap): Bitmap {
	return bitmap.map((row, y) => (y === 0 || y === bitmap.length - 1 ? ` ${row.slice(1, -1)} ` : row));
}

/** Pressed together about its middle, to this share of its width. It takes the same room. */
export function squeezed(bitmap: Bitmap, share: number): Bitmap {
	const middle = pixelWidth(bitmap) / 2;
	return paint(
		2 * middle,
		bitmap.length,
		(x, y) => bitmap[y]?.[Math.floor(middle + (x + 0.5 - middle) / share)] ?? ' ',
	);
}
