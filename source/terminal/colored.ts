import chalk, {type BackgroundColorName, type ForegroundColorName, foregroundColorNames} from 'chalk';
import {capitalized} from '../utils/text.js';

const isNamed = (color: string): color is ForegroundColorName => foregroundColorNames.some(name => name === color);

/** Takes a colour in any of Ink's spellings. Ink does not export its own way of doing this. */
export function colored(text: string, color: string | undefined, isBackground: boolean): string {
	if (!color) return text;
	if (isNamed(color)) {
		return chalk[isBackground ? (`bg${capitalized(color)}` as BackgroundColorName) : color](text);
	}
	if (color.startsWith('#')) return chalk[isBackground ? 'bgHex' : 'hex'](color)(text);
	const index = /^ansi256\(\s?(\d+)\s?\)$/.exec(color)?.[1];
	if (index) return chalk[isBackground ? 'bgAnsi256' : 'ansi256'](Number(index))(text);
	const [, red, green, blue] = /^rgb\(\s?(\d+),\s?(\d+),\s?(\d+)\s?\)$/.exec(color) ?? [];
	return red ? chalk[isBackground ? 'bgRgb' : 'rgb'](Number(red), Number(green), Number(blue))(text) : text;
}
