import {IllegalArgumentException} from '../../../core/errors.js';
import {checkRules, checkSeats, type Preset, type Rule, type RuleBook, titleOf} from '../../../core/rule-book.js';
import {english} from '../../../messages/translate.js';
import {range} from '../../../utils/lists.js';
import {counted} from '../../../utils/text.js';
import {type UnoRules, unoPresets} from '../model/rules.js';
import {unoSeats} from '../model/seats.js';
import {largestHand, MAX_CARDS_DEALT} from './dealing.js';
import {isInTeams} from './mode.js';

function choice<Name extends keyof UnoRules>(
	name: Name,
	label: string,
	meanings: Record<UnoRules[Name] & string, string>,
): Rule {
	const byValue = new Map<string, string>(Object.entries(meanings));
	return {name, label, values: [...byValue.keys()], explain: value => byValue.get(String(value)) ?? ''};
}

function toggle(name: keyof UnoRules, label: string, off: string, on: string): Rule {
	return {name, label, values: [false, true], explain: value => (value ? on : off)};
}

const rules: readonly Rule[] = [
	{
		name: 'handSize',
		label: 'Hand size',
		values: range(1, 15),
		range: {least: 1, most: 15},
		explain: size => `Everyone starts with ${counted(Number(size), 'card')}.`,
	},
	choice('opening', 'First card', {
		number: 'The first card is always a number.',
		any: 'The first card counts: a skip, reverse, +2 or wild takes effect.',
	}),
	choice('draw', 'Drawing', {
		'end-turn': 'A draw gives one card and ends your turn.',
		'may-play': 'A draw gives one card, which you may play at once, or pass.',
		'until-playable': 'You draw until a card fits, then play it or pass.',
	}),
	toggle(
		'forcePlay',
		'Forced play',
		'You may draw even when you hold a card that fits.',
		'If you can play a card you must, even one that you just drew.',
	),
	choice('misplay', 'Wrong card', {
		draw: "Offering a card that doesn't fit counts as a draw.",
		refuse: "A card that doesn't fit is refused, and costs nothing.",
	}),
	choice('twoPlayerReverse', 'Reverse for two', {
		plain: 'With two players, a reverse is a card like any other.',
		skip: 'With two players, whoever plays a reverse moves again.',
	}),
	choice('takeFour', 'Playing a +4', {
		free: 'A +4 may be played on any turn.',
		challenge: 'Challenge a +4: they draw 4 if they held the colour, else you draw 6.',
		strict: "A +4 can't be played while you hold the colour in force.",
	}),
	choice('stacking', 'Stacking', {
		off: "A +2 or +4 can't be passed on.",
		same: 'Pass a penalty on, and add to it: +2 on +2, or +4 on +4.',
		mixed: 'Pass a penalty on with any +4, or a +2 on a +2 or of the named colour.',
	}),
	toggle(
		'sevenZero',
		'Seven-zero',
		'A 7 and a 0 are numbers like the others.',
		'A 7 swaps hands with a player you choose. A 0 passes every hand on.',
	),
	toggle(
		'callUno',
		'Calling UNO',
		'Nobody needs to call UNO.',
		'Call UNO before you play down to one card, or be caught and draw 2.',
	),
	toggle(
		'jumpIn',
		'Jump-in',
		'Cards are played in turn only.',
		'Hold the very same card as was just played? Play it out of turn.',
	),
	choice('win', 'Going out', {
		'next-turn': 'You win when your turn comes and your hand is still empty.',
		'at-once': 'You win as you play your last card.',
	}),
	{
		...choice('mode', 'Mode', {
			'first-out': 'The round ends when the first player is out.',
			places: 'Whoever goes out takes a place, and the rest play on for the next.',
			teams: 'Partners sit opposite, and both win when either goes out.',
		}),
		isNamedByValue: true,
		outlastsPreset: true,
	},
	{
		name: 'target',
		label: 'Length',
		values: [0, 100, 200, 300, 500, 750, 1000, 2000, 5000, 10_000],
		range: {least: 0, most: 10_000},
		prominent: true,
		show: target => (target === 0 ? 'one round' : `to ${target} points`),
		explain: target =>
			target === 0
				? 'The game is one round.'
				: `Win a round to score the cards left in other hands. First to ${target} wins.`,
	},
];

const presets: readonly Preset[] = [
	{
		name: 'simple',
		label: 'simple',
		summary: 'The plain classroom rules: no calls, and you win a turn after your last card.',
		rules: unoPresets.simple,
	},
	{
		name: 'official',
		label: 'official',
		summary: 'The rules on the box: call UNO, challenge a +4, play a card that you draw.',
		rules: unoPresets.official,
	},
	{
		name: 'party',
		label: 'party',
		summary: 'Stack penalties, swap hands on 7 and 0, draw until you can play.',
		rules: unoPresets.party,
	},
];

export const unoRuleBook: RuleBook<UnoRules> = {
	basics: [
		'Get rid of your cards first. On your turn, play a card that matches the top card by colour, number or symbol, or draw from the pile.',
		"A skip takes the next player's turn away, and a reverse turns the direction round. A +2 makes the next player draw two and lose their turn.",
		'A wild fits on anything, and you name the colour. So does a +4, which also makes the next player draw four and lose their turn.',
		'Cards left in a hand are worth their number, 20 for a skip, reverse or +2, and 50 for a wild or +4.',
	],
	rules,
	presets,

	suggested: {...unoPresets.official, target: 0},
	resolve(changes, seats) {
		checkSeats('UNO', unoSeats, seats);
		const resolved: UnoRules = {...unoPresets.simple, ...checkRules(rules, changes)};
		if (seats === undefined) return Object.freeze(resolved);
		if (isInTeams(resolved) && (seats < 4 || seats % 2 === 1)) {
			throw new IllegalArgumentException(
				`Teams are two or more pairs, so they take an even number of players: 4, 6, 8 or 10, not ${seats}.`,
			);
		}
		const largest = largestHand(seats);
		if (resolved.handSize > largest) {
			throw new IllegalArgumentException(
				`Too many cards: at most ${MAX_CARDS_DEALT} are dealt, so ${seats} players take a hand size of 1 to ${largest}.`,
			);
		}
		return Object.freeze(resolved);
	},

	summarize(chosen) {
		const title = english(titleOf({rules, presets}, chosen));
		return title.includes('+') ? title : `${title} rules`;
	},
};
