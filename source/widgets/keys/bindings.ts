import {capitalized, listed} from '../../utils/text.js';

/** Keys and what they are for. Handlers, the hint line and the help are all made from these. */
export interface Binding {
	/** As `useKeys` names them. */
	readonly keys: readonly string[];
	readonly label: string;
	/** For terminals without arrows. */
	readonly asciiLabel?: string;
	readonly help: string;
	/** When the hint line is too short for all, the highest ranks go first. */
	readonly rank: number;
	/** Whether its character keeps this meaning among friends, where the others begin a message. */
	readonly isKeptInTalk?: boolean;
}

/** A binding on a particular screen. */
export interface Action {
	readonly binding: Binding;
	/** Its words on the hint line. Without them it is only in the help. */
	readonly hint?: string | false;
	/** Absent where a list handles the key itself, or where the key does nothing now. */
	readonly run?: ((key: string) => void) | false;
}

const vertical = ['up', 'down', 'k', 'j'];
const horizontal = ['left', 'right', 'h', 'l'];

export const keys = {
	move: {
		keys: [...vertical, ...horizontal],
		label: '←↑↓→',
		asciiLabel: 'Arrows',
		help: 'Move the cursor.',
		rank: 4,
	},
	upDown: {keys: vertical, label: '↑↓', asciiLabel: 'Up/Down', help: 'Move up and down.', rank: 4},
	leftRight: {
		keys: horizontal,
		label: '←→',
		asciiLabel: 'Left/Right',
		help: 'Go to the previous or the next.',
		rank: 2,
	},
	page: {keys: ['pageUp', 'pageDown'], label: 'PgUp PgDn', help: 'Move by a page.', rank: 9},
	ends: {keys: ['home', 'end'], label: 'Home End', help: 'Jump to the start or the end.', rank: 5},
	choose: {keys: ['enter'], label: 'Enter', help: 'Choose what the cursor is on.', rank: 0},
	back: {keys: ['escape'], label: 'Esc', help: 'Go back.', rank: 3},
	menu: {keys: ['escape'], label: 'Esc', help: "Open the game's menu.", rank: 3},
	reveal: {
		// Not Up or Down, which is how terminals send the mouse wheel.
		keys: [' ', 'right'],
		label: 'Space',
		help: 'Show your cards once you have the keyboard. So does Right.',
		rank: 0,
	},
	hide: {keys: [' '], label: 'Space', help: 'Hide your cards, and do not jump in.', rank: 1},
	undo: {keys: ['z'], label: 'z', help: 'Undo the last move that a person made.', rank: 6},
	redo: {keys: ['Z'], label: 'Z', help: 'Redo it.', rank: 5},
	tip: {keys: ['t'], label: 't', help: 'Ask for a tip and its reason. It moves the cursor and plays nothing.', rank: 7},
	talk: {keys: ['/'], label: '/', help: 'Talk, with ready phrases on Up and Down.', rank: 2, isKeptInTalk: true},
	story: {keys: ['m'], label: 'm', help: 'Read all the moves so far, and the talk.', rank: 6},
	nudge: {keys: ['!'], label: '!', help: 'Nudge whoever is holding things up: their bell rings.', rank: 6},
	hurry: {keys: ['!'], label: '!', help: 'Have a bot make the move that has been due for a minute.', rank: 2},
	autoplay: {keys: [' '], label: 'Space', help: 'Play the replay by itself, or pause it.', rank: 3, isKeptInTalk: true},
	swapKind: {keys: [' '], label: 'Space', help: 'Turn a seat from a bot into a human, or back.', rank: 1},
	replay: {keys: ['r'], label: 'r', help: 'Replay the game.', rank: 6},
	review: {keys: ['v'], label: 'v', help: 'Review the game: the chances, and the moves that lost most.', rank: 4},
	playFrom: {keys: ['p'], label: 'p', help: 'Start a new game from this position.', rank: 3},
	remove: {keys: ['x', 'delete'], label: 'x', help: 'Remove what the cursor is on.', rank: 6},
	erase: {keys: ['backspace', 'delete'], label: 'Backspace', help: 'Erase a character.', rank: 5},
	help: {keys: ['?'], label: '?', help: 'Show this help.', rank: 1, isKeptInTalk: true},
	quit: {keys: ['q'], label: 'q', help: 'Quit. Ctrl-C quits without asking.', rank: 8},
} as const satisfies Record<string, Binding>;

export function labelOf(binding: Binding, ascii: boolean): string {
	return (ascii && binding.asciiLabel) || binding.label;
}

const isCharacter = (key: string): boolean => key.length === 1;

/** With the characters that do the same as its label's key. */
export function helpOf({help, keys: all, label}: Binding): string {
	const shown = label.toLowerCase().split(' ');
	const others = all.filter(isCharacter).map(key => (key === ' ' ? 'Space' : key));
	const further = others.filter(key => !shown.includes(key.toLowerCase()));
	return further.length === 0 ? help : `${help} So ${further.length > 1 ? 'do' : 'does'} ${listed(further, 'and')}.`;
}

/** What is left of a page's actions where characters are talk. */
export function withoutCharacters(actions: readonly Action[]): Action[] {
	return actions.flatMap(action => {
		const {binding} = action;
		if (binding.isKeptInTalk) return action;
		const named = binding.keys.filter(key => !isCharacter(key));
		const [first] = named;
		const label = binding.keys.includes(binding.label) ? capitalized(first ?? '') : binding.label;
		return first === undefined ? [] : {...action, binding: {...binding, keys: named, label}};
	});
}

/** Which way an arrow or its letter points. */
export function directionOf(key: string): {readonly x: number; readonly y: number} {
	const along = (back: readonly string[], forth: readonly string[]): number =>
		Number(forth.includes(key)) - Number(back.includes(key));
	return {x: along(['left', 'h'], ['right', 'l']), y: along(['up', 'k'], ['down', 'j'])};
}
