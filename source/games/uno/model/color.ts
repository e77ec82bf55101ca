import {IllegalArgumentException} from '../../../core/errors.js';
import {orList} from '../../../messages/message.js';
import {english} from '../../../messages/translate.js';
import {quoted} from '../../../utils/text.js';

export const Color = Object.freeze({GREEN: 'GREEN', BLUE: 'BLUE', YELLOW: 'YELLOW', RED: 'RED'} as const);
export type Color = (typeof Color)[keyof typeof Color];

/** In the order in which a hand is sorted. */
export const colors: readonly Color[] = Object.values(Color);

/** Throws for anything that is not a colour. */
export function checkColor(color: Color): Color {
	if (colors.includes(color)) return color;
	throw new IllegalArgumentException(`${quoted(color)} is not a colour. Use ${english(orList(colors))}.`);
}
