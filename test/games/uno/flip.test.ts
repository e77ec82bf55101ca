import {describe, expect, test} from 'vitest';
import {kinds} from '../../../source/games/uno/model/decks/card-texts.js';
import {decks} from '../../../source/games/uno/model/decks/decks.js';
import {Game, unoPresets} from '../../../source/index.js';
import {after, card, faces, given, names, stacked} from '../../support/uno.js';
import {check} from './steps.js';

const deck = decks.flip;
const colorsOn = {light: ['GREEN', 'BLUE', 'YELLOW', 'RED'], dark: ['TEAL', 'PURPLE', 'ORANGE', 'PINK']};

test.each([
	...['light', 'dark'].flatMap(side => [1, 2, 3, 4, 5, 6, 7, 8, 9].map(number => [side, `${number}`, number])),
	['light', '+1', 10],
	['light', 'skip', 20],
	['light', 'reverse', 20],
	['light', 'flip', 20],
	['dark', '+5', 20],
	['dark', 'skip all', 30],
	['dark', 'reverse', 20],
	['dark', 'flip', 20],
])('the %s side has %s twice in each colour, worth %i', (side, symbol, points) => {
	for (const face of colorsOn[side].map(color => `${color} ${symbol}`))
		expect([deck.copiesOf(face, side), deck.pointsOf([card(face)])]).toEqual([2, points]);
});

test.each([
	['light', 'Wild', 40],
	['light', '+2', 50],
	['dark', 'Wild', 40],
	['dark', 'Draw color', 60],
])('the %s side has the wild %s four times, worth %i', (side, face, points) => {
	expect([deck.copiesOf(face, side), deck.pointsOf([card(face)])]).toEqual([4, points]);
});

test('that makes 112 cards, and the preset is the official one with them', () => {
	expect(new Game(names(2), {rules: {deck: 'flip'}}).pile).toHaveLength(112);
	expect(unoPresets.flip).toEqual({...unoPresets.official, deck: 'flip', several: false, mercy: 0});
});

test('no two kinds of card share an order, since those would match', () => {
	expect(new Set(kinds.map(kind => kind.order)).size).toBe(kinds.length);
});

/** For red, yellow, green and blue. */
const BACKS = {
	1: 'P3 V2|Pall Wild|O5 Oflip|Vall Vall',
	2: 'Orev V+5|T1 T8|T+5 Tall|O8 P6',
	3: 'P7 +col|P+5 V1|Pflip V2|V8 T2',
	4: 'Oflip V+5|P+5 Vflip|P8 T9|V1 T+5',
	5: 'P2 T5|V9 T8|O7 T4|Orev P9',
	6: 'O9 Pall|Oall +col|P5 +col|Vrev Tall',
	7: 'O1 V5|O2 V6|O6 T2|O3 Oall',
	8: 'Vrev T7|O2 P1|Prev T9|T4 Trev',
	9: 'V5 Trev|V4 T5|O+5 Prev|O5 Vflip',
	'+1': 'P3 P4|P1 V8|O6 T6|P6 T6',
	skip: 'O+5 Wild|O3 Tflip|O9 V4|P9 T1',
	reverse: 'V3 T7|Tflip Wild|O1 P7|O4 Wild',
	flip: 'P8 V3|O8 P4|T3 +col|V6 V7',
};

test.each([
	...Object.entries(BACKS).flatMap(([symbol, row]) =>
		row.split('|').map((backs, column) => [`${['RED', 'YELLOW', 'GREEN', 'BLUE'][column]} ${symbol}`, backs]),
	),
	['Wild', 'P5 Pflip V7 T3'],
	['+2', 'O4 O7 P2 V9'],
])('%s has the backs %s', (face, backs) => {
	expect(deck.facesOn('light').flatMap(each => (each.face === face ? each.backFace.face : []))).toEqual(faces(backs));
});

const others = ['G1/T1 G2/T2', 'B1/V1 B2/V2'];
const at = (hand, rules = {}, more = {}) => ({
	hands: [hand, ...others],
	preset: 'flip',
	top: 'B9/P9 R5/O5',
	...more,
	rules: {callUno: false, ...rules},
});

/** Cy flips, so that Ann is to move on PINK 9 with the backs of this hand. The pile then begins PURPLE 9, PINK 2. */
const dark = (hand, rules, bob = others[0]) =>
	at(hand, rules, {hands: [`R1/P1 ${hand}`, `R2/P2 ${bob}`, `Rflip/P3 ${others[1]}`]});
const GO_DARK = ['RED 1', 'RED 2', 'RED flip'];

describe('the light side', () => {
	const bluff = at('+2/O4 R1/P1');
	const fair = at('+2/O4 G1/P1');
	test.each([
		['a round begins on it', at('R1/P1'), [], {side: 'light'}],
		['+1 gives one and takes the turn', at('R+1/P1 R1/P1'), ['RED +1'], {turn: 2, handSizes: [1, 3, 2]}],
		['the wild +2 gives two', at('+2/O4 R1/P1', {takeFour: 'free'}), ['+2 (BLUE)'], {turn: 2, handSizes: [1, 4, 2]}],
		[
			'take-four=strict forbids a bluff with it',
			at('+2/O4 R1/P1', {takeFour: 'strict'}),
			[],
			{moves: ['RED 1', 'draw']},
		],
		['a bluffer takes it', bluff, ['+2 (BLUE)', 'challenge'], {turn: 1, handSizes: [3, 2, 2]}],
		['a wrong challenger takes it and two more', fair, ['+2 (BLUE)', 'challenge'], {turn: 2, handSizes: [1, 6, 2]}],
		[
			'a round that ends there is scored there',
			at('R1/P1', {}, {hands: ['R1/P1', 'Wild/P5 G+1/T+5']}),
			['RED 1'],
			{scores: [50, 0]},
		],
		[
			'the other side is refused with the reason',
			at('Wild/P5 R1/P1'),
			[],
			{
				refused: {
					'PINK 1': 'on the dark side, which is face down',
					'Wild (TEAL)': 'TEAL is on the dark side',
					'RED 0': 'The Flip deck has no RED 0',
				},
			},
		],
	])('%s', check);
});

describe('a flip', () => {
	const flips = (top, rules) => at('Rflip/P8 R1/O3', rules, {top});
	test.each([
		[
			'turns every hand, and brings up the back of the oldest played card',
			flips('B9/P9 R5/O5'),
			['RED flip'],
			{side: 'dark', top: 'PINK 9', turn: 1, hands: ['O3', 'T1 T2', 'V1 V2']},
		],
		[
			'an uncovered action does nothing',
			flips('B9/P+5 R5/O5'),
			['RED flip'],
			{top: 'PINK +5', turn: 1, handSizes: [1, 2, 2]},
		],
		['nor does an uncovered flip', flips('B9/Pflip R5/O5'), ['RED flip'], {side: 'dark'}],
		[
			'whoever flipped names the colour of an uncovered wild',
			flips('B9/+col R5/O5'),
			['RED flip'],
			{turn: 0, moves: colorsOn.dark},
		],
		[
			'which does nothing either',
			flips('B9/+col R5/O5'),
			['RED flip', 'TEAL'],
			{turn: 1, top: 'Draw color (TEAL)', handSizes: [1, 2, 2]},
		],
		[
			'as a last card it has the round scored on the other side',
			at('Rflip/P8', {}, {hands: ['Rflip/P8', 'G1/Tall G2/+col']}),
			['RED flip'],
			{scores: [90, 0]},
		],
		[
			'a second one brings back the first',
			dark('R4/Pflip R3/P3'),
			[...GO_DARK, 'PINK flip'],
			{side: 'light', top: 'RED flip'},
		],
	])('%s', check);

	test('turns the pile and the played cards over, each as one stack', () => {
		const game = given(flips('B9/P9 R5/O5'));
		const backs = game.pile.map(each => each.backFace.face);
		game.perform('RED flip');
		expect(game.pile.map(String)).toEqual(backs.reverse());
		expect(game.played.map(String)).toEqual(faces('P8 O5 P9'));
	});

	test('as the first card under opening=any, goes dark at once, and the next round begins light', () => {
		const shuffle = stacked('R1/P3 G1/O5 Rflip/P8');
		const game = new Game(names(2), {rules: {...unoPresets.flip, handSize: 1}, shuffle});
		game.startGame();
		expect(game.view(0)).toMatchObject({side: 'dark', top: 'PINK 8', turn: 0, hand: ['PINK 3']});
		const ended = after(given(at('Rflip/P8', {opening: 'number'})), 'RED flip');
		expect([ended.view().side, after(ended, 'deal').view().side]).toEqual(['dark', 'light']);
	});
});

describe('the dark side', () => {
	const color = 'R3/+col R4/T4';
	const free = {takeFour: 'free'};
	test.each([
		[
			'+5 gives five and takes the turn',
			dark('R3/P+5 R4/T4'),
			[...GO_DARK, 'PINK +5'],
			{turn: 2, handSizes: [1, 7, 2]},
		],
		['skip all moves again', dark('R3/Pall R4/T4'), [...GO_DARK, 'PINK skip all'], {turn: 0}],
		[
			'a wild takes a dark colour',
			dark('R3/Wild R4/T4'),
			GO_DARK,
			{
				moves: [...colorsOn.dark.map(each => `Wild (${each})`), 'draw'],
				refused: {'Wild (RED)': 'RED is on the light side'},
			},
		],
		[
			'Draw color gives cards until its colour comes',
			dark(color, free),
			[...GO_DARK, 'Draw color (PINK)'],
			{turn: 2, hands: ['T4', 'T1 T2 V9 P2', 'V1 V2']},
		],
		[
			'strict forbids a bluff with it',
			dark('R3/+col R4/P4', {takeFour: 'strict'}),
			GO_DARK,
			{moves: ['PINK 4', 'draw']},
		],
		[
			'a bluffer takes it',
			dark('R3/+col R4/P4'),
			[...GO_DARK, 'Draw color (PINK)', 'challenge'],
			{turn: 1, handSizes: [3, 2, 2]},
		],
		[
			'a wrong challenger takes it and two more',
			dark(color),
			[...GO_DARK, 'Draw color (PINK)', 'challenge'],
			{turn: 2, handSizes: [1, 6, 2]},
		],
		...['same', 'mixed', 'higher'].flatMap(stacking => [
			[
				`nothing stacks on it under ${stacking}`,
				dark(color, {stacking}, 'G1/+col G2/P+5'),
				[...GO_DARK, 'Draw color (PINK)'],
				{moves: ['accept', 'challenge']},
			],
			[
				`and it stacks on nothing under ${stacking}`,
				dark('R3/P+5 R4/T4', {stacking}, 'G1/+col G2/T2'),
				[...GO_DARK, 'PINK +5'],
				{moves: ['accept']},
			],
		]),
	])('%s', check);

	test('Draw color stops when no card is left', () => {
		const game = after(given({...dark(color, free), pile: null}), ...GO_DARK, 'Draw color (TEAL)');
		expect(game.view()).toMatchObject({turn: 2, pileSize: 0, handSizes: [1, 6, 2]});
	});

	test('its colours are the same four under other names', () => {
		expect(colorsOn.dark.map(name => card(`${name} 1`).getColor())).toEqual(colorsOn.light);
	});
});

describe('backs', () => {
	const game = () => given(at('R1/P1 R2/T9 Wild/O5', {}, {pile: 'G5/O7'}));

	test("a seat sees the others' and the pile's, sorted by themselves, and never its own", () => {
		expect(game().view(1)).toMatchObject({pileBack: 'ORANGE 7', backs: [faces('T9 O5 P1'), [], faces('V1 V2')]});
	});

	test("a spectator sees only the pile's", () => {
		expect(game().view()).toMatchObject({pileBack: 'ORANGE 7', backs: [[], [], []]});
	});

	test.each(['simple', 'official', 'party'])('a view under %s has no word of them', preset => {
		const view = given({hands: ['R1', 'R2'], preset}).view(0);
		expect(['side', 'backs', 'pileBack', 'putOut'].filter(key => key in view)).toEqual([]);
		expect(view.rules).toEqual(unoPresets[preset]);
	});
});
