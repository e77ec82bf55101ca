import {KEY, type Screen} from '../test/support/screen.js';

/** Keys, and how to tell their effect from the frames that other players' moves cause. */
export interface Keystroke {
	readonly key: string;
	readonly kind: 'move' | 'look' | 'talk';
	hasWorked(): boolean;
}

/** The rows of an 80 × 24 UNO table from the hand down. Cards in flight stay above them. */
const footOf = (screen: Screen): string => screen.rows(14, 24);

const isHelp = (screen: Screen): boolean => screen.rows(0, 1).includes('Help');

/**
 * What a fidgety player presses next, in this version or the second release: a move in their turn, and otherwise an arrow, or
 * `?` if that would do nothing. One who `talks` says a few words in place of the arrow.
 */
export function nextKeystroke(screen: Screen, talks = false): Keystroke {
	const changing = (kind: Keystroke['kind'], key: string, part: (screen: Screen) => unknown): Keystroke => {
		const before = part(screen);
		return {key, kind, hasWorked: () => part(screen) !== before};
	};
	if (isHelp(screen)) return changing('look', '?', isHelp);
	const foot = footOf(screen);
	const hints = screen.rows(23, 24);
	// An arrow that crossed with the start of the turn leaves the cursor on what is refused, again and again.
	const isRefused = /doesn't fit|be played|be added|No card answers|Enter (why not|catch)/.test(foot);
	if (isRefused && /d (draw|pass|take)/.test(foot)) return changing('move', 'd', footOf);
	// Where letters are talk, the way to draw is by the buttons.
	if (isRefused && foot.includes('Your turn') && !/Enter (draw|pass|take)/.test(hints)) {
		return changing('look', hints.includes('Enter catch') ? KEY.left : KEY.down, footOf);
	}
	if (/Enter (?!catch|why not)/.test(hints)) return changing('move', KEY.enter, footOf);
	if (talks) {
		const words = `well played ${Math.floor(1000 * Math.random())}`;
		return {key: `/${words}${KEY.enter}`, kind: 'talk', hasWorked: () => screen.rows(0, 1).includes(`: ${words}`)};
	}
	// On the only button, or the only card, an arrow has nowhere to go.
	const isStuck = / [◄◀]/.test(foot) || !/'s hand .*· (?!1 card)\d+ cards/.test(screen.rows(10, 15));
	return isStuck ? changing('look', '?', isHelp) : changing('look', KEY.right, footOf);
}
