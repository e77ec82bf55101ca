export type DeckName = 'classic' | 'no-mercy' | 'flip';

/** The library exports this as `UnoRules`. Programs spell such records out, so any further rule must be optional. */
export type PublishedRules = {
	/** 1 to 15; players × size at most 75. */
	readonly handSize: number;
	readonly opening: 'number' | 'any';
	readonly draw: 'end-turn' | 'may-play' | 'until-playable';
	readonly forcePlay: boolean;
	readonly misplay: 'draw' | 'refuse';
	readonly twoPlayerReverse: 'plain' | 'skip';
	readonly takeFour: 'free' | 'challenge' | 'strict';
	readonly stacking: 'off' | 'same' | 'mixed' | 'higher';
	readonly sevenZero: boolean;
	readonly callUno: boolean;
	readonly win: 'next-turn' | 'at-once';
	/** The score that wins the game, up to 10,000; 0 plays one round. */
	readonly target: number;
	/** Off unless given. */
	readonly jumpIn?: boolean;
	/** `first-out` unless given. `teams` takes 4, 6, 8 or 10 players. */
	readonly mode?: 'first-out' | 'places' | 'teams';
	/** `classic` unless given. */
	readonly deck?: DeckName;
	/** Whether cards of one number may be played in one turn. Off unless given. */
	readonly several?: boolean;
	/** Whoever holds this many cards, 10 to 100, is out of the round. With 0, or unless given, nobody is. */
	readonly mercy?: number;
};

/** The rules as a game holds them, with none left out. */
export type UnoRules = Required<PublishedRules>;

/** While all three have these values, the library's records and views leave them out. */
const deckDefaults = {deck: 'classic', several: false, mercy: 0} as const;

const simple: UnoRules = Object.freeze({
	handSize: 6,
	opening: 'number',
	draw: 'end-turn',
	forcePlay: false,
	misplay: 'draw',
	twoPlayerReverse: 'plain',
	takeFour: 'free',
	stacking: 'off',
	sevenZero: false,
	callUno: false,
	win: 'next-turn',
	target: 0,
	jumpIn: false,
	mode: 'first-out',
	...deckDefaults,
});

const official: UnoRules = Object.freeze({
	handSize: 7,
	opening: 'any',
	draw: 'may-play',
	forcePlay: false,
	misplay: 'refuse',
	twoPlayerReverse: 'skip',
	takeFour: 'challenge',
	stacking: 'off',
	sevenZero: false,
	callUno: true,
	win: 'at-once',
	target: 500,
	jumpIn: false,
	mode: 'first-out',
	...deckDefaults,
});

const party: UnoRules = Object.freeze({
	handSize: 7,
	opening: 'number',
	draw: 'until-playable',
	forcePlay: false,
	misplay: 'refuse',
	twoPlayerReverse: 'skip',
	takeFour: 'free',
	stacking: 'mixed',
	sevenZero: true,
	callUno: true,
	win: 'at-once',
	target: 0,
	jumpIn: false,
	mode: 'first-out',
	...deckDefaults,
});

const noMercy: UnoRules = Object.freeze({...party, forcePlay: true, stacking: 'higher', deck: 'no-mercy', mercy: 25});

const flip: UnoRules = Object.freeze({...official, deck: 'flip'});

export const unoPresets = Object.freeze({simple, official, party, 'no-mercy': noMercy, flip});

export function usesDeckRules({deck, several, mercy}: UnoRules): boolean {
	return deck !== deckDefaults.deck || several !== deckDefaults.several || mercy !== deckDefaults.mercy;
}

/** Programs compare and store these records, so one gains no key unless it has a use for it. */
export function publishedRules(rules: UnoRules): PublishedRules {
	const {deck, several, mercy, ...rest} = rules;
	return usesDeckRules(rules) ? rules : rest;
}

/** The library exports this as `unoPresets`. A variable that starts as a preset must take a program's own record too. */
export const publishedPresets: Readonly<Record<keyof typeof unoPresets, PublishedRules>> = Object.freeze({
	...unoPresets,
	simple: Object.freeze(publishedRules(simple)),
	official: Object.freeze(publishedRules(official)),
	party: Object.freeze(publishedRules(party)),
});
