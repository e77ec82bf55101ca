import type {Swatch} from '../../terminal/palette.js';
import {fit} from '../../terminal/text.js';
import {range} from '../../utils/lists.js';
import {halfBlocks} from '../art/pixels.js';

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

/** A mark in the middle of `height` rows, which are at least 2, each `width` wide. */
export function markRows(mark: Mark, width: number, height: number, ascii: boolean): string[] {
	if (ascii) return padded(asciiArt(mark, height > 4 ? height - 1 : height), width, height);
	if (width < 4) return padded(narrow[mark], width, height);
	// Four pixels each way make a blot of an x, and quarter blocks halve their width.
	if (height === 2) return padded(mark === 'x' ? ['▝▚▞▘', '▗▞▚▖'] : ['▗▀▀▖', '▝▄▄▘'], width, height);
	const pixels = height === 3 ? 5 : 2 * (height - (height <= 9 ? 1 : 2));
	return halfBlocks(padded(small[pixels]?.[mark].split('/') ?? pixelArt(mark, pixels), width, 2 * height));
}

function padded(art: readonly string[], width: number, height: number): string[] {
	const above = Math.floor((height - art.length) / 2);
	return range(0, height - 1).map(row => fit(art[row - above] ?? '', width, 'centre'));
}

function pixelArt(mark: Mark, rows: number): string[] {
	const columns = rows + 1;
	const isInked = (x: number, y: number): boolean => {
		const [across, down] = [Math.abs((2 * x + 1) / columns - 1), Math.abs((2 * y + 1) / rows - 1)];
		if (mark === 'x') return Math.abs(across - down) < 0.27 && across + down < 1.8;
		const radius = Math.hypot(across, down);
		return radius < 1.03 && radius > 0.62;
	};
	return range(0, rows - 1).map(y =>
		range(0, columns - 1)
			.map(x => (isInked(x, y) ? '#' : ' '))
			.join(''),
	);
}

function asciiArt(mark: Mark, most: number): string[] {
	if (most === 2) return mark === 'x' ? ['\\/', '/\\'] : ['.--.', "'--'"];
	const half = Math.floor((most - 1) / 2);
	const inner = Math.max(3, 4 * half - 1);
	return range(-half, half).map(row => {
		const distance = Math.abs(row);
		if (mark === 'o') {
			const edge = distance < half ? '|' : row < 0 ? '.' : "'";
			return edge + (distance < half ? ' ' : '-').repeat(inner) + edge;
		}
		const [left, right] = row < 0 ? '\\/' : '/\\';
		return row === 0 ? 'X' : `${left}${' '.repeat(4 * distance - 1)}${right}`;
	});
}
