import type {Size} from '../size.js';
import {wiped} from './painter.js';

/** The alternate screen, no cursor, no wrapping, and marked pastes; and the same undone. */
export const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
export const LEAVE = '\x1b[0m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

export const HOME = '\x1b[H';

/** Gives a terminal its own screen back. One without an alternate screen would go on showing the hand. */
export function leaving(window: Size): string {
	return `${wiped(window)}${HOME}${LEAVE}`;
}
