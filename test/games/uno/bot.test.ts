import {describe, expect, test} from 'vitest';
import {measuredRules, opponents} from '../../../bench/opponents.js';
import {OpponentModel} from '../../../source/games/uno/bot/opponent-model.js';
import {cardOf} from '../../../source/games/uno/model/decks/card-texts.js';
import {moveText, parseMove} from '../../../source/games/uno/model/move.js';
import {Game, IllegalArgumentException, unoBot} from '../../../source/index.js';
import {seededRandom, shuffle} from '../../../source/utils/random.js';
import {isLongRun} from '../../support/long-run.js';
import {after, card, given, names, stacked} from '../../support/uno.js';

describe.each(['normal', 'hard'])('a %s bot', level => {
	test.each([
		['calls UNO', {hands: ['R1 R2', 'G1'], preset: 'official'}, [], 'uno'],
		['catches', {hands: ['R1 R2', 'G1 G2 G3'], preset: 'official'}, ['RED 1'], 'catch'],
		['stacks', {hands: ['R+2 R2 R3', 'G+2 G1 G2'], preset: 'party'}, ['RED +2'], 'GREEN +2'],
		[
			'swaps with the smallest hand',
			{hands: ['R7 G1 G2 G3 B1 B2', 'Y1 Y2 Y3 Y4 Y6', 'B9 B8'], preset: 'party'},
			[],
			'RED 7 swap 2',
		],
		['names the colour that it holds', {hands: ['Wild B1 B2 B3', 'G1 G2']}, [], 'Wild (BLUE)'],
		[
			'challenges a +4 from a large hand',
			{hands: ['+4 G1 G2 G3 G4 B1 B2 B3 B4', 'Y1'], preset: 'official'},
			['+4 (GREEN)'],
			'challenge',
		],
		['accepts one from a small hand', {hands: ['+4 G1 G2', 'Y1'], preset: 'official'}, ['+4 (GREEN)'], 'accept'],
	])('%s', async (_title, position, moves, expected) => {
		const game = after(given(position), ...moves);
		expect(await unoBot(level, seededRandom(1))(game.view(game.actualPlayer))).toBe(expected);
	});
});

test('an easy bot sometimes forgets to call', () => {
	const bot = unoBot('easy', seededRandom(1));
	const view = given({hands: ['R1 G2', 'G1'], preset: 'official'}).view(0);
	expect(new Set(Array.from({length: 40}, () => bot(view)))).toEqual(new Set(['uno', 'RED 1']));
});

const LARGE_HAND = 'Y1 Y2 Y3 Y4 Y6';
test.each([
	['names a colour that it holds', {hands: ['Wild B1 G2', 'G1']}, [], ['Wild (BLUE)', 'Wild (GREEN)']],
	['does so for a +4', {hands: ['+4 Wild B1', 'G1']}, [], ['+4 (BLUE)', 'Wild (BLUE)']],
	[
		'names any colour when it holds none',
		{hands: ['Wild', 'G1']},
		[],
		['BLUE', 'GREEN', 'RED', 'YELLOW'].map(color => `Wild (${color})`),
	],
	[
		'keeps a 7 or a 0 that would bring it more cards',
		{hands: ['R7 R0 R1', LARGE_HAND], preset: 'party'},
		[],
		['RED 1'],
	],
	[
		'takes the smallest hand when it must',
		{hands: ['R7 G1 G2', LARGE_HAND, 'B1 B2 B3'], preset: 'party'},
		[],
		['RED 7 swap 2'],
	],
	['does not challenge an empty hand', {hands: ['+4', 'Y1'], rules: {takeFour: 'challenge'}}, ['+4 (RED)'], ['accept']],
])('an easy bot %s', (_title, position, moves, expected) => {
	const game = after(given(position), ...moves);
	expect(easyMoves(game)).toEqual(expected);
});

test('an easy bot names a colour that it holds for an opening wild', () => {
	const game = new Game(names(2), {rules: {handSize: 1, opening: 'any'}, shuffle: stacked('B1 G1 Wild')});
	game.startGame();
	expect(easyMoves(game)).toEqual(['BLUE']);
});

function easyMoves(game) {
	const bot = unoBot('easy', seededRandom(1));
	return [...new Set(Array.from({length: 80}, () => bot(game.view(game.actualPlayer))))].sort();
}

test('an unknown level, or a view without moves, is refused', () => {
	expect(() => unoBot('expert')).toThrow('easy, normal or hard');
	expect(() => unoBot('easy')(given({hands: ['R1', 'G1']}).view(1))).toThrow(IllegalArgumentException);
});

test('a draw shows what a hand lacks, until a card proves otherwise', () => {
	const game = after(given({hands: ['G1 G2 R9', 'B1 B2'], pile: 'Y1 Y2 Y3'}), 'draw');
	const opponents = () => OpponentModel.from(game.view(1));
	expect(['RED 1', 'BLUE 5', 'Wild', 'BLUE 1'].map(text => opponents().ruledOut(0, card(text)))).toEqual([3, 3, 3, 0]);
	after(game, 'draw', 'RED 9');
	expect(opponents().ruledOut(0, card('RED 1'))).toBe(3);
});

test.runIf(isLongRun)('the normal bot beats random play about as often as the manual says', () => {
	const random = seededRandom('strength');
	const bot = unoBot('normal', random);
	let wins = 0;
	for (let round = 0; round < 1500; round++) {
		const game = new Game(names(2), {rules: measuredRules.classic, shuffle: cards => shuffle(cards, random)});
		game.startGame();
		while (game.moves().length > 0) {
			const view = game.view(game.actualPlayer);
			game.perform(
				view.turn === round % 2
					? bot(view)
					: moveText(opponents.random(view.hand.map(cardOf), view.moves.map(parseMove), random)),
			);
		}
		if (game.view().winner === round % 2) wins++;
	}
	expect(wins / 1500).toBeGreaterThan(0.66);
});

describe.each(['normal', 'hard'])('with the further decks, a %s bot', level => {
	const noMercy = (hands, rules = {}) => ({hands, preset: 'no-mercy', rules: {callUno: false, ...rules}});
	test.each([
		['goes out with a discard all', noMercy(['Rdisc R1 R2', 'G1 G2']), [], /^RED discard all$/],
		['puts out whom it can', noMercy(['+10 R1 B2 B3', 'G1 G1 G2 G2 G3 G3'], {mercy: 15, stacking: 'off'}), [], /^\+10/],
		['does not hit itself', noMercy(['rev+4 R1 B2', 'G1 G2 G3']), [], /^RED 1$/],
		['plays on under several', {hands: ['R3 G3 G9', 'G1 G2'], rules: {several: true}}, ['RED 3'], /^GREEN 3$/],
	])('%s', async (_title, position, moves, expected) => {
		const game = after(given(position), ...moves);
		expect(await unoBot(level, seededRandom(1))(game.view(game.actualPlayer))).toMatch(expected);
	});

	test.each([
		['P4', 'TEAL 9'],
		['T4', 'PINK 3'],
	])('remembers that the last card of the next player had the back %s, and plays %s', async (back, expected) => {
		const hands = ['R1/V1 R3/P3 R4/T9 B7/O7 B8/O8', `Rflip/V2 G1/${back}`];
		const position = {hands, top: 'B9/P9 R5/O5', preset: 'flip', rules: {callUno: false}};
		const game = after(given(position), 'RED 1', 'RED flip');
		expect(await unoBot(level, seededRandom(1))(game.view(0))).toBe(expected);
	});
});
