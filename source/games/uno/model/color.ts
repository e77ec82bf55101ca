import {IllegalArgumentException} from '../../../core/errors.js';
import {listed, quoted} from '../../../utils/text.js';

export const Color = Object.freeze({GREEN: 'GREEN', BLUE: 'BLUE', YELLOW: 'YELLOW', RED: 'RED'} as const);
export type Color = (typeof Color)[keyof typeof Color];

/** In the order in which a hand is sorted. */
export const colors: readonly Color[] = Object.values(Color);

/** The colour's place in `colors`. Throws for anything that is not a colour. */
export function colorIndex(color: Color): number {
	const index = colors.indexOf(color);
	if (index < 0) throw new IllegalArgumentException(`${quoted(color)} is not a colour. Use ${listed(colors, 'or')}.`);
	return index;
}
