import {describe, expect, test} from 'vitest';
import {decks} from '../../../source/games/uno/model/decks/decks.js';
import {Game, unoPresets} from '../../../source/index.js';
import {card, faces, names} from '../../support/uno.js';
import {check} from './steps.js';

const deck = decks['no-mercy'];
const quiet = {sevenZero: false, callUno: false, forcePlay: false};
const at = (hands, rules = {}, more = {}) => ({hands, preset: 'no-mercy', rules: {...quiet, ...rules}, ...more});
const unstacked = (hands, rules, more) => at(hands, {stacking: 'off', ...rules}, more);

test.each([
	...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map(number => [`${number}`, 2, number]),
	['skip', 3, 20],
	['reverse', 3, 20],
	['+2', 3, 20],
	['+4', 2, 20],
	['skip all', 2, 20],
	['discard all', 3, 20],
])('each colour has %s %i times, worth %i', (symbol, count, points) => {
	for (const face of ['GREEN', 'BLUE', 'YELLOW', 'RED'].map(color => `${color} ${symbol}`))
		expect([deck.copiesOf(face, 'light'), deck.pointsOf([card(face)])]).toEqual([count, points]);
});

test.each([
	['Reverse +4', 8],
	['+6', 4],
	['+10', 4],
	['Roulette', 8],
])('the wild %s comes %i times, worth 50', (face, count) => {
	expect([deck.copiesOf(face, 'light'), deck.pointsOf([card(face)])]).toEqual([count, 50]);
});

test('a game has those 168 cards and no others, and the classic deck stays what getAllCards() gives', () => {
	expect(new Game(names(2), {rules: {deck: 'no-mercy'}}).pile).toHaveLength(168);
	expect(Game.getAllCards()).toHaveLength(108);
});

test('the preset', () => {
	expect(unoPresets['no-mercy']).toEqual({
		deck: 'no-mercy',
		handSize: 7,
		opening: 'number',
		draw: 'until-playable',
		forcePlay: true,
		misplay: 'refuse',
		twoPlayerReverse: 'skip',
		takeFour: 'free',
		stacking: 'higher',
		sevenZero: true,
		callUno: true,
		win: 'at-once',
		mercy: 25,
		target: 0,
		jumpIn: false,
		mode: 'first-out',
		several: false,
	});
});

describe('the cards', () => {
	const others = ['G1 G2', 'B1 B2'];
	const ann = (hand, rules, more) => unstacked([hand, ...others], rules, more);
	const spin = ann('roulette R1', {}, {pile: 'R2 +6 B3 G4 G5'});
	test.each([
		['a number does nothing', ann('R1 R2'), ['RED 1'], {turn: 1, handSizes: [1, 2, 2]}],
		['a skip is as ever', ann('Rskip R2'), ['RED skip'], {turn: 2}],
		['so is a reverse', ann('Rrev R2'), ['RED reverse'], {turn: 2, forwardOrder: false}],
		['and a +2', ann('R+2 R2'), ['RED +2'], {turn: 2, handSizes: [1, 4, 2]}],
		['a coloured +4 gives four and takes the turn', ann('R+4 R2'), ['RED +4'], {turn: 2, handSizes: [1, 6, 2]}],
		['it must fit', ann('G+4 R2'), [], {refused: {'GREEN +4': "doesn't fit"}}],
		['it is no bluff', ann('R+4 R2', {takeFour: 'challenge'}), ['RED +4'], {turn: 2, handSizes: [1, 6, 2]}],
		['skip all moves again', ann('Rall R2 B3'), ['RED skip all'], {turn: 0, moves: ['RED 2', 'draw']}],
		['and then play goes on', ann('Rall R2 B3'), ['RED skip all', 'RED 2'], {turn: 1}],
		[
			'discard all takes its colour under it, without effect',
			ann('Rdisc R+2 Rskip B3 +6'),
			['RED discard all'],
			{turn: 1, top: 'RED discard all', hands: ['B3 +6', ...others]},
		],
		['one can go out so', ann('Rdisc R1 R2'), ['RED discard all'], {winner: 0, scores: [6, 0, 0]}],
		[
			'UNO can be called before it',
			ann('Rdisc R1 B2', {callUno: true}),
			['uno', 'RED discard all'],
			{can: [[], [], []]},
		],
		['or be missed', ann('Rdisc R1 B2', {callUno: true}), ['RED discard all'], {can: [['uno'], [], ['catch']]}],
		[
			'Reverse +4 reverses, and then hits',
			ann('rev+4 R2'),
			['Reverse +4 (BLUE)'],
			{turn: 1, forwardOrder: false, handSizes: [1, 2, 6], top: 'Reverse +4 (BLUE)'},
		],
		[
			'between two it hits its player',
			unstacked(['rev+4 R2', 'G1']),
			['Reverse +4 (BLUE)'],
			{turn: 1, handSizes: [5, 1]},
		],
		[
			'who may stack it back',
			at(['rev+4 +6 R2', 'G1']),
			['Reverse +4 (BLUE)', '+6 (RED)'],
			{turn: 1, phase: {kind: 'penalty', count: 10}},
		],
		['as a last card it wins', at(['rev+4', 'G1']), ['Reverse +4 (BLUE)'], {winner: 0, handSizes: [0, 1]}],
		['+6', ann('+6 R2'), ['+6 (GREEN)'], {turn: 2, handSizes: [1, 8, 2]}],
		['+10', ann('+10 R2'), ['+10 (GREEN)'], {turn: 2, handSizes: [1, 12, 2]}],
		['a wild needs its colour', ann('+6 R2'), [], {refused: {'+6': '+6 (RED)'}}],
		[
			'a Roulette takes none',
			spin,
			[],
			{moves: ['RED 1', 'Roulette', 'draw'], refused: {'Roulette (RED)': 'Roulette'}},
		],
		['the next player names it', spin, ['Roulette'], {turn: 1, moves: ['GREEN', 'BLUE', 'YELLOW', 'RED']}],
		[
			'keeps every card up to one of it, wilds apart, and loses the turn',
			spin,
			['Roulette', 'GREEN'],
			{turn: 2, hands: ['R1', 'G1 G2 G4 B3 R2 +6', 'B1 B2']},
		],
		[
			'that colour is then in force',
			spin,
			['Roulette', 'BLUE'],
			{top: 'Roulette (BLUE)', moves: ['BLUE 1', 'BLUE 2', 'draw']},
		],
		[
			'what the deck lacks is refused by name',
			ann('R1 R2'),
			[],
			{refused: {'Wild (RED)': 'The No Mercy deck has no Wild', 'PINK 1': 'has no PINK 1', TEAL: 'has no TEAL'}},
		],
	])('%s', check);
});

describe('stacking=higher', () => {
	const answers = 'G+2 G+4 rev+4 +6 +10 roulette R1';
	const named = wilds => wilds.flatMap(wild => ['GREEN', 'BLUE', 'YELLOW', 'RED'].map(color => `${wild} (${color})`));
	const table = first => at([`${first} R1`, answers, 'B+2 B+4 B1']);
	test.each([
		[
			'any penalty answers a +2, whatever its colour',
			table('R+2'),
			['RED +2'],
			{moves: ['GREEN +2', 'GREEN +4', ...named(['Reverse +4', '+6', '+10']), 'accept']},
		],
		['a +6 takes a +6 or more', table('+6'), ['+6 (GREEN)'], {moves: [...named(['+6', '+10']), 'accept']}],
		[
			'the total does not matter',
			table('R+4'),
			['RED +4', 'GREEN +4'],
			{phase: {count: 8}, moves: ['BLUE +4', 'accept']},
		],
		['the last takes it all', table('R+2'), ['RED +2', '+10 (RED)', 'accept'], {turn: 0, handSizes: [1, 6, 15]}],
		[
			'the classic deck can use it',
			{hands: ['R+2 R1', 'G+2 +4', 'B+2 B1'], rules: {stacking: 'higher'}},
			['RED +2', '+4 (BLUE)'],
			{moves: ['accept']},
		],
	])('%s', check);
});

describe('mercy', () => {
	const nine = 'G1 G1 G2 G2 G3 G3 G4 G4 G5';
	const strict = (hands, rules, more) => unstacked(hands, {mercy: 10, ...rules}, more);
	const three = strict(['R+4 R1', nine, 'B1 B2']);
	const pairs = strict(['R+2 R+4 Rall R1', nine, 'B+2 R+2 B1', nine], {mode: 'teams'});
	test.each([
		[
			'that many cards put a player out at once, and the rest of the penalty lapses',
			three,
			['RED +4'],
			{putOut: [1], order: [0, 2], turn: 2, handSizes: [1, 0, 2], pileSize: 167},
		],
		[
			'whoever is put out is told so, and not that there is nobody to catch',
			strict(['R+4 R1', nine, 'B1 B2'], {callUno: true, jumpIn: true}),
			['RED +4'],
			{
				moves: ['draw', 'catch'],
				refused: {'1:catch': 'You are out of this round.', '1:GREEN 1': 'You are out of this round.'},
			},
		],
		[
			'one fewer does not',
			strict(['R+2 R1', 'G1 G1 G2 G2 G3 G3 G4', 'B1']),
			['RED +2'],
			{putOut: [], handSizes: [1, 9, 1]},
		],
		['drawing does it too', strict([nine, 'B1', 'B2'], {}, {top: 'R9', pile: 'Y7'}), ['draw'], {putOut: [0], turn: 1}],
		[
			'the last one left wins, and scores 250 for each',
			strict(['R+4 R1', nine]),
			['RED +4'],
			{winner: 0, scores: [250, 0], phase: {lastLeft: true}},
		],
		[
			'in place of their hand, for whoever goes out',
			strict(['R+4 R1', nine, 'R2 B3']),
			['RED +4', 'RED 2', 'RED 1'],
			{scores: [253, 0, 0], places: [[0], [2], [1]]},
		],
		[
			'the first out is last',
			strict(['R+2 R1', nine, 'R+2 B1', nine]),
			['RED +2', 'RED +2', 'RED 1'],
			{places: [[0], [2], [3], [1]], scores: [501, 0, 0, 0]},
		],
		['a pair plays on while one is in', pairs, ['RED +2'], {putOut: [1], turn: 2, winner: undefined}],
		[
			'and is out when both are',
			pairs,
			['RED +2', 'RED +2'],
			{
				places: [
					[0, 2],
					[1, 3],
				],
				scores: [500, 0, 500, 0],
			},
		],
		[
			'the next round has everybody again',
			strict(['R+4 R1', nine], {target: 500}),
			['RED +4', 'deal'],
			{putOut: [], handSizes: [7, 7]},
		],
		['the classic deck can use it', {hands: ['R+2 R1', nine], rules: {mercy: 10}}, ['RED +2'], {winner: 0}],
	])('%s', check);

	test('a hand is set aside until the next refill', () => {
		const game = new Game(names(3), {rules: {deck: 'no-mercy', mercy: 10}});
		const everything = () => [...game.pile, ...game.played].map(String);
		game.putOnTop(card('RED 5'));
		for (const [seat, hand] of ['R+2 R1', 'Wild '.repeat(9), 'B1'].entries())
			for (const face of faces(hand)) game.players[seat].draw(card(face));
		game.perform('RED +2');
		expect(everything()).not.toContain('Wild');
		while (game.pile.length > 0) game.nextCard();
		const first = String(game.nextCard());
		expect([first, ...everything()].filter(face => face === 'Wild')).toHaveLength(9);
	});

	test.each([
		[{mercy: 9}, '10 to 100'],
		[{mercy: 101}, '10 to 100'],
		[{mercy: 10, handSize: 10}, '10'],
	])('%j is refused', (rules, reason) => expect(() => new Game(names(2), {rules})).toThrow(reason));
});
