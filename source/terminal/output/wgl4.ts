import {standInsFrom} from './ascii.js';

/**
 * Windows' classic console draws a box for any glyph that its font lacks. Its fonts, Consolas among them, keep to
 * Windows Glyph List 4. Each key here is in that list, and stands in for the glyphs beside it.
 */
const standIns = standInsFrom({
	'┌': '╭',
	'┐': '╮',
	'└': '╰',
	'┘': '╯',
	'═': '━',
	'║': '┃',
	'╬': '╋',
	'╔': '┏',
	'╗': '┓',
	'╚': '┗',
	'╝': '┛',
	'-': '╌',
	'¦': '╎',
	'│': '▏▕',
	'/': '╱▞',
	'\\': '╲▚',
	_: '▁▂',
	'▄': '▃▅▖▗',
	'█': '▆▇',
	'▀': '▘▝',
	'♦': '◆',
	'*': '★',
	Ø: '⊖',
});

/** A glyph for one cell of the classic console. Names and talk stay as they are, since its font may have their script. */
export function toWgl4(character: string): string {
	return standIns.get(character) ?? character;
}
