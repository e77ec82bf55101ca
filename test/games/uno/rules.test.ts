import {describe, expect, test} from 'vitest';
import {Game, IllegalArgumentException} from '../../../source/index.js';
import {after, faces, given, names, snapshot, stacked} from '../../support/uno.js';

/**
 * Each row is: given a position, when these moves are made, then the first seat's view has these fields,
 * these moves are `legal`, and these are `refused` for a reason that has the given words.
 */
function rule(name, rules, rows) {
	describe(name, () => {
		test.each(rows)('%s', (_title, position, moves, {legal, refused = {}, ...view}) => {
			const game = after(given({...position, rules: {...rules, ...position.rules}}), ...moves);
			expect(game.view(0)).toMatchObject(view);
			if (legal) expect(game.moves().filter(move => !/\((GREEN|BLUE|YELLOW)\)/.test(move))).toEqual(legal);
			for (const [move, reason] of Object.entries(refused)) {
				const before = snapshot(game);
				expect(() => game.perform(move)).toThrow(IllegalArgumentException);
				expect(() => game.perform(move)).toThrow(reason);
				expect(snapshot(game)).toEqual(before);
			}
		});
	});
}

rule('playing a card', {}, [
	['a number passes the turn', {hands: ['R1 G1', 'G2', 'G3']}, ['RED 1'], {turn: 1, top: 'RED 1'}],
	['a skip skips', {hands: ['Rskip G1', 'G2', 'G3']}, ['RED skip'], {turn: 2}],
	['a reverse turns round', {hands: ['Rrev G1', 'G2', 'G3']}, ['RED reverse'], {turn: 2, forwardOrder: false}],
	['a +2 costs two cards and the turn', {hands: ['R+2 G1', 'G2', 'G3']}, ['RED +2'], {turn: 2, handSizes: [1, 3, 1]}],
	['a +4 costs four', {hands: ['+4 R1', 'G2', 'G3']}, ['+4 (BLUE)'], {turn: 2, handSizes: [1, 5, 1], top: '+4 (BLUE)'}],
	[
		'nonsense is refused',
		{hands: ['Wild R7', 'G2']},
		[],
		{
			refused: {
				'RED 9': 'You have no RED 9',
				Wild: 'Name a colour',
				'red 7': 'not a move',
				'': 'not a move',
				RED: 'no colour to name',
				'RED 7 swap 1': 'does not swap',
				pass: 'only pass after a draw',
				accept: 'no penalty',
				challenge: 'no +4',
				deal: 'not over',
				uno: 'Nobody calls',
			},
		},
	],
]);

describe('opening', () => {
	const deal = (opening, turned, rules = {}, seats = 3) => {
		const game = new Game(names(seats), {
			rules: {handSize: 1, opening, ...rules},
			shuffle: stacked(`${['G1', 'G2', 'G3'].slice(0, seats).join(' ')} ${turned}`),
		});
		game.startGame();
		return game;
	};

	test('number: cards go onto the played cards, without effect, until a number', () => {
		const game = deal('number', 'Rskip +4 Wild B+2 Yrev R5');
		expect(game.played.map(String)).toEqual(faces('Rskip +4 Wild B+2 Yrev R5'));
		expect(game.view()).toMatchObject({turn: 0, forwardOrder: true, handSizes: [1, 1, 1]});
	});

	test.each([
		['R5', {}, 3, {turn: 0, top: 'RED 5'}],
		['Rskip', {}, 3, {turn: 1}],
		['R+2', {}, 3, {turn: 1, handSizes: [3, 1, 1]}],
		['R+2', {stacking: 'mixed'}, 3, {turn: 1, handSizes: [3, 1, 1], phase: {kind: 'turn'}}],
		['Rrev', {}, 3, {turn: 2, forwardOrder: false}],
		['Rrev', {twoPlayerReverse: 'skip'}, 2, {turn: 1, forwardOrder: false}],
		['R0', {sevenZero: true}, 3, {turn: 0, hand: ['GREEN 1']}],
		['+4 +4 B3', {}, 3, {turn: 0, top: 'BLUE 3', pileSize: 104}],
	])('any: %s under %j for %i', (turned, rules, seats, view) => {
		expect(deal('any', turned, rules, seats).view(0)).toMatchObject(view);
	});

	test('any: a +4 goes under the pile', () => {
		expect(`${deal('any', '+4 B3').pile.at(-1)}`).toBe('+4');
	});

	test('any: on a wild the first player names the colour, and then moves', () => {
		const game = deal('any', 'Wild');
		expect(game.moves()).toEqual(['GREEN', 'BLUE', 'YELLOW', 'RED']);
		expect(() => game.perform('draw')).toThrow("name the wild's colour");
		expect(after(game, 'GREEN').view(0)).toMatchObject({turn: 0, top: 'Wild (GREEN)', moves: ['GREEN 1', 'draw']});
	});

	test('the largest deal leaves a number to open with', () => {
		const isNumber = card => card.orderNum() < 10;
		const shuffle = cards =>
			cards.push(
				...cards
					.splice(0)
					.sort((one, other) => isNumber(other) - isNumber(one))
					.toSpliced(75, 1),
				Game.getAllCards()[0],
			);
		const game = new Game(names(5), {rules: {handSize: 15}, shuffle});
		game.startGame();
		expect([game.pile.length, isNumber(game.played.at(-1))]).toEqual([0, true]);
	});
});

const [endTurn, mayPlay, untilPlayable] = ['end-turn', 'may-play', 'until-playable'].map(draw => ({draw}));

rule('draw', {}, [
	[
		'end-turn: one card, even with one that fits',
		{hands: ['R1', 'G2'], pile: 'R2', rules: endTurn},
		['draw'],
		{turn: 1, hand: faces('R1 R2')},
	],
	[
		'may-play: only the drawn card',
		{hands: ['R1', 'G2'], pile: 'R2', rules: mayPlay},
		['draw'],
		{legal: ['RED 2', 'pass'], refused: {'RED 1': 'only the drawn card', draw: 'drawn already'}},
	],
	[
		'may-play: asked even when it does not fit',
		{hands: ['R1', 'G2'], pile: 'B2', rules: mayPlay},
		['draw'],
		{turn: 0, legal: ['pass'], refused: {'BLUE 2': "doesn't fit"}},
	],
	[
		'may-play: the drawn card takes effect',
		{hands: ['R1', 'G2', 'G3'], pile: 'Rskip', rules: mayPlay},
		['draw', 'RED skip'],
		{turn: 2, phase: {kind: 'turn'}},
	],
	[
		'may-play: a pass ends the turn',
		{hands: ['R1', 'G2'], pile: 'R2', rules: mayPlay},
		['draw', 'pass'],
		{turn: 1, legal: ['draw']},
	],
	[
		'until-playable',
		{hands: ['G1', 'G2'], pile: 'B1 Y2 B5 R1', rules: untilPlayable},
		['draw'],
		{hand: faces('G1 B1 B5 Y2'), legal: ['BLUE 5', 'pass']},
	],
	[
		'until-playable: past a +4 that may not be played',
		{hands: ['R1', 'G2'], pile: '+4 R2', rules: {...untilPlayable, takeFour: 'strict'}},
		['draw'],
		{legal: ['RED 2', 'pass']},
	],
	[
		'until-playable: gives what there is',
		{hands: ['G1', 'G2'], top: 'B1 B2 R5', pile: null, rules: untilPlayable},
		['draw'],
		{handSizes: [3, 1], legal: ['pass']},
	],
	...[endTurn, mayPlay, untilPlayable].map(rules => [
		`${rules.draw}: nothing to draw ends the turn`,
		{hands: ['G1', 'G2'], pile: null, rules},
		['draw'],
		{turn: 1, handSizes: [1, 1], legal: ['draw']},
	]),
	[
		'a penalty gives what there is',
		{hands: ['+4 G1', 'G2'], top: 'B1 R5', pile: null},
		['+4 (RED)'],
		{turn: 0, handSizes: [1, 2]},
	],
]);

rule('forcePlay', {forcePlay: true, draw: 'may-play'}, [
	[
		'no draw while a card fits',
		{hands: ['R1 G1', 'G2']},
		[],
		{legal: ['RED 1'], refused: {draw: 'must play', 'GREEN 1': "doesn't fit"}},
	],
	[
		'no pass when the drawn card fits',
		{hands: ['G1', 'G2'], pile: 'R2'},
		['draw'],
		{legal: ['RED 2'], refused: {pass: 'must play'}},
	],
	['a pass when it does not', {hands: ['G1', 'G2'], pile: 'B2'}, ['draw'], {legal: ['pass']}],
	[
		'a penalty can still be accepted',
		{hands: ['R+2 G1', 'G+2 G2'], rules: {stacking: 'same'}},
		['RED +2'],
		{legal: ['GREEN +2', 'accept']},
	],
]);

rule('misplay', {}, [
	[
		'draw: the card stays, and one is drawn',
		{hands: ['G1', 'G2'], pile: 'B2'},
		['GREEN 1'],
		{turn: 1, hand: faces('G1 B2'), top: 'RED 5'},
	],
	['draw: the offer is not listed', {hands: ['G1', 'G2']}, [], {legal: ['draw']}],
	[
		'draw: under may-play the turn goes on',
		{hands: ['G1', 'G2'], pile: 'R2', rules: mayPlay},
		['GREEN 1'],
		{legal: ['RED 2', 'pass']},
	],
	[
		'draw: not where drawing is illegal',
		{hands: ['R+2 G1', 'G2'], rules: {stacking: 'same'}},
		['RED +2'],
		{refused: {'GREEN 2': "can't be added"}},
	],
	[
		'draw: a strict bluff is not one',
		{hands: ['+4 R1', 'G2'], rules: {takeFour: 'strict'}},
		[],
		{refused: {'+4 (RED)': 'while you hold a red card'}},
	],
	[
		'refuse',
		{hands: ['R5 G1', 'G2'], top: 'B3', rules: {misplay: 'refuse'}},
		[],
		{refused: {'RED 5': "RED 5 doesn't fit on BLUE 3. Play a blue card or a 3. You have none, so draw."}},
	],
]);

rule('twoPlayerReverse', {}, [
	['plain', {hands: ['Rrev G1', 'G2']}, ['RED reverse'], {turn: 1}],
	['skip', {hands: ['Rrev G1', 'G2'], rules: {twoPlayerReverse: 'skip'}}, ['RED reverse'], {turn: 0}],
	['skip, with three', {hands: ['Rrev G1', 'G2', 'G3'], rules: {twoPlayerReverse: 'skip'}}, ['RED reverse'], {turn: 2}],
]);

const bluffer = {hands: ['+4 R1 G1', 'G2', 'G3']};
const honest = {hands: ['+4 B5 Wild', 'G2', 'G3']};

rule('takeFour', {takeFour: 'challenge'}, [
	['free: a bluff stands', {...bluffer, rules: {takeFour: 'free'}}, ['+4 (BLUE)'], {turn: 2, handSizes: [2, 5, 1]}],
	[
		'strict: a number or a wild is no bluff',
		{...honest, rules: {takeFour: 'strict'}},
		['+4 (BLUE)'],
		{turn: 2, handSizes: [2, 5, 1]},
	],
	[
		'strict: the named colour is the one in force',
		{hands: ['Wild G1', '+4 B1'], rules: {takeFour: 'strict'}},
		['Wild (BLUE)'],
		{legal: ['BLUE 1', 'draw']},
	],
	[
		'the next player answers',
		bluffer,
		['+4 (BLUE)'],
		{turn: 1, legal: ['accept', 'challenge'], refused: {draw: 'A penalty waits', 'GREEN 2': 'No card answers'}},
	],
	['accept', bluffer, ['+4 (BLUE)', 'accept'], {turn: 2, handSizes: [2, 5, 1]}],
	[
		'a bluff is found out',
		bluffer,
		['+4 (BLUE)', 'challenge'],
		{turn: 1, handSizes: [6, 1, 1], top: '+4 (BLUE)', legal: ['draw']},
	],
	['an honest +4 costs six', honest, ['+4 (BLUE)', 'challenge'], {turn: 2, handSizes: [2, 7, 1], top: '+4 (BLUE)'}],
	[
		'a card drawn afterwards does not count',
		{hands: ['+4 B1', 'G2', 'G3'], pile: 'R1 R2', rules: {callUno: true}},
		['+4 (BLUE)', 'catch', 'challenge'],
		{handSizes: [3, 7, 1]},
	],
]);

test("the challenger's view alone shows the hand as it was, until their next move", () => {
	const game = after(given({...honest, rules: {takeFour: 'challenge'}}), '+4 (GREEN)', 'challenge');
	const shown = () => [0, 1, 2, undefined].map(seat => game.view(seat).challenged?.hand);
	expect(shown()).toEqual([undefined, faces('B5 Wild'), undefined, undefined]);
	after(game, 'draw', 'Wild (RED)');
	expect(shown()).toEqual([undefined, faces('B5 Wild'), undefined, undefined]);
	after(game, 'draw');
	expect(shown()).toEqual([undefined, undefined, undefined, undefined]);
});

const stackers = {hands: ['R+2 +4 G1', 'G+2 B+2 +4 R1', 'Y+2 G3']};

rule('stacking', {stacking: 'mixed'}, [
	['the next player is always asked', {hands: ['R+2 G1', 'G2']}, ['RED +2'], {turn: 1, legal: ['accept']}],
	['same: +2 on +2', {...stackers, rules: {stacking: 'same'}}, ['RED +2'], {legal: ['GREEN +2', 'BLUE +2', 'accept']}],
	['same: +4 on +4', {...stackers, rules: {stacking: 'same'}}, ['+4 (GREEN)'], {legal: ['+4 (RED)', 'accept']}],
	['mixed: +4 on +2', stackers, ['RED +2'], {legal: ['GREEN +2', 'BLUE +2', '+4 (RED)', 'accept']}],
	['mixed: a +2 of the named colour on a +4', stackers, ['+4 (GREEN)'], {legal: ['GREEN +2', '+4 (RED)', 'accept']}],
	[
		'the total is drawn, and the turn lost',
		stackers,
		['RED +2', '+4 (YELLOW)', 'YELLOW +2', 'accept'],
		{turn: 1, handSizes: [10, 3, 1]},
	],
	[
		'an added +4 is allowed under strict',
		{...stackers, rules: {takeFour: 'strict'}},
		['RED +2', '+4 (RED)'],
		{phase: {count: 6}},
	],
	[
		'an added +4 cannot be challenged',
		{...stackers, rules: {takeFour: 'challenge'}},
		['RED +2', '+4 (RED)'],
		{legal: ['accept'], refused: {challenge: "can't be challenged"}},
	],
	[
		'a first +4 can be',
		{...stackers, rules: {takeFour: 'challenge'}},
		['+4 (RED)'],
		{legal: ['+4 (RED)', 'accept', 'challenge']},
	],
]);

rule('sevenZero', {sevenZero: true}, [
	[
		'a 7 needs another player',
		{hands: ['R7 G1', 'G2', 'G3']},
		[],
		{
			legal: ['RED 7 swap 1', 'RED 7 swap 2', 'draw'],
			refused: {'RED 7': 'Choose one', 'RED 7 swap 0': 'Choose one', 'RED 7 swap 3': 'Choose one'},
		},
	],
	[
		'a 7 swaps',
		{hands: ['R7 G1', 'G2', 'G3 B3']},
		['RED 7 swap 2'],
		{turn: 1, hand: faces('G3 B3'), handSizes: [2, 1, 1]},
	],
	['a 0 passes every hand on', {hands: ['R0 G1', 'G2 B2', 'G3 B3 Y3']}, ['RED 0'], {handSizes: [3, 1, 2]}],
	[
		'in the direction of play',
		{hands: ['Rrev G1', 'G2 B2', 'R0 G3 B3 Y3']},
		['RED reverse', 'RED 0'],
		{handSizes: [2, 3, 1]},
	],
	[
		'a last 7 is plain',
		{hands: ['R7', 'G2']},
		[],
		{legal: ['RED 7', 'draw'], refused: {'RED 7 swap 1': 'does not swap'}},
	],
	['a last 0 moves nothing', {hands: ['R0', 'G2', 'G3']}, ['RED 0'], {handSizes: [0, 1, 1]}],
	[
		'an empty hand moves like any other',
		{hands: ['R1', 'R7 G2', 'G3']},
		['RED 1', 'RED 7 swap 0', 'draw', 'draw'],
		{winner: 1},
	],
]);

const twoLeft = {hands: ['R1 R2', 'R3 G2', 'G3 G4']};

rule('callUno', {callUno: true}, [
	[
		'with two cards, one of which fits',
		twoLeft,
		[],
		{legal: ['RED 1', 'RED 2', 'draw', 'uno'], refused: {catch: 'nobody to catch'}},
	],
	['once a turn, which it does not end', twoLeft, ['uno'], {turn: 0, refused: {uno: 'already'}}],
	['not with three', {hands: ['R1 R2 R3', 'G2']}, [], {refused: {uno: 'two cards'}}],
	['not when neither fits', {hands: ['G1 G2', 'G2']}, [], {refused: {uno: 'two cards'}}],
	[
		'after drawing the second',
		{hands: ['G1', 'G2'], pile: 'R2', rules: mayPlay},
		['draw'],
		{legal: ['RED 2', 'pass', 'uno']},
	],
	[
		'before stacking',
		{hands: ['R+2 G1 G4', 'G+2 G2'], rules: {stacking: 'same'}},
		['RED +2'],
		{legal: ['GREEN +2', 'accept', 'uno']},
	],
	['a call protects', twoLeft, ['uno', 'RED 1'], {refused: {catch: 'nobody to catch'}}],
	[
		'only in the turn that it was made',
		{hands: ['R1 R2', 'G2'], pile: null},
		['uno', 'draw', 'draw', 'RED 1'],
		{exposed: 0},
	],
	[
		'a catch costs two, and the turn goes on',
		twoLeft,
		['RED 1', 'catch'],
		{turn: 1, handSizes: [3, 2, 2], refused: {catch: 'nobody'}},
	],
	['a call does not end the exposure', twoLeft, ['RED 1', 'uno', 'catch'], {handSizes: [3, 2, 2]}],
	['any other move does', twoLeft, ['RED 1', 'draw'], {refused: {catch: 'nobody'}}],
	[
		'after a skip, the next to move can catch',
		{hands: ['Rskip R2', 'G2', 'G3']},
		['RED skip', 'catch'],
		{turn: 2, handSizes: [3, 1, 1]},
	],
	[
		'moving again at once is safe',
		{hands: ['Rskip R2', 'G2']},
		['RED skip'],
		{turn: 0, exposed: undefined, refused: {catch: 'nobody'}},
	],
	[
		'a 7 exposes nobody',
		{hands: ['R7 R2', 'G2', 'G3'], rules: {sevenZero: true}},
		['RED 7 swap 2'],
		{refused: {catch: 'nobody'}},
	],
	['nor does a 0', {hands: ['R0 R2', 'G2', 'G3'], rules: {sevenZero: true}}, ['RED 0'], {refused: {catch: 'nobody'}}],
]);

rule('win at once', {win: 'at-once'}, [
	[
		'the last card wins',
		{hands: ['R1', 'G2']},
		['RED 1'],
		{turn: undefined, winner: 0, legal: [], refused: {draw: 'game is over'}},
	],
	[
		'a last +2 is still drawn',
		{hands: ['R+2', 'G+2'], pile: 'B1 B2', rules: {stacking: 'same'}},
		['RED +2'],
		{winner: 0, handSizes: [0, 3], scores: [23, 0]},
	],
	[
		'a last +4 cannot be challenged',
		{hands: ['+4', 'G2'], rules: {takeFour: 'challenge'}},
		['+4 (RED)'],
		{winner: 0, handSizes: [0, 5]},
	],
	[
		'with the stack under it',
		{hands: ['R+2 G1', 'G+2', 'B+2'], rules: {stacking: 'same'}},
		['RED +2', 'GREEN +2'],
		{winner: 1, handSizes: [1, 0, 5]},
	],
]);

rule('win on the next turn', {}, [
	['not yet with the last card', {hands: ['R1', 'G2']}, ['RED 1'], {turn: 1, winner: undefined}],
	['when the turn comes round', {hands: ['R1', 'G2']}, ['RED 1', 'draw'], {turn: undefined, winner: 0}],
	['a +2 stops it', {hands: ['R1', 'R+2 G2']}, ['RED 1', 'RED +2'], {turn: 1, handSizes: [2, 1]}],
	['a skip delays it', {hands: ['R1', 'Rskip G2']}, ['RED 1', 'RED skip'], {turn: 1, winner: undefined}],
	['a last skip wins for two', {hands: ['Rskip', 'G2']}, ['RED skip'], {winner: 0}],
	[
		'a penalty is answered first',
		{hands: ['R1', 'R+2 G2'], rules: {stacking: 'same'}},
		['RED 1', 'RED +2'],
		{turn: 0, legal: ['accept']},
	],
	[
		'a challenge that wins gives the turn',
		{hands: ['R1', '+4 R2'], rules: {takeFour: 'challenge'}},
		['RED 1', '+4 (RED)', 'challenge'],
		{winner: 0},
	],
]);

const scored = {hands: ['R1', 'G9 Bskip Yrev', 'R+2 Wild +4 G0']};

rule('target', {win: 'at-once', target: 500}, [
	[
		'the winner scores the other hands',
		scored,
		['RED 1'],
		{scores: [169, 0, 0], winner: undefined, turn: 1, legal: ['deal'], refused: {draw: 'round is over'}},
	],
	[
		'the next round starts one seat on',
		scored,
		['RED 1', 'deal'],
		{round: 2, turn: 1, scores: [169, 0, 0], handSizes: [6, 6, 6]},
	],
	['in forward order', {hands: ['Rrev', 'G1', 'G2']}, ['RED reverse', 'deal'], {turn: 1, forwardOrder: true}],
	['reaching it wins', {...scored, rules: {target: 169}}, ['RED 1'], {winner: 0}],
	[
		'0 is one round, even for no points',
		{hands: ['R1', 'G0'], rules: {target: 0}},
		['RED 1'],
		{winner: 0, scores: [0, 0]},
	],
]);

describe('faults that other programs shipped', () => {
	test.each(['Wild', '+4'])('a %s that is reshuffled and drawn again has no colour', wild => {
		const game = given({
			hands: [`${wild} +4 G1`, 'R2 G2', 'R3 R4 G3'],
			top: '',
			pile: null,
			rules: {takeFour: 'challenge'},
		});
		after(game, `${wild} (RED)`, ...(wild === '+4' ? ['accept', 'RED 3'] : ['RED 2', 'RED 3']), 'draw');
		expect(game.view(0).hand).toContain(wild);
		expect(game.players[0].terminalMessage()).not.toContain('(');
		after(game, 'draw', 'draw', '+4 (GREEN)', 'challenge');
		expect(game.view(1).challenged.bluff).toBe(false);
	});

	test('the named colour survives a draw, a penalty and a refill', () => {
		const game = given({hands: ['+4 G1', 'G2', 'G3'], top: 'Y1 Y2 Y3 Y4 Y6 Y7 R5', pile: null});
		for (const move of ['+4 (BLUE)', 'draw', 'draw', 'draw', 'draw'])
			expect(after(game, move).view().top).toBe('+4 (BLUE)');
		expect(game.played).toHaveLength(1);
	});

	test.each([false, true])('with both piles empty and house rules on, everybody has a move (forced: %s)', forcePlay => {
		const game = given({hands: ['R+2 G1', 'G2', 'G3'], top: '', pile: null, preset: 'party', rules: {forcePlay}});
		after(game, 'uno', 'RED +2');
		for (const move of ['accept', 'draw', 'draw', 'draw']) {
			expect(game.moves()).toEqual([move]);
			game.perform(move);
		}
	});
});
