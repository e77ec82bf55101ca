/** A character, or the name that `useKeys` gives any other key. */
export type KeyName = string;

/**
 * The keys for everything that a player can mean. Screens know only the intents. A key can serve several, and where a
 * screen has two of them, the one that it lists first wins. The first key of each is the one that hints show.
 */
export const defaultKeymap = {
	up: ['up', 'k'],
	down: ['down', 'j'],
	left: ['left', 'h'],
	right: ['right', 'l'],
	pageUp: ['pageUp'],
	pageDown: ['pageDown'],
	first: ['home'],
	last: ['end'],
	next: ['tab'],
	previous: ['shiftTab'],
	choose: ['enter'],
	back: ['escape'],
	erase: ['backspace'],
	help: ['?'],
	quit: ['q'],
	talk: ['/'],
	yes: ['y'],
	no: ['n'],

	// Lists of people, tables and saved games.
	remove: ['x', 'delete'],
	swapKind: [' '],
	seatEarlier: ['-'],
	seatLater: ['+', '='],
	watch: ['w'],
	explain: ['w'],
	nextTable: ['>'],
	copy: ['c'],

	// Any game. The curtain is not on Up or Down, which is how terminals send the mouse wheel.
	reveal: [' ', 'right'],
	undo: ['z'],
	redo: ['Z'],
	tip: ['t'],
	story: ['m'],
	nudge: ['!'],
	mark: ['enter', ' '],

	// At one keyboard, each person's own key for whatever they may do out of turn.
	person1: ['1'],
	person2: ['2'],
	person3: ['3'],
	person4: ['4'],
	person5: ['5'],
	person6: ['6'],
	person7: ['7'],
	person8: ['8'],
	person9: ['9'],
	person10: ['0'],

	// UNO. Among friends, where letters are talk, one key both calls and catches.
	draw: ['d'],
	callUno: ['u'],
	catch: ['c'],
	callOrCatch: [' '],
	green: ['g'],
	blue: ['b'],
	yellow: ['y'],
	red: ['r'],
	teal: ['t'],
	purple: ['v'],
	orange: ['o'],
	pink: ['p'],

	// Replays and reviews.
	replay: ['r'],
	findMove: ['f'],
	review: ['v'],
	autoplay: [' '],
	playFrom: ['p'],
	nextMistake: ['n'],
	previousMistake: ['N'],
	nextPlayer: ['s'],
	graph: ['g'],
} as const;

export type Intent = keyof typeof defaultKeymap;
export type Keymap = Readonly<Record<Intent, readonly KeyName[]>>;

export const intents = Object.keys(defaultKeymap) as Intent[];

export const isCharacterKey = (key: KeyName): boolean => [...key].length === 1;

/** The intents that keep their characters among friends. A character that a screen has no use for begins a message. */
export const keptInTalk: readonly Intent[] = ['talk', 'help', 'autoplay', 'callOrCatch', 'nextTable', 'copy'];

/** What is left of a keymap where characters are talk. A letter cannot be kept, so the usual key stands in for it. */
export function withoutCharacters(keymap: Keymap): Keymap {
	return keymapBy(intent => {
		if (!keptInTalk.includes(intent)) return keymap[intent].filter(key => !isCharacterKey(key));
		return keymap[intent].some(key => /^[\p{L}\d]$/u.test(key)) ? defaultKeymap[intent] : keymap[intent];
	});
}

export function keymapBy(keysOf: (intent: Intent) => readonly KeyName[]): Keymap {
	return Object.fromEntries(intents.map(intent => [intent, keysOf(intent)])) as Keymap;
}

/** For as long as those intents are on the screen, no other has their keys. */
export function withPriority(keymap: Keymap, first: readonly Intent[]): Keymap {
	const taken = first.flatMap(intent => keymap[intent]);
	return keymapBy(intent => keymap[intent].filter(key => first.includes(intent) || !taken.includes(key)));
}

/** The first of these intents that has the key. A capital that has none is a small letter with Caps Lock. */
export function intentOf(keymap: Keymap, key: KeyName, among: readonly Intent[]): Intent | undefined {
	const find = (wanted: KeyName): Intent | undefined => among.find(intent => keymap[intent].includes(wanted));
	return find(key) ?? (isCharacterKey(key) ? find(key.toLowerCase()) : undefined);
}

/** Which way an intent points, if it is one of the four directions. */
export function directionOf(intent: Intent): {readonly x: number; readonly y: number} {
	return {
		x: Number(intent === 'right') - Number(intent === 'left'),
		y: Number(intent === 'down') - Number(intent === 'up'),
	};
}

/** For a person's number, from 1 to 10. */
export function personIntent(number: number): Intent {
	return `person${number}` as Intent;
}
