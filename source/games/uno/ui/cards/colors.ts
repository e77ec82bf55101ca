import type {TextProps} from 'ink';
import {palette, type Swatch} from '../../../../terminal/palette.js';
import type {Color} from '../../model/color.js';
import {colors} from '../../model/color.js';

interface CardColors {
	readonly fill: Swatch;
	readonly ink: Swatch;
}

const byColor: Readonly<Record<Color, CardColors>> = {
	GREEN: {fill: 'green', ink: 'white'},
	BLUE: {fill: 'blue', ink: 'white'},
	YELLOW: {fill: 'yellow', ink: 'black'},
	RED: {fill: 'red', ink: 'white'},
};

/** The same colours for lines and letters, which must read on the terminal's own background. */
export const lineColors: Readonly<Record<Color, Swatch>> = {GREEN: 'leaf', BLUE: 'sky', YELLOW: 'gold', RED: 'coral'};

/** For a card's text or a colour's name. */
export function colorIn(piece: string): Color | undefined {
	return colors.find(name => piece.includes(name));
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
