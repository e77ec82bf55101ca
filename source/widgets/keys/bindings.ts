import {andList, type Message, msg, sentences} from '../../messages/message.js';
import type {Translate} from '../../messages/translate.js';
import {defaultKeymap, type Intent, type Keymap, type KeyName} from '../../settings/keymap.js';
import {itemAt} from '../../utils/lists.js';
import {type KeyFor, keyNamer, labelOfKeys, nameOfKey} from './key-names.js';
/** Intents that belong together. Handlers, the hint line and the help are all made from these and the keymap. */
export interface Binding {
	/** The first key of each makes up the label. */
	readonly intents: readonly Intent[];
	/** Whether the label of the usual keys is only the first and the last: `1-4`. */
	readonly isRange?: boolean;
	/** Further ones, which only `help` speaks of. */
	readonly also?: readonly Intent[];
	readonly help: Message | ((keyFor: KeyFor) => Message);
	/** When the hint line is too short for all, the highest ranks go first. */
	readonly rank: number;
}

/** A binding on a particular screen. */
export interface Action {
	readonly binding: Binding;
	/** Its words on the hint line. Without them it is only in the help. */
	readonly hint?: string | false;
	/** Absent where a list handles the key itself, or where the key does nothing now. */
	readonly run?: ((intent: Intent) => void) | false;
}

/** Those that several screens share. */
export const bindings = {
	move: {intents: ['left', 'up', 'down', 'right'], help: msg('help.move'), rank: 4},
	upDown: {intents: ['up', 'down'], help: msg('help.upDown'), rank: 4},
	leftRight: {intents: ['left', 'right'], help: msg('help.leftRight'), rank: 2},
	page: {intents: ['pageUp', 'pageDown'], help: msg('help.page'), rank: 9},
	ends: {intents: ['first', 'last'], help: msg('help.ends'), rank: 5},
	choose: {intents: ['choose'], help: msg('help.choose'), rank: 0},
	back: {intents: ['back'], help: msg('help.back'), rank: 3},
	menu: {intents: ['back'], help: msg('help.menu'), rank: 3},
	reveal: {intents: ['reveal'], help: msg('help.reveal'), rank: 0},
	undo: {intents: ['undo'], help: msg('help.undo'), rank: 6},
	redo: {intents: ['redo'], help: msg('help.redo'), rank: 5},
	tip: {intents: ['tip'], help: msg('help.tip'), rank: 2},
	talk: {
		intents: ['talk'],
		help: (keyFor: KeyFor) => msg('help.talkKey', {upKey: keyFor('up'), downKey: keyFor('down')}),
		rank: 2,
	},
	story: {intents: ['story'], help: msg('help.story'), rank: 6},
	nudge: {intents: ['nudge'], help: msg('help.nudge'), rank: 6},
	hurry: {intents: ['nudge'], help: msg('help.hurry'), rank: 2},
	nextTable: {intents: ['nextTable'], help: msg('help.nextTable'), rank: 1},
	autoplay: {intents: ['autoplay'], help: msg('help.autoplay'), rank: 3},
	swapKind: {intents: ['swapKind'], help: msg('help.swapKind'), rank: 1},
	replay: {intents: ['replay'], help: msg('help.replay'), rank: 6},
	review: {intents: ['review'], help: msg('help.review'), rank: 4},
	playFrom: {intents: ['playFrom'], help: msg('help.playFrom'), rank: 3},
	remove: {intents: ['remove'], help: msg('help.remove'), rank: 6},
	erase: {intents: ['erase'], help: msg('help.erase'), rank: 5},
	help: {intents: ['help'], help: msg('help.help'), rank: 1},
	quit: {intents: ['quit'], help: msg('help.quit', {key: msg('key.interrupt')}), rank: 8},
} as const satisfies Record<string, Binding>;

export function intentsOf({intents, also = []}: Binding): Intent[] {
	return [...intents, ...also];
}

function keysOf(binding: Binding, keymap: Keymap): KeyName[] {
	return intentsOf(binding).flatMap(intent => keymap[intent]);
}

/** Those that a key leads to. Where two have the same key, as Esc has in a list within a game, the first takes it. */
export function reachableActions(actions: readonly Action[], keymap: Keymap): Action[] {
	const taken = new Set<KeyName>();
	return actions.filter(({binding}) => {
		const before = taken.size;
		for (const key of keysOf(binding, keymap)) taken.add(key);
		return taken.size > before;
	});
}

export function bindingLabel({intents, isRange}: Binding, keymap: Keymap, ascii: boolean, t: Translate): string {
	if (isRange && intents.every(intent => keymap[intent][0] === defaultKeymap[intent][0]))
		return [itemAt(intents, 0), itemAt(intents, intents.length - 1)].map(intent => keymap[intent][0]).join('-');
	return labelOfKeys(
		intents.flatMap(intent => keymap[intent].slice(0, 1)),
		ascii,
		t,
	);
}

export function explainBinding({help}: Binding, keymap: Keymap): Message {
	return typeof help === 'function' ? help(keyNamer(keymap)) : help;
}

/** With the keys that do the same as those in its label. */
export function bindingHelp(binding: Binding, keymap: Keymap): Message {
	const further = binding.intents.flatMap(intent => keymap[intent].slice(1)).map(nameOfKey);
	return sentences(
		explainBinding(binding, keymap),
		further.length > 0 && msg('help.otherKeys', {count: further.length, key: andList(further)}),
	);
}
