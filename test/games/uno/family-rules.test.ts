import {describe, expect, test} from 'vitest';
import {resultLine} from '../../../source/core/standing.js';
import {unoRuleBook} from '../../../source/games/uno/rules/rule-book.js';
import {Game, IllegalArgumentException, unoPresets} from '../../../source/index.js';
import {given, names, snapshot, stacked} from '../../support/uno.js';
import {said} from '../../support/words.js';
import {act, check} from './steps.js';

const under =
	base =>
	(hands, rules = {}, more = {}) => ({hands, rules: {win: 'at-once', ...base, ...rules}, ...more});

describe('the race to call', () => {
	const at = under({callUno: true});
	const three = at(['R1 R2', 'R3 G2', 'B1 B2']);
	const nobody = [[], [], []];
	test.each([
		[
			'nobody can interrupt before a call is missed',
			three,
			[],
			{
				can: nobody,
				refused: {
					'1:catch': 'nobody to catch',
					'1:uno': 'No call',
					'1:RED 3': "It's Ann's turn.",
					'2:draw': "It's Ann's turn.",
					'0:uno': "It's your turn",
					'3:uno': 'no seat',
					'1:hello': 'not a move',
				},
			},
		],
		[
			'the exposed may call, and the others catch',
			three,
			['RED 1'],
			{
				can: [['uno'], [], ['catch']],
				moves: ['RED 3', 'draw', 'uno', 'catch'],
				refused: {'0:catch': 'nobody to catch'},
			},
		],
		[
			'a late call makes them safe, and is not the call of the player to move',
			three,
			['RED 1', '0:uno'],
			{
				turn: 1,
				calls: [0],
				can: nobody,
				moves: ['RED 3', 'draw', 'uno'],
				refused: {catch: 'nobody', '2:catch': 'nobody', '0:uno': 'already'},
			},
		],
		[
			'a catch out of turn costs two cards, and only one counts',
			three,
			['RED 1', '2:catch'],
			{turn: 1, handSizes: [3, 2, 2], can: nobody, refused: {'0:uno': 'No call', catch: 'nobody'}},
		],
		[
			'a late call leaves the call of the player to move standing',
			three,
			['RED 1', 'uno', '0:uno', 'RED 3'],
			{calls: [1, 0], can: nobody},
		],
		['the chance outlasts a call', three, ['RED 1', 'uno'], {can: [['uno'], [], ['catch']]}],
		['the chance ends with the next move', three, ['RED 1', 'draw'], {can: nobody}],
		['a call in time leaves nothing to race for', three, ['uno', 'RED 1'], {can: nobody}],
		...['0:uno', '2:catch'].map(step => [
			`${step} leaves a penalty waiting`,
			at(['R+2 R2', 'G1', 'B1'], {stacking: 'same'}),
			['RED +2', step],
			{turn: 1, phase: {kind: 'penalty', count: 2}},
		]),
		[
			'a wrong catch costs nothing under misplay=draw',
			at(['R1 R2', 'G1', 'B1'], {misplay: 'draw'}),
			['uno', 'RED 1'],
			{refused: {'2:catch': 'nobody', catch: 'nobody'}},
		],
		[
			'there is no race without the rule',
			at(['R1 R2', 'G1', 'B1'], {callUno: false}),
			['RED 1'],
			{can: nobody, refused: {'0:uno': 'Nobody calls', '2:catch': 'Nobody calls'}},
		],
		[
			'a partner cannot catch out of turn',
			at(['R1 R2', 'G1', 'B1', 'Y1'], {mode: 'teams'}),
			['RED 1'],
			{can: [['uno'], [], [], ['catch']], refused: {'2:catch': 'your partner'}},
		],
		[
			'nor in turn',
			at(['Rskip R2', 'G1', 'B1', 'Y1'], {mode: 'teams'}),
			['RED skip'],
			{moves: ['draw'], refused: {catch: 'your partner'}},
		],
		[
			'nor can a player who is out',
			at(['R1', 'R2 R3', 'B1', 'Y1'], {mode: 'places'}),
			['RED 1', 'RED 2'],
			{can: [[], ['uno'], [], ['catch']], refused: {'0:catch': 'out of this round'}},
		],
		['nothing interrupts a finished game', at(['R1', 'G1']), ['RED 1'], {refused: {'1:catch': 'game is over'}}],
	])('%s', check);
});

describe('jump-in', () => {
	const at = under({jumpIn: true});
	const holding = (twin, rules = {}) =>
		at([`${twin} G1 G2`, 'B1 B2 B3', 'Y1 Y2 Y3', `${twin} G3 G4`, 'Y4 Y6 Y8'], rules);
	const nobody = [[], [], [], [], []];
	test.each([
		[
			'the twin may be played out of turn',
			holding('R1'),
			['RED 1'],
			{
				can: [[], [], [], ['RED 1'], []],
				refused: {'2:YELLOW 1': 'very same card', '2:RED 1': 'You have no RED 1', '3:RED 1 swap 0': 'does not swap'},
			},
		],
		[
			'play goes on from the jumper',
			holding('R1'),
			['RED 1', '3:RED 1'],
			{turn: 4, handSizes: [2, 3, 3, 2, 3], played: ['RED 5', 'RED 1', 'RED 1']},
		],
		[
			'not without the rule',
			holding('R1', {jumpIn: false}),
			['RED 1'],
			{can: nobody, refused: {'3:RED 1': "It's Bob's turn."}},
		],
		['not on a card that nobody played', holding('R5'), [], {can: nobody, refused: {'3:RED 5': 'just been played'}}],
		[
			'not after the next move, and that is no misplay',
			holding('R1', {misplay: 'draw'}),
			['RED 1', 'draw'],
			{can: nobody, refused: {'3:RED 1': 'just been played', '3:GREEN 3': 'very same card'}},
		],
		['never with a wild', holding('Wild'), ['Wild (RED)'], {can: nobody, refused: {'3:Wild (RED)': 'wild'}}],
		[
			'not while a penalty waits',
			holding('R+2', {stacking: 'same'}),
			['RED +2'],
			{can: nobody, refused: {'3:RED +2': 'penalty waits'}},
		],
		['nor once it is accepted', holding('R+2', {stacking: 'same'}), ['RED +2', 'accept'], {can: nobody}],
		['each +2 has its effect', holding('R+2'), ['RED +2', '3:RED +2'], {turn: 0, handSizes: [2, 5, 3, 2, 5]}],
		['each skip has its effect', holding('Rskip'), ['RED skip', '3:RED skip'], {turn: 0}],
		['each reverse has its effect', holding('Rrev'), ['RED reverse', '3:RED reverse'], {turn: 4, forwardOrder: true}],
		['on your own card', at(['R1 R1 G1', 'B1', 'B2']), ['RED 1', '0:RED 1'], {turn: 1, handSizes: [1, 1, 1]}],
		[
			'the seat to move just plays its twin',
			at(['R1 G1', 'R1 B1']),
			['RED 1'],
			{can: [[], []], moves: ['BLUE 1', 'RED 1', 'draw']},
		],
		...['0:uno', 'catch', 'uno'].map(call => [
			`the chance outlasts ${call}`,
			at(['R1 G1', 'R2 B2', 'R1 Y1 Y2'], {callUno: true}),
			['RED 1', call, '2:RED 1'],
			{turn: 0, exposed: undefined},
		]),
		[
			'jumping down to one card exposes you, whoever else has called',
			at(['R1 G1 G2', 'R2 B2', 'R1 Y1'], {callUno: true}),
			['RED 1', 'uno', '2:RED 1'],
			{exposed: 2, calls: [], can: [[], ['catch'], ['uno']]},
		],
		['jumping with your last card goes out', at(['R1 G1', 'B2', 'R1']), ['RED 1', '2:RED 1'], {winner: 2}],
		[
			'or waits for your turn, if the rules say so',
			at(['R1 G1', 'B2', 'R1'], {win: 'next-turn'}),
			['RED 1', '2:RED 1', 'draw', 'draw'],
			{winner: 2},
		],
		[
			'a 7 needs somebody to swap with',
			holding('R7', {sevenZero: true}),
			['RED 7 swap 1'],
			{
				can: [[], [], [], [0, 1, 2, 4].map(seat => `RED 7 swap ${seat}`), []],
				refused: {'3:RED 7': 'Choose one', '3:RED 7 swap 3': 'Choose one'},
			},
		],
		[
			'and swaps',
			holding('R7', {sevenZero: true}),
			['RED 7 swap 1', '3:RED 7 swap 2'],
			{turn: 4, handSizes: [3, 2, 2, 3, 3]},
		],
		[
			'not once the round is over',
			at(['R1', 'B2', 'R1'], {target: 500}),
			['RED 1'],
			{can: [[], [], []], refused: {'2:RED 1': 'round is over'}},
		],
	])('%s', check);
});

describe('places', () => {
	const at = under({mode: 'places'});
	const four = (bob, rules = {}) => at(['R1', `${bob} G1 G2`, 'R2 B2', 'R3 Y3 Y4'], rules);
	test.each([
		[
			'whoever goes out takes a place, scores, and leaves the circle',
			four('R4'),
			['RED 1'],
			{places: [[0]], winner: undefined, turn: 1, order: [1, 2, 3], previous: 3, scores: [21, 0, 0, 0]},
		],
		['their turn is passed over', four('R4'), ['RED 1', 'RED 4', 'RED 2', 'RED 3'], {turn: 1}],
		[
			'the round goes on until one is left, and only the first scores',
			at(['R1', 'G9 G8', 'R2']),
			['RED 1', 'draw', 'RED 2'],
			{winner: 0, places: [[0], [2], [1]], scores: [19, 0, 0], phase: {kind: 'gameOver', winner: 0, points: 19}},
		],
		[
			'a skip counts only those still in',
			at(['R1', 'R2 G1', 'R3 G2', 'Rskip G3']),
			['RED 1', 'RED 2', 'RED 3', 'RED skip'],
			{turn: 2},
		],
		['so does a penalty', at(['R1', 'R2 G1', 'R+2 G3']), ['RED 1', 'RED 2', 'RED +2'], {turn: 2, handSizes: [0, 3, 1]}],
		[
			'so does a 7',
			four('R7', {sevenZero: true}),
			['RED 1'],
			{moves: ['GREEN 1', 'RED 7 swap 2', 'RED 7 swap 3', 'draw'], refused: {'RED 7 swap 0': 'Choose one'}},
		],
		['so does a 0', four('R0', {sevenZero: true}), ['RED 1', 'RED 0'], {handSizes: [0, 3, 2, 2]}],
		[
			'a reverse skips once two are left',
			at(['R1', 'Rrev G1', 'B1'], {twoPlayerReverse: 'skip'}),
			['RED 1', 'RED reverse'],
			{turn: 1},
		],
		[
			'but not the one that leaves two',
			at(['Rrev', 'G1', 'B1'], {twoPlayerReverse: 'skip'}),
			['RED reverse'],
			{turn: 2},
		],
		['a last skip has its effect', at(['Rskip', 'G1', 'B1']), ['RED skip'], {turn: 2}],
		[
			'a last +2 cannot be answered, and counts for the score',
			at(['R+2', 'G+2', 'B1'], {stacking: 'same'}, {pile: 'Y1 Y2'}),
			['RED +2'],
			{turn: 2, handSizes: [0, 3, 1], scores: [24, 0, 0]},
		],
		[
			'the target waits for the end of the round',
			at(['R1', 'R9', 'G9'], {target: 10}),
			['RED 1'],
			{winner: undefined, scores: [18, 0, 0]},
		],
		['and is looked at then', at(['R1', 'R9', 'G9'], {target: 10}), ['RED 1', 'RED 9'], {winner: 0}],
		[
			'a round below the target ends with every place',
			at(['R1', 'R9', 'G9'], {target: 99}),
			['RED 1', 'RED 9'],
			{winner: undefined, places: [[0], [1], [2]], moves: ['deal']},
		],
		[
			'everybody is dealt in again',
			at(['R1', 'R9', 'G9'], {target: 99}),
			['RED 1', 'RED 9', 'deal'],
			{places: [], handSizes: [6, 6, 6], turn: 1},
		],
		[
			'under win=next-turn, places are taken as turns come',
			at(['R1', 'R2', 'G1 G2', 'G3 G4'], {win: 'next-turn'}),
			['RED 1', 'RED 2', 'draw', 'draw'],
			{places: [[0], [1]], turn: 2},
		],
		[
			'in a blocked round the first out still wins',
			at(['R1', 'G9', 'B8'], {}, {pile: null, top: ''}),
			['RED 1', 'draw', 'draw', 'draw', 'draw'],
			{places: [[0], [2], [1]], phase: {kind: 'gameOver', winner: 0, points: 17, blocked: true}},
		],
		['first-out has no places until the end', at(['R1 R2', 'G1'], {mode: 'first-out'}), ['RED 1'], {places: []}],
		['and then has every seat', at(['R1', 'G9', 'G1'], {mode: 'first-out'}), ['RED 1'], {places: [[0], [2], [1]]}],
	])('%s', check);
});

describe('teams', () => {
	const at = under({mode: 'teams'});
	test.each([
		[
			'partners sit opposite',
			at(['R1', 'R2', 'R3', 'R4', 'R6', 'R7']),
			[],
			{
				teams: [
					[0, 3],
					[1, 4],
					[2, 5],
				],
			},
		],
		[
			"both score the opponents' hands",
			at(['Rskip G9', 'G2', 'R1', 'G4']),
			['RED skip', 'RED 1'],
			{
				winner: 2,
				scores: [6, 0, 6, 0],
				places: [
					[0, 2],
					[1, 3],
				],
				phase: {winner: 2, partner: 0, points: 6},
			},
		],
		[
			'the other teams are placed as teams',
			at(['R1', 'G9', 'G1', 'G5', 'G1', 'G2']),
			['RED 1'],
			{
				scores: [13, 0, 0, 13, 0, 0],
				places: [
					[0, 3],
					[2, 5],
					[1, 4],
				],
			},
		],
		[
			'the game goes on to the target',
			at(['R1', 'G2', 'G3', 'G4'], {target: 7}),
			['RED 1'],
			{winner: undefined, moves: ['deal']},
		],
		[
			'the cheapest hand wins a blocked round for its team',
			at(['G9', 'G1', 'G8', 'G7'], {}, {pile: null}),
			Array(8).fill('draw'),
			{winner: 1, scores: [0, 17, 0, 17]},
		],
		['nobody comes or goes', at(['R1', 'G2', 'G3', 'G4']), [], {refused: {'+Ed': 'teams', '-1': 'teams'}}],
	])('%s', check);

	test.each([2, 3, 5, 7, 9])('%i players are refused', seats => {
		expect(() => new Game(names(seats), {rules: {mode: 'teams'}})).toThrow(`4, 6, 8 or 10, not ${seats}`);
	});

	test.each([4, 6, 8, 10, undefined])('%s players are accepted', seats => {
		expect(unoRuleBook.resolve({mode: 'teams'}, seats).mode).toBe('teams');
	});

	test('the last line names both', () => {
		const {places} = act(given(at(['R1', 'G2', 'G3', 'G4'])), 'RED 1').view();
		expect(said(resultLine(places, names(4)))).toBe('Ann and Cy win!');
	});
});

describe('coming and going', () => {
	const at = under({});
	const three = (ann, rules = {}) => at([`${ann} G1`, 'B1 B2', 'Y1 Y2'], rules);
	const scored = at(['R1', 'G2', 'G3'], {target: 500});
	test.each([
		[
			'a newcomer is a last seat with a full hand',
			three('R1'),
			['+Di'],
			{turn: 0, handSizes: [2, 2, 2, 6], order: [0, 1, 2, 3]},
		],
		[
			'or with what the pile can give',
			at(['R1', 'G1'], {}, {pile: null, top: 'B1 B2 R5'}),
			['+Cy'],
			{handSizes: [1, 1, 2], top: 'RED 5'},
		],
		['but not with nothing', at(['R1', 'G1'], {}, {pile: null}), [], {refused: {'+Cy': 'No card is left'}}],
		[
			'between rounds the cards come with the deal',
			scored,
			['RED 1', '+Di'],
			{handSizes: [0, 1, 1, 0], places: [[0], [1], [2], [3]]},
		],
		['and then they come', scored, ['RED 1', '+Di', 'deal'], {handSizes: [6, 6, 6, 6], turn: 1}],
		[
			'a table that has outgrown its hand size is dealt fewer',
			at(['R1', 'G1', 'G2', 'G3', 'G4'], {target: 500, handSize: 15}),
			['RED 1', '+a', '+b', '+c', 'deal'],
			{handSizes: Array(8).fill(9)},
		],
		['there is no eleventh seat', at(Array(10).fill('R1')), ['-3'], {refused: {'+Kit': 'full'}}],
		[
			'a seat that left keeps its number and is passed over',
			three('R1'),
			['-1', 'RED 1'],
			{
				turn: 2,
				gone: [1],
				order: [0, 2],
				handSizes: [1, 0, 2],
				refused: {'-1': 'already', '-3': 'no seat', '1:catch': 'left the game'},
			},
		],
		['in later rounds too', scored, ['RED 1', '-1', 'deal'], {turn: 2, handSizes: [6, 0, 6]}],
		['if it was to move, the turn goes on', three('R1'), ['-0'], {turn: 1}],
		['after a draw as well', three('R1', {draw: 'may-play'}), ['draw', '-0'], {turn: 1, phase: {kind: 'turn'}}],
		[
			'its penalty lapses',
			three('R+2', {stacking: 'same'}),
			['RED +2', '-1'],
			{turn: 2, phase: {kind: 'turn'}, handSizes: [1, 0, 2]},
		],
		[
			"another's does not",
			three('R+2', {stacking: 'same'}),
			['RED +2', '-2'],
			{turn: 1, phase: {kind: 'penalty', count: 2}},
		],
		[
			'its +4 can no longer be challenged',
			three('+4', {takeFour: 'challenge'}),
			['+4 (RED)', '-0'],
			{moves: ['accept']},
		],
		[
			'it can no longer be caught',
			three('R1', {callUno: true}),
			['RED 1', '-0'],
			{exposed: undefined, can: [[], [], []]},
		],
		[
			'nor can whoever gets its turn',
			three('Rskip', {callUno: true}),
			['RED skip', '-2'],
			{turn: 0, can: [[], [], []]},
		],
		['a reverse skips once two are left', three('Rrev', {twoPlayerReverse: 'skip'}), ['-1', 'RED reverse'], {turn: 0}],
		[
			'the last player left wins, whatever the target',
			scored,
			['-0', '-2'],
			{
				winner: 1,
				turn: undefined,
				places: [[1], [0, 2]],
				phase: {walkover: true},
				refused: {'+Di': 'over', '-1': 'over'},
			},
		],
		[
			'leaving can end a round for places',
			at(['R1', 'G2', 'G3'], {mode: 'places'}),
			['RED 1', '-1'],
			{winner: 0, places: [[0], [2], [1]]},
		],
		[
			'whoever leaves gives up their place',
			at(['R1', 'R2', 'R3', 'G4'], {mode: 'places'}),
			['RED 1', 'RED 2', '-0', 'RED 3'],
			{winner: 1, places: [[1], [2], [3], [0]]},
		],
	])('%s', check);

	test('the hand goes under the pile', () => {
		expect(
			act(given(three('R1')), '-1')
				.pile.slice(-2)
				.map(String),
		).toEqual(['BLUE 1', 'BLUE 2']);
	});

	test('a newcomer starts from the lowest score among those still there', () => {
		const game = new Game(names(3), {
			rules: {handSize: 1, win: 'at-once', target: 500},
			shuffle: stacked('R1 R2 R3 R5'),
		});
		game.startGame();
		act(game, 'RED 1', 'deal', 'RED 1', '-2');
		expect([game.addPlayer('Di'), game.view().scores]).toEqual([3, [5, 5, 0, 5]]);
	});

	test('the colour of an opening wild is left to the next player', () => {
		const game = new Game(names(3), {rules: {handSize: 1, opening: 'any'}, shuffle: stacked('B1 G1 Y1 Wild')});
		game.startGame();
		expect(act(game, '-0').view()).toMatchObject({turn: 1, phase: {kind: 'color'}});
	});

	test('a name that is no text changes nothing', () => {
		const game = given(three('R1'));
		const before = snapshot(game);
		expect(() => game.addPlayer(7)).toThrow(IllegalArgumentException);
		expect(snapshot(game)).toEqual(before);
	});
});

test.each(Object.keys(unoPresets))('%s has neither jump-in nor another mode', preset => {
	expect(unoPresets[preset]).toMatchObject({jumpIn: false, mode: 'first-out'});
});
