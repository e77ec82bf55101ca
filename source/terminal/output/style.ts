/**
 * How a cell looks, packed into one small number so that equal styles are identical and need no table: a bit for
 * each effect, and above them the two colours, each as its index among 256 plus one.
 */
export type Style = number;

export const PLAIN: Style = 0;

const effects = {bold: 1, dim: 2, italic: 4, underline: 8, inverse: 16, strikethrough: 32} as const;

const FOREGROUND_SHIFT = 6;
const BACKGROUND_SHIFT = 15;
const COLOR_MASK = 511;

/** Each effect with the codes that start and end it. */
const switches = [
	[effects.bold, 1, 22],
	[effects.dim, 2, 22],
	[effects.italic, 3, 23],
	[effects.underline, 4, 24],
	[effects.inverse, 7, 27],
	[effects.strikethrough, 9, 29],
] as const;

const SEEN_ON_SPACE = effects.underline | effects.inverse | effects.strikethrough | (COLOR_MASK << BACKGROUND_SHIFT);

export function showsOnSpace(style: Style): boolean {
	return (style & SEEN_ON_SPACE) !== 0;
}

function withColor(style: Style, isBackground: boolean, index: number | undefined): Style {
	const shift = isBackground ? BACKGROUND_SHIFT : FOREGROUND_SHIFT;
	return (style & ~(COLOR_MASK << shift)) | ((index === undefined ? 0 : Math.min(index, 255) + 1) << shift);
}

/** Takes the colour that follows 38 or 48 off the codes. A true colour becomes a near one of the 6 × 6 × 6 cube. */
function takeColor(codes: number[]): number | undefined {
	if (codes.shift() === 5) return codes.shift();
	return 16 + codes.splice(0, 3).reduce((index, level) => index * 6 + Math.round(level / 51), 0);
}

/** A style after an escape code with these parameters. */
export function restyled(before: Style, parameters: string): Style {
	const codes = parameters.split(';').map(Number);
	let style = before;
	for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
		const [tens, unit] = [Math.floor(code / 10), code % 10];
		if (code === 0) style = PLAIN;
		else if (code === 38 || code === 48) style = withColor(style, code === 48, takeColor(codes));
		else if (tens === 3 || tens === 4) style = withColor(style, tens === 4, unit === 9 ? undefined : unit);
		else if (tens === 9 || tens === 10) style = withColor(style, tens === 10, 8 + unit);
		for (const [effect, start, end] of switches) {
			if (code === start) style |= effect;
			else if (code === end) style &= ~effect;
		}
	}
	return style;
}

/** The parameters of the escape code that sets a style on plain text. `colorCode` may be empty, for no colour. */
export function parametersOf(style: Style, colorCode: (index: number, isBackground: boolean) => string): string {
	const codes = switches.filter(([effect]) => style & effect).map(([, start]) => `${start}`);
	for (const shift of [FOREGROUND_SHIFT, BACKGROUND_SHIFT]) {
		const color = (style >> shift) & COLOR_MASK;
		if (color > 0) codes.push(colorCode(color - 1, shift === BACKGROUND_SHIFT));
	}
	return codes.filter(Boolean).join(';');
}
