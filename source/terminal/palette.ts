import type {Look} from './look.js';
import {nearestBasic} from './output/nearest-basic.js';
import {parametersOf, type Style} from './output/style.js';

/** A colour as its index among 256, and its stand-in among 16. A computed one would turn the green and the grey black. */
type Shade = readonly [index: number, standIn: number];

interface Shades {
	readonly dark: Shade;
	readonly light: Shade;
}

/** Cards and tags, and the letters on them. They are the same on any terminal. */
const fills = {
	green: [28, 2],
	blue: [26, 4],
	yellow: [220, 3],
	red: [160, 1],
	// The dark side of Flip.
	turquoise: [44, 6],
	violet: [91, 5],
	rust: [166, 3],
	magenta: [162, 13],
	back: [60, 5],
	backEdge: [146, 7],
	turn: [214, 3],
	bubble: [153, 7],
	// People's animals and number keys.
	orange: [202, 3],
	lime: [70, 10],
	azure: [33, 14],
	purple: [134, 13],
	pink: [211, 13],
	aqua: [36, 6],
	scarlet: [196, 9],
	white: [231, 15],
	black: [16, 0],
} as const satisfies Record<string, Shade>;

/** Fills that depend on the terminal's background. */
const grounds = {
	// Among 16 colours, neither white nor black is sure to read on the grey.
	wild: {dark: [238, 7], light: [238, 0]},
	/** Under the last mark. It is not used among 16 colours. */
	wash: {dark: [237, 8], light: [254, 7]},
} as const satisfies Record<string, Shades>;

/**
 * What is drawn on the terminal's own background. No one colour has a contrast of 4.5 on both dark and light. The dark
 * ones are no brighter than that takes, since a light terminal that does not say so gets them too. Among 16
 * colours only black, red, blue and magenta read on white.
 */
export const inks = {
	line: {dark: [241, 8], light: [247, 8]},
	muted: {dark: [246, 7], light: [242, 0]},
	accent: {dark: [208, 13], light: [126, 5]},
	coral: {dark: [203, 9], light: [124, 1]},
	sky: {dark: [39, 6], light: [25, 4]},
	leaf: {dark: [34, 2], light: [22, 0]},
	gold: {dark: [172, 3], light: [94, 0]},
	orchid: {dark: [171, 13], light: [91, 5]},
	teal: {dark: [37, 6], light: [23, 12]},
	peach: {dark: [209, 3], light: [94, 1]},
	rose: {dark: [212, 13], light: [125, 5]},
	lemon: {dark: [221, 11], light: [58, 0]},
} as const satisfies Record<string, Shades>;

export type Swatch = keyof typeof fills | keyof typeof grounds | keyof typeof inks;

const swatches = [
	...Object.entries(fills).map(([name, shade]) => ({name, dark: shade, light: shade})),
	...Object.entries({...grounds, ...inks}).map(([name, shades]) => ({name, ...shades})),
];

/** Colours as Ink takes them. A swatch goes by its dark index, which is why no two may share one. */
export const palette = Object.fromEntries(swatches.map(({name, dark}) => [name, `ansi256(${dark[0]})`])) as Record<
	Swatch,
	string
>;

const byIndex = new Map<number, Shades>(swatches.map(swatch => [swatch.dark[0], swatch]));

/** The code that selects a colour among 16. */
function basicCode(standIn: number, isBackground: boolean): number {
	const code = standIn < 8 ? 30 + standIn : 82 + standIn;
	return isBackground ? code + 10 : code;
}

/** The parameters of the escape code that shows one of the 256 colours on a terminal. Empty if it has no colours. */
function colorFor(index: number, isBackground: boolean, {colors, isLight}: Look): string {
	if (colors === 0) return '';
	const [shown = index, standIn] = byIndex.get(index)?.[isLight ? 'light' : 'dark'] ?? [];
	return colors === 16
		? `${basicCode(standIn ?? nearestBasic(index), isBackground)}`
		: `${isBackground ? 48 : 38};5;${shown}`;
}

/** The parameters of the escape code that shows a style on a terminal, so that its text can be read there. */
export function parametersFor(style: Style, look: Look): string {
	const parameters = parametersOf(style, (index, isBackground) => colorFor(index, isBackground, look));
	if (look.colors !== 16) return parameters;
	return (
		parameters
			// Of the basic colours, only red, blue, magenta and black are dark enough for white letters.
			.replace(/97(?=;(?:4[2367]|105)$)/, '30')
			// Bold often brightens a colour: black to grey, and red and magenta beyond what reads on white.
			.replace(look.isLight ? /^1;(?=3[015])/ : /^1;(?=30)/, '')
	);
}
