import type {TextProps} from 'ink';
import {palette, type Swatch} from '../../../../terminal/palette.js';
import {colorNameOf} from '../../model/cards.js';
import {allColorNames, type Color, type ColorName, nameOn, type Side} from '../../model/color.js';
import {cardOf, isCardText} from '../../model/decks/card-texts.js';

interface CardColors {
	readonly fill: Swatch;
	readonly ink: Swatch;
}

/** `line` is the same colour for lines and letters, which must read on the terminal's own background. */
const byColor: Readonly<Record<ColorName, CardColors & {readonly line: Swatch}>> = {
	GREEN: {fill: 'green', ink: 'white', line: 'leaf'},
	BLUE: {fill: 'blue', ink: 'white', line: 'sky'},
	YELLOW: {fill: 'yellow', ink: 'black', line: 'gold'},
	RED: {fill: 'red', ink: 'white', line: 'coral'},
	TEAL: {fill: 'turquoise', ink: 'black', line: 'teal'},
	PURPLE: {fill: 'violet', ink: 'white', line: 'orchid'},
	ORANGE: {fill: 'rust', ink: 'black', line: 'peach'},
	PINK: {fill: 'magenta', ink: 'white', line: 'rose'},
};

/** For whatever stands for a whole side. */
export const sideColors: Readonly<Record<Side, CardColors>> = {
	light: {fill: 'white', ink: 'black'},
	dark: byColor.PURPLE,
};

export function lineColorOf(color: ColorName | undefined): Swatch {
	return color ? byColor[color].line : 'muted';
}

/** The paints for a wild's picture. */
export function fourColorsOn(side: Side): Readonly<Record<'g' | 'b' | 'y' | 'r', Swatch>> {
	const fillOf = (color: Color): Swatch => byColor[nameOn(side, color)].fill;
	return {g: fillOf('GREEN'), b: fillOf('BLUE'), y: fillOf('YELLOW'), r: fillOf('RED')};
}

/** For a card's text or a colour's name. */
export function colorIn(piece: string): ColorName | undefined {
	return isCardText(piece) ? colorNameOf(cardOf(piece)) : allColorNames.find(name => name === piece);
}

export function colorsOf(piece: string): CardColors {
	const color = colorIn(piece);
	return color ? byColor[color] : {fill: 'wild', ink: 'white'};
}

/** For a card or a colour in a line of text. */
export function pieceStyle(piece: string): TextProps {
	const {fill, ink} = colorsOf(piece);
	return {bold: true, color: palette[ink], backgroundColor: palette[fill]};
}
