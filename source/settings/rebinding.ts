import {english, type Translate} from '../messages/translate.js';
import {range} from '../utils/lists.js';
import {printable} from '../utils/text.js';
import {
	defaultKeymap,
	type Intent,
	intents,
	isCharacterKey,
	type Keymap,
	type KeyName,
	keymapBy,
	personIntent,
} from './keymap.js';

/** By intent, the character that takes the place of its usual ones. An empty one leaves it none. */
export type ChosenKeys = Readonly<Partial<Record<Intent, string>>>;

/** Two intents that would have one key on one screen. */
export interface Clash {
	readonly key: KeyName;
	readonly intents: readonly [Intent, Intent];
}

const colors = {
	green: 'GREEN',
	blue: 'BLUE',
	yellow: 'YELLOW',
	red: 'RED',
	teal: 'TEAL',
	purple: 'PURPLE',
	orange: 'ORANGE',
	pink: 'PINK',
} as const;

const isColor = (intent: Intent): intent is keyof typeof colors => intent in colors;

const pageKeys: readonly Intent[] = ['help', 'quit', 'talk', 'nextTable'];
const everywhere: readonly Intent[] = [
	...pageKeys,
	'up',
	'down',
	'left',
	'right',
	'pageUp',
	'pageDown',
	'first',
	'last',
	'next',
	'previous',
];
const calls: readonly Intent[] = ['callUno', 'catch', 'callOrCatch', ...range(1, 10).map(personIntent)];
const inGames: readonly Intent[] = [...everywhere, 'undo', 'redo', 'tip', 'story', 'nudge', 'replay', 'review'];

/** The intents that can be on one screen together. While a colour is being named, its keys go before all but the calls. */
const scenes: readonly (readonly Intent[])[] = [
	[...everywhere, 'yes', 'no'],
	[...everywhere, 'remove', 'swapKind', 'seatEarlier', 'seatLater', 'watch', 'copy', 'nudge', 'replay', 'review'],
	[...everywhere, 'explain'],
	[...inGames, 'mark'],
	[...inGames, ...calls, 'draw', 'reveal'],
	[...pageKeys, ...calls, 'green', 'blue', 'yellow', 'red'],
	[...pageKeys, ...calls, 'teal', 'purple', 'orange', 'pink'],
	[
		...everywhere,
		'tip',
		'story',
		'replay',
		'review',
		'findMove',
		'autoplay',
		'playFrom',
		'nextMistake',
		'previousMistake',
		'nextPlayer',
		'graph',
	],
];

export type Rebindable = Exclude<Intent, 'choose' | 'back' | 'erase'>;

export const rebindable = intents.filter(intent => scenes.some(scene => scene.includes(intent))) as Rebindable[];

/** Nothing else leads to these, so they must have a key. */
export const needsKey = (intent: Intent): boolean => intent === 'help' || intent === 'talk';

function rivalsOf(intent: Intent): Intent[] {
	return scenes.flatMap(scene => (scene.includes(intent) ? scene.filter(other => other !== intent) : []));
}

/** A colour's key is the letter that it has on the reader's cards. */
function usualKeys(intent: Intent, t: Translate): readonly KeyName[] {
	return isColor(intent) ? [t(`uno.letter.${colors[intent]}`).toLowerCase()] : defaultKeymap[intent];
}

/** The keys that have names, such as the arrows, always stay. */
function keysWith(chosen: ChosenKeys, intent: Intent, t: Translate): readonly KeyName[] {
	const [usual, key] = [usualKeys(intent, t), chosen[intent]];
	if (key === undefined) return usual;
	const named = usual.filter(each => !isCharacterKey(each));
	return (isCharacterKey(usual[0] ?? '') ? [key, ...named] : [...named, key]).filter(Boolean);
}

/** A change of language can give a colour a letter that somebody has chosen for another intent, which keeps it. */
export function keymapFor(chosen: ChosenKeys, t: Translate): Keymap {
	const isFree = (intent: Intent, key: KeyName): boolean =>
		!isColor(intent) || intent in chosen || !rivalsOf(intent).some(other => chosen[other] === key);
	return keymapBy(intent => keysWith(chosen, intent, t).filter(key => isFree(intent, key)));
}

/** A key that two intents share from the start is none, since no screen has a use for both at once. */
export function clashIn(chosen: ChosenKeys, t: Translate, intent: Intent): Clash | undefined {
	for (const key of keysWith(chosen, intent, t)) {
		const isUsual = (each: Intent): boolean => usualKeys(each, t).includes(key);
		const other = rivalsOf(intent).find(
			each => keysWith(chosen, each, t).includes(key) && !(isUsual(intent) && isUsual(each)),
		);
		if (other) return {key, intents: [intent, other]};
	}
	return undefined;
}

export function isBindable(key: KeyName): boolean {
	return isCharacterKey(key) && printable(key) === key;
}

const keyWords: ReadonlyMap<string, string> = new Map([
	['space', ' '],
	['none', ''],
]);

/** As a file has them. What makes no sense is left out, and so is whatever would clash. */
export function readChosenKeys(stored: object): {chosen: ChosenKeys; invalid: string[]; clashes: Clash[]} {
	const chosen: Partial<Record<Intent, string>> = {};
	const invalid: string[] = [];
	for (const [name, value] of Object.entries(stored)) {
		const intent = rebindable.find(each => each.toLowerCase() === name.toLowerCase());
		const key = keyWords.get(String(value).toLowerCase()) ?? String(value).normalize();
		if (intent && (key === '' ? !needsKey(intent) : isBindable(key))) chosen[intent] = key;
		else if (value !== null) invalid.push(name);
	}
	const clashes: Clash[] = [];
	// A colour's usual letter depends on a language that is not known here, and gives way by itself.
	const uncolored = Object.fromEntries(Object.keys(colors).map(color => [color, '']));
	const nextClash = (): Clash | undefined =>
		rebindable
			.filter(intent => intent in chosen)
			.map(intent => clashIn({...uncolored, ...chosen}, english, intent))
			.find(Boolean);
	for (let clash = nextClash(); clash; clash = nextClash()) {
		clashes.push(clash);
		for (const intent of clash.intents) delete chosen[intent];
	}
	return {chosen, invalid, clashes};
}
