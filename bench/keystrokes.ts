import {footOf, wantsKey} from '../test/support/players.js';
import {KEY, type Screen} from '../test/support/screen.js';

/** A key, and how to tell its effect from the frames that other players' moves cause. */
export interface Keystroke {
	readonly key: string;
	hasWorked(): boolean;
}

/** The rows of an 80 × 24 UNO table that hold the hand and its cursor. */
const handOf = (screen: Screen): string => screen.lines.slice(15, 22).join('\n');

const isHelp = (screen: Screen): boolean => screen.lines[0].includes('Help');

/** What a fidgety player presses next: a move in their turn, and otherwise an arrow, or `?` if that would do nothing. */
export function nextKeystroke(screen: Screen): Keystroke {
	const changing = (key: string, part: (screen: Screen) => unknown): Keystroke => {
		const before = part(screen);
		return {key, hasWorked: () => part(screen) !== before};
	};
	if (isHelp(screen)) return changing('?', isHelp);
	// An arrow that crossed with the start of the turn leaves the cursor on what is refused, again and again.
	const wasRefused = /doesn't fit|be played|be added|No card answers|▶ Catch/.test(screen.text);
	// Cards in flight change the table at any time, but not the foot of the screen.
	if (wantsKey(screen)) return changing(wasRefused ? 'd' : KEY.enter, footOf);
	// On the only button, while Enter is still guarded, an arrow has nowhere to go.
	if (footOf(screen).includes(' ◀')) return changing('?', isHelp);
	return /'s hand .*· (?!1 card)\d+ cards/.test(screen.text) ? changing(KEY.right, handOf) : changing('?', isHelp);
}
