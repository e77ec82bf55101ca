import type {Look} from './look.js';
import {nearestBasic} from './nearest-basic.js';

/** A colour as its index among 256, and its stand-in among 16. A computed one would turn the green and the grey black. */
type Shade = readonly [index: number, standIn: number];

/** Cards and tags, and the letters on them. They are the same on any terminal. */
const fills = {
	green: [28, 2],
	blue: [26, 4],
	yellow: [220, 3],
	red: [160, 1],
	wild: [238, 8],
	back: [60, 5],
	backEdge: [146, 7],
	turn: [214, 3],
	bubble: [153, 7],
	white: [231, 15],
	black: [16, 0],
} as const satisfies Record<string, Shade>;

/**
 * What is drawn on the terminal's own background. No one colour has a contrast of 4.5 on both dark and light. The dark
 * ones are no brighter than that takes, since a light terminal that does not say so gets them too.
 */
export const inks = {
	line: {dark: [241, 8], light: [247, 8]},
	muted: {dark: [246, 7], light: [242, 8]},
	accent: {dark: [208, 13], light: [126, 5]},
	coral: {dark: [203, 9], light: [124, 1]},
	sky: {dark: [39, 6], light: [25, 4]},
	leaf: {dark: [34, 2], light: [22, 2]},
	// Among 16 colours, no yellow reads on white.
	gold: {dark: [172, 3], light: [94, 8]},
	orchid: {dark: [171, 13], light: [91, 5]},
	teal: {dark: [37, 6], light: [23, 6]},
} as const satisfies Record<string, {dark: Shade; light: Shade}>;

export type Swatch = keyof typeof fills | keyof typeof inks;

const swatches = [
	...Object.entries(fills).map(([name, shade]) => ({name, dark: shade, light: shade})),
	...Object.entries(inks).map(([name, shades]) => ({name, ...shades})),
];

/** Colours as Ink takes them. A swatch goes by its dark index, which is why no two may share one. */
export const palette = Object.fromEntries(swatches.map(({name, dark}) => [name, `ansi256(${dark[0]})`])) as Record<
	Swatch,
	string
>;

const byIndex = new Map<number, {dark: Shade; light: Shade}>(swatches.map(swatch => [swatch.dark[0], swatch]));

/** The code that selects a colour among 16. */
function basicCode(standIn: number, isBackground: boolean): number {
	const code = standIn < 8 ? 30 + standIn : 82 + standIn;
	return isBackground ? code + 10 : code;
}

/** The parameters of the escape code that shows one of the 256 colours on a terminal. Empty if it has no colours. */
export function colorFor(index: number, isBackground: boolean, {colors, isLight}: Look): string {
	if (colors === 0) return '';
	const [shown = index, standIn] = byIndex.get(index)?.[isLight ? 'light' : 'dark'] ?? [];
	return colors === 16
		? `${basicCode(standIn ?? nearestBasic(index), isBackground)}`
		: `${isBackground ? 48 : 38};5;${shown}`;
}
