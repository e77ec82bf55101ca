import {IllegalArgumentException} from '../../../core/errors.js';
import {orList} from '../../../messages/message.js';
import {english} from '../../../messages/translate.js';
import {itemAt} from '../../../utils/lists.js';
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

/** A two-sided deck is played on one side at a time. Any other deck has only a light one. */
export type Side = 'light' | 'dark';

/** The sides never meet, so each dark colour is one of the same four under another name. */
const darkNames = {GREEN: 'TEAL', BLUE: 'PURPLE', YELLOW: 'ORANGE', RED: 'PINK'} as const;

/** A colour as players, moves and files call it. */
export type ColorName = Color | (typeof darkNames)[Color];

export const colorNames: Readonly<Record<Side, readonly ColorName[]>> = {light: colors, dark: Object.values(darkNames)};

export const allColorNames: readonly ColorName[] = [...colorNames.light, ...colorNames.dark];

export function nameOn(side: Side, color: Color): ColorName {
	return side === 'dark' ? darkNames[color] : color;
}

export function colorCalled(name: ColorName): Color {
	return itemAt(colors, allColorNames.indexOf(name) % colors.length);
}

export function sideOfColor(name: ColorName): Side {
	return colorNames.dark.includes(name) ? 'dark' : 'light';
}

export function otherSide(side: Side): Side {
	return side === 'light' ? 'dark' : 'light';
}
