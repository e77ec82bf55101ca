import {type Message, msg, verbatim} from '../../../messages/message.js';
import {numberWords} from '../../../messages/spellings.js';
import {range} from '../../../utils/lists.js';

/** What rules, bots and tips take a card for. To them an `other` is an action card of which they know no more. */
export type Role =
	| 'number'
	| 'skip'
	| 'reverse'
	| 'penalty'
	| 'again'
	| 'discard'
	| 'flip'
	| 'wild'
	/** The rule `takeFour` governs these. */
	| 'wildPenalty'
	| 'roulette'
	| 'other';

/** All that is known of a kind of card, apart from its effect. */
export interface CardKind {
	/** As moves and files spell it, after a colour or before a named one. */
	readonly symbol: string;
	/** Its `orderNum()`, which no two kinds share. Cards match if it is equal. */
	readonly order: number;
	readonly role: Role;
	/** What it is worth in a hand, unless its deck says otherwise. */
	readonly points: number;
	/** How many cards it makes somebody take, if that is a fixed number. Only such a card can be stacked. */
	readonly penalty: number;
	/** The symbol in a sentence. */
	readonly name: Message;
	/** The symbol in four columns, and in two or three. */
	readonly label: Message;
	readonly sign: Message;
	/** What it does, in a few words. The cards that everybody knows have none. */
	readonly meaning: Message | undefined;
	/** Pixels, largest first, with `/` between rows. With none, the symbol is written in large letters. */
	readonly pictures: readonly string[];
	/** A pattern for how it is typed, in lower case. */
	readonly spelling: string;
}

/** For a symbol that reads the same in every language and at every size. */
function written(symbol: string): Pick<CardKind, 'symbol' | 'name' | 'label' | 'sign' | 'pictures'> {
	const text = verbatim(symbol);
	return {symbol, name: text, label: text, sign: text, pictures: []};
}

/** `+2`, `2+`, `draw two` and their like. */
export function plusSpelling(count: number): string {
	return `(?:\\+|plus|draw|take|pick ?up|d) ?(?:${count}(?!\\d)|${numberWords[count]})|${count}\\+(?! ?\\d)`;
}

/** What every `+N` has in common. */
export function plus(count: number): Omit<CardKind, 'order' | 'role' | 'points'> {
	return {
		...written(`+${count}`),
		penalty: count,
		meaning: msg('uno.meaning.penalty', {count}),
		spelling: plusSpelling(count),
	};
}

const numberKinds: readonly CardKind[] = range(0, 9).map(number => ({
	...written(`${number}`),
	order: number,
	role: 'number',
	points: number,
	penalty: 0,
	meaning: undefined,
	spelling: `${numberWords[number]}`,
}));

export const skipKind: CardKind = {
	symbol: 'skip',
	order: 10,
	role: 'skip',
	points: 20,
	penalty: 0,
	name: msg('uno.symbol.skip'),
	label: msg('uno.label.skip'),
	sign: verbatim('⊖'),
	meaning: undefined,
	pictures: [
		'..#####../.#.....#./#.....#.#/#....#..#/#...#...#/#..#....#/#.#.....#/.#.....#./..#####..',
		'..###../.#...#./#...#.#/#..#..#/#.#...#/.#...#./..###..',
		'.###./#..##/#.#.#/##..#/.###.',
		'.#./#.#/###/#.#/.#.',
	],
	spelling: 'skip|sk|s',
};

export const reverseKind: CardKind = {
	symbol: 'reverse',
	order: 11,
	role: 'reverse',
	points: 20,
	penalty: 0,
	name: msg('uno.symbol.reverse'),
	label: msg('uno.label.reverse'),
	sign: verbatim('←→'),
	meaning: undefined,
	pictures: [
		'....#../.....#./#######/......./#######/.#...../..#....',
		'...#./#####/...../#####/.#...',
		'.#./###/.../###/.#.',
	],
	spelling: 'reverse|rev',
};

export const takeTwoKind: CardKind = {...plus(2), order: 12, role: 'penalty', points: 20, meaning: undefined};

/** In a picture, `g`, `b`, `y` and `r` are the four colours. */
export const wildKind: CardKind = {
	symbol: 'Wild',
	order: 13,
	role: 'wild',
	points: 50,
	penalty: 0,
	name: msg('uno.symbol.Wild'),
	label: msg('uno.label.Wild'),
	sign: msg('uno.letter.Wild'),
	meaning: undefined,
	pictures: ['..r.b../.rr.bb./rrr.bbb/......./yyy.ggg/.yy.gg./..y.g..', '.r.b./rr.bb/...../yy.gg/.y.g.', 'r.b/.../y.g'],
	spelling: 'wild ?card|wild|w',
};

export const takeFourKind: CardKind = {...plus(4), order: 14, role: 'wildPenalty', points: 50, meaning: undefined};

/** By `orderNum()`. */
export const classicKinds: readonly CardKind[] = [
	...numberKinds,
	skipKind,
	reverseKind,
	takeTwoKind,
	wildKind,
	takeFourKind,
];

/** For a program's own subclass of `Card`, which is in no deck. */
export const unknownKind: CardKind = {
	...written('?'),
	order: -1,
	role: 'other',
	points: 20,
	penalty: 0,
	meaning: undefined,
	spelling: '',
};
