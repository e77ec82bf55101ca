import {range} from '../../../core/lists.js';
import {halfBlocks} from '../../../widgets/pixels.js';
import type {Tone} from '../../../widgets/spans.js';
import type {Mark} from '../events.js';

export const markTones: Record<Mark, Tone> = {x: {color: 'coral', bold: true}, o: {color: 'sky', bold: true}};

/** At the smallest size a formula gives blots. */
const small: Record<Mark, readonly string[]> = {
	x: ['##   ##', ' ## ## ', '  ###  ', '  ###  ', ' ## ## ', '##   ##'],
	o: [' ##### ', '##   ##', '#     #', '#     #', '##   ##', ' ##### '],
};
const tiny: Record<Mark, readonly string[]> = {
	x: ['     ', '#   #', ' # # ', '  #  ', ' # # ', '#   #'],
	o: ['     ', ' ### ', '#   #', '#   #', '#   #', ' ### '],
};

/** A mark drawn `height` rows tall, which is at least 3. */
export function markArt(mark: Mark, height: number, isThin: boolean): string[] {
	if (height === 3) return halfBlocks((isThin ? tiny : small)[mark]);
	const [columns, rows] = [2 * height + 1, 2 * height];
	const isInked = (x: number, y: number): boolean => {
		const [across, down] = [Math.abs((2 * x + 1) / columns - 1), Math.abs((2 * y + 1) / rows - 1)];
		if (mark === 'x') return Math.abs(across - down) < 0.24;
		const radius = Math.hypot(across, down);
		return radius < 1.03 && radius > 0.64;
	};
	return halfBlocks(
		range(0, rows - 1).map(y =>
			range(0, columns - 1)
				.map(x => (isInked(x, y) ? '#' : ' '))
				.join(''),
		),
	);
}
