import type {Swatch} from '../../terminal/palette.js';
import {type Bitmap, overlaid, paint} from '../art/bitmap.js';
import {marginOf} from './layout.js';

export type Mark = 'x' | 'o';

export const markColors: Record<Mark, Swatch> = {x: 'coral', o: 'sky'};

/** By their height in pixels. At these sizes a formula gives blots. */
const small: Record<number, Record<Mark, string>> = {
	5: {x: '#   #/ # # /  #  / # # /#   #', o: ' ### /#   #/#   #/#   #/ ### '},
	6: {
		x: '##   ##/ ## ## /  ###  /  ###  / ## ## /##   ##',
		o: ' ##### /##   ##/#     #/#     #/##   ##/ ##### ',
	},
};

/**
 * For cells without rules between them. They leave half a row free, which parts a mark from the one below. Diagonal
 * lines cannot, and join a column of x into a lattice.
 */
const narrow: Record<Mark, readonly string[]> = {x: ['▝▄▘', '▝ ▘'], o: ['▞▀▚', '▝▀▘']};

interface Drawing {
	readonly rows: readonly string[];
	/** Whether the rows are pixels. Otherwise they are characters, where pixels would be too coarse or do not exist. */
	readonly isBitmap: boolean;
}

/** A mark for a cell of at least 2 rows. The drawing fills the cell between its margins. */
export function drawingOf(mark: Mark, cellWidth: number, height: number, ascii: boolean): Drawing {
	const width = cellWidth - 2 * marginOf(cellWidth, height);
	const drawn = (art: readonly string[], isBitmap: boolean): Drawing => ({
		rows: overlaid(
			paint(width, isBitmap ? 2 * height : height, () => ' '),
			art,
		),
		isBitmap,
	});
	if (ascii) return drawn(asciiArt(mark, height > 4 ? height - 1 : height), false);
	if (width < 4) return drawn(narrow[mark], false);
	// Four pixels each way make a blot of an x, and quarter blocks halve their width.
	if (height === 2) return drawn(mark === 'x' ? ['▝▚▞▘', '▗▞▚▖'] : ['▗▀▀▖', '▝▄▄▘'], false);
	const pixels = height === 3 ? 5 : 2 * (height - (height <= 9 ? 1 : 2));
	return drawn(small[pixels]?.[mark].split('/') ?? pixelArt(mark, pixels), true);
}

function pixelArt(mark: Mark, rows: number): Bitmap {
	const columns = rows + 1;
	const isInked = (x: number, y: number): boolean => {
		const [across, down] = [Math.abs((2 * x + 1) / columns - 1), Math.abs((2 * y + 1) / rows - 1)];
		if (mark === 'x') return Math.abs(across - down) < 0.27 && across + down < 1.8;
		const radius = Math.hypot(across, down);
		return radius < 1.03 && radius > 0.62;
	};
	return paint(columns, rows, (x, y) => (isInked(x, y) ? '#' : ' '));
}

function asciiArt(mark: Mark, most: number): readonly string[] {
	if (most === 2) return mark === 'x' ? ['\\/', '/\\'] : ['.--.', "'--'"];
	const half = Math.floor((most - 1) / 2);
	if (mark === 'x') {
		return paint(4 * half + 1, 2 * half + 1, (x, y) => {
			const [isFalling, isRising] = [x === 2 * y, x === 4 * half - 2 * y];
			return ' \\/X'.charAt(Number(isFalling) + 2 * Number(isRising));
		});
	}
	const right = Math.max(4, 4 * half);
	return paint(right + 1, 2 * half + 1, (x, y) => {
		const [side, between] = y === 0 ? '.-' : y === 2 * half ? "'-" : '| ';
		return (x === 0 || x === right ? side : between) ?? ' ';
	});
}
