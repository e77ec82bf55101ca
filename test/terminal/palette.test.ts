import {expect, test} from 'vitest';
import {lookOf} from '../../source/terminal/look.js';
import {PLAIN, restyled} from '../../source/terminal/output/style.js';
import {inks, palette, parametersFor} from '../../source/terminal/palette.js';

const indexOf = swatch => Number(/\((\d+)/.exec(palette[swatch])[1]);
const hex = text => text.match(/../g).map(part => Number.parseInt(part, 16));

const shown = (codes, look) => parametersFor(restyled(PLAIN, codes), look);
const inkOf = swatch => `38;5;${indexOf(swatch)}`;

/** As xterm defines the colours from 16 up. */
function rgbOf(swatch, isLight) {
	const index = Number(shown(inkOf(swatch), {colors: 256, isLight}).split(';')[2]);
	if (index >= 232) return new Array(3).fill(8 + 10 * (index - 232));
	return [36, 6, 1].map(place => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / place) % 6]);
}

/** As WCAG 2 defines it. */
function contrast(...colors) {
	const [one, other] = colors.map(rgb => {
		const [red, green, blue] = rgb.map(part => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4));
		return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
	});
	return Math.max(one / other, other / one);
}

test('the measure gives the known figures', () => {
	expect(contrast(hex('000000'), hex('ffffff'))).toBeCloseTo(21);
	expect(contrast(hex('767676'), hex('ffffff'))).toBeCloseTo(4.54);
});

test.each([
	['000000', false],
	['282c34', false],
	['ffffff', true],
	['eeeeee', true],
])('text has a contrast of 4.5 on #%s, and lines one of 2', (background, isLight) => {
	const isFaint = swatch => contrast(rgbOf(swatch, isLight), hex(background)) < (swatch === 'line' ? 2 : 4.5);
	expect(Object.keys(inks).filter(isFaint)).toEqual([]);
});

const lettersOn = {
	white: ['green', 'blue', 'red', 'wild', 'back', 'violet', 'magenta'],
	black: [
		'yellow',
		'turn',
		'bubble',
		'backEdge',
		'orange',
		'lime',
		'azure',
		'purple',
		'pink',
		'aqua',
		'scarlet',
		'rust',
		'turquoise',
	],
};

const pairs = Object.entries(lettersOn).flatMap(([ink, fills]) => fills.map(fill => [ink, fill]));

test.each([false, true])('so has text on every card and tag (light: %s)', isLight => {
	expect(new Set([...Object.keys(inks), ...pairs.flat(), 'wash'])).toEqual(new Set(Object.keys(palette)));
	expect(pairs.filter(pair => contrast(...pair.map(swatch => rgbOf(swatch, isLight))) < 4.5)).toEqual([]);
});

test.each([false, true])('a large mark has a contrast of 3 on the wash under it (light: %s)', isLight => {
	for (const mark of ['coral', 'sky'])
		expect(contrast(rgbOf(mark, isLight), rgbOf('wash', isLight))).toBeGreaterThan(3);
});

const XTERM = [
	...'000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5'.split(' '),
	...'7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff'.split(' '),
];

/** Among 16 colours in xterm, which brightens the first eight when they are bold. */
function basicContrast(codes, isLight) {
	const parameters = shown(codes, {colors: 16, isLight}).split(';').map(Number);
	const [front, back = isLight ? 107 : 40] = parameters.filter(code => code >= 30);
	const isBright = front >= 90 || parameters.includes(1);
	return contrast(hex(XTERM[(front % 10) + (isBright ? 8 : 0)]), hex(XTERM[(back % 10) + (back >= 100 ? 8 : 0)]));
}

test.each([
	[false, ''],
	[false, '1;'],
	[true, ''],
	[true, '1;'],
])("the same holds with xterm's 16 colours, on black and on white (light: %s, after '%s')", (isLight, weight) => {
	const isFaint = ink => basicContrast(weight + inkOf(ink), isLight) < (ink === 'line' ? 2 : 4.5);
	const isLost = ([ink, fill]) => basicContrast(`${weight}${inkOf(ink)};48;5;${indexOf(fill)}`, isLight) < 4.5;
	expect([...Object.keys(inks).filter(isFaint), ...pairs.filter(isLost)]).toEqual([]);
});

test('no two swatches go by one index, and each has a stand-in among 16', () => {
	const swatches = Object.keys(palette);
	expect(new Set(swatches.map(indexOf)).size).toBe(swatches.length);
	for (const isLight of [false, true])
		for (const swatch of swatches) expect(shown(inkOf(swatch), {colors: 16, isLight})).toMatch(/^[39][0-7]$/);
});

test.each([
	['0;15', true],
	['0;default;7', true],
	['15;0', false],
	['7;8', false],
	['default;default', undefined],
])('COLORFGBG=%s is a first guess', (COLORFGBG, isLight) => {
	expect(lookOf({COLORFGBG}).isLight).toBe(isLight);
});
