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
	readonly stacking: 'off' | 'same' | 'mixed';
	readonly sevenZero: boolean;
	readonly callUno: boolean;
	readonly win: 'next-turn' | 'at-once';
	/** The score that wins the game, up to 10,000; 0 plays one round. */
	readonly target: number;
	/** Off unless given. */
	readonly jumpIn?: boolean;
	/** `first-out` unless given. `teams` takes 4, 6, 8 or 10 players. */
	readonly mode?: 'first-out' | 'places' | 'teams';
};

/** The rules as a game holds them, with none left out. */
export type UnoRules = Required<PublishedRules>;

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
});

export const unoPresets: Readonly<Record<'simple' | 'official' | 'party', UnoRules>> = Object.freeze({
	simple,
	official,
	party,
});

/** The library exports this as `unoPresets`. A variable that starts as a preset must take a program's own record too. */
export const publishedPresets: Readonly<Record<keyof typeof unoPresets, PublishedRules>> = unoPresets;
