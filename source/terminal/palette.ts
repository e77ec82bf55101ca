import type {Look} from './look.js';
import {nearestBasic} from './nearest-basic.js';

/**
 * Every colour that Parlor uses, as its index among 256 and its stand-in among 16. A computed stand-in would
 * turn the green and the grey black. Those meant for text read on both dark and light backgrounds.
 */
const swatches = {
	green: [28, 2],
	blue: [26, 4],
	yellow: [220, 3],
	red: [160, 1],
	wild: [238, 8],
	back: [60, 5],
	backEdge: [146, 7],
	turn: [214, 3],
	bubble: [153, 7],
	line: [240, 8],
	white: [231, 15],
	black: [16, 0],
	muted: [244, 8],
	accent: [166, 5],
	coral: [167, 1],
	sky: [32, 6],
	leaf: [34, 2],
	gold: [172, 3],
	orchid: [134, 5],
	teal: [30, 6],
} as const;

export type Swatch = keyof typeof swatches;

/** Colours as Ink takes them. */
export const palette = Object.fromEntries(
	Object.entries(swatches).map(([name, [index]]) => [name, `ansi256(${index})`]),
) as Record<Swatch, string>;

const standIns = new Map<number, number>(Object.values(swatches));

/** The code that selects a colour among 16. */
function basicCode(index: number, isBackground: boolean): number {
	const standIn = standIns.get(index) ?? nearestBasic(index);
	const code = standIn < 8 ? 30 + standIn : 82 + standIn;
	return isBackground ? code + 10 : code;
}

/** The parameters of the escape code that shows one of the 256 colours on a terminal. Empty if it has no colours. */
export function colorFor(index: number, isBackground: boolean, {colors}: Look): string {
	if (colors === 0) return '';
	return colors === 16 ? `${basicCode(index, isBackground)}` : `${isBackground ? 48 : 38};5;${index}`;
}
