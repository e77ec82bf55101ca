import {describe, expect, test} from 'vitest';
import {IllegalArgumentException} from '../../../source/core/errors.js';
import {levels} from '../../../source/core/levels.js';
import {resumeGame} from '../../../source/games/uno/game.js';
import {eventsSince} from '../../../source/games/uno/model/state.js';
import {english} from '../../../source/messages/translate.js';
import {seededRandom} from '../../../source/utils/random.js';
import {uno} from '../../support/tables.js';
import {card, faces, names} from '../../support/uno.js';
import {said} from '../../support/words.js';
import {act} from './steps.js';

/** The state after some steps from a red 5, and the story of the last. */
function reached(hands, rules, ...steps) {
	const all = uno.ruleBook.resolve({jumpIn: true, callUno: true, win: 'at-once', ...rules});
	const state = uno.create(names(hands.length), all);
	const game = resumeGame(state, seededRandom(1));
	for (const [seat, hand] of hands.entries()) for (const face of faces(hand)) game.players[seat].draw(card(face));
	game.putOnTop(card('RED 5'));
	act(game, ...steps.slice(0, -1));
	const mark = state.history;
	act(game, ...steps.slice(-1));
	return {state, story: uno.tell(eventsSince(state, mark), names(state.players.length))};
}

test.each([
	['a twin that is held', ['R1 G1 G2', 'B1', 'R1'], {}, ['RED 1'], true, [2]],
	['a twin that might be', ['R1 G1 G2', 'B1', 'B2'], {}, ['RED 1'], true, []],
	['a missed call', ['R0 G1', 'B1', 'B2'], {}, ['RED 0'], true, [0, 2]],
	['a 0', ['R0 G1 G2', 'B1', 'B2'], {}, ['RED 0'], false, []],
	['a twin that was played', ['R5 G1 G2', 'B1', 'B2'], {}, ['RED 5'], false, []],
	['a wild', ['Wild G1 G2', 'B1', 'Wild'], {}, ['Wild (RED)'], false, []],
	['no such rule', ['R1 G1 G2', 'B1', 'R1'], {jumpIn: false}, ['RED 1'], false, []],
])('whether there is a race after %s', (_title, hands, rules, steps, race, others) => {
	expect(uno.standing(reached(hands, rules, ...steps).state)).toMatchObject({race, others});
});

test('the partner who went out leads the outcome', () => {
	const {state} = reached(['Rskip G1 G2', 'B1', 'R1', 'B2'], {mode: 'teams'}, 'RED skip', 'RED 1');
	expect(uno.standing(state).outcome).toEqual([
		[2, 0],
		[1, 3],
	]);
});

test.each([
	[
		['R1 G1', 'B1', 'R1 B2'],
		{},
		['RED 1', '2:RED 1'],
		[['Cy jumped in with RED 1', {kind: 'jump', seat: 2, piece: 'RED 1', isMoment: true}]],
	],
	[['R1 G1', 'B1', 'B2'], {}, ['RED 1', '0:uno'], [['Ann called UNO!', {kind: 'uno', seat: 0}]]],
	[
		['R1 G1', 'B1', 'B2'],
		{},
		['RED 1', '2:catch'],
		[
			['Cy caught Ann without UNO', {kind: 'catch', seat: 2, other: 0, isMoment: true}],
			['Ann drew 2 cards', {kind: 'penalty', seat: 0, count: 2, isMoment: true}],
		],
	],
	[
		['R1', 'R2', 'B2'],
		{mode: 'places'},
		['RED 1'],
		[
			['Ann played RED 1', {kind: 'play', seat: 0, piece: 'RED 1'}],
			['Ann went out first: 4 points', {kind: 'out', seat: 0, count: 1}],
		],
	],
	[
		['R1', 'R2', 'B2'],
		{mode: 'places'},
		['RED 1', 'RED 2'],
		[
			['Bob played RED 2', {kind: 'play', seat: 1, piece: 'RED 2'}],
			['Bob went out second', {kind: 'out', seat: 1, count: 2}],
			['Ann won the round', {kind: 'won', seat: 0}],
		],
	],
	[['R1', 'B1'], {}, ['+Cy'], [['Cy joined with 6 cards', {kind: 'join', seat: 2, count: 6}]]],
	[
		['R1', 'B1'],
		{},
		['-0'],
		[
			['Ann left the game', {kind: 'leave', seat: 0}],
			['Bob is the last player left', {kind: 'won', seat: 1}],
		],
	],
])('the story of %j under %j after %j', (hands, rules, steps, expected) => {
	expect(reached(hands, rules, ...steps).story.map(line => [english(line.message), line.cue])).toEqual(expected);
});

describe('a seat that is not to move', () => {
	const ask = (seat, hands, rules, ...steps) =>
		uno.narrator.askOutOfTurn(uno.view(reached(hands, rules, ...steps).state, seat), names(hands.length));
	const hands = ['R1 G1', 'B1 B2', 'R1 B3'];

	test.each([
		['jump', {move: 'RED 1'}],
		['r1', {move: 'RED 1'}],
		['2', {move: 'RED 1'}],
		['jump in with red 1', {move: 'RED 1'}],
		['catch', {move: 'catch'}],
		['UNO!', {move: 'uno'}],
		['r1 uno', {move: 'RED 1', after: ['uno']}],
		['catch jump', {move: 'RED 1', before: ['catch']}],
		['b3', {move: 'BLUE 3'}],
		['', undefined],
	])('types %j', (line, answer) => {
		expect(ask(2, hands, {}, 'RED 1').read(line)).toEqual(answer);
	});

	test('names whom a 7 swaps with, at once or when asked', () => {
		const question = ask(2, ['R7 G1 G2', 'B1 B2', 'R7 B3'], {sevenZero: true}, 'RED 7 swap 1');
		expect([question.read('r7 swap Bob'), question.read('jump').read('Bob')]).toEqual(
			Array(2).fill({move: 'RED 7 swap 1'}),
		);
	});

	test('is offered a catch whether or not the call was missed', () => {
		const prompts = [ask(2, hands, {}, 'RED 1'), ask(2, hands, {}, 'uno', 'RED 1')].map(({prompt}) => english(prompt));
		expect(prompts).toEqual(
			Array(2).fill('Type jump to jump in with your RED 1. Type catch if you think that Ann forgot to call.'),
		);
	});

	test('is offered its own late call, and otherwise nothing', () => {
		expect([ask(0, hands, {}, 'RED 1').prompt, ask(2, hands, {}).prompt].map(said)).toEqual([
			'You hold one card: type uno to call.',
			'',
		]);
	});
});

test.each([
	[{mode: 'places'}, ['RED 1'], 'Places: Ann first.'],
	[{mode: 'teams'}, [], 'Teams: Ann and Cy; Bob and Di.'],
	[{}, ['-2'], 'Cards held: Ann 1, Bob 1, Di 1. Pile: 109.'],
])('the table is told under %j after %j', (rules, steps, line) => {
	const {state} = reached(['R1', 'B1', 'B2', 'B3'], rules, ...steps);
	expect(uno.narrator.show(uno.view(state, 1), names(4)).map(said)).toContain(line);
});

describe('a bot', () => {
	const reactions = (level, {state}, seat) => {
		const random = seededRandom(level);
		const view = uno.view(state, seat);
		return Array.from({length: 200}, () => uno.react(level, view, random)).filter(Boolean);
	};

	test.each([
		['Y1 Y2', true],
		['Y1 Y2 Y3 Y4 Y5 Y6', false],
	])('jumps in with a 0 only if its own neighbour holds fewer cards: %s', (held, jumps) => {
		// The first 0 passes every hand on, which brings its twin to the first seat and `held` to the last.
		const position = reached(['R0 G1 G2', 'B1 B2', held, 'R0 G3 G4 G5'], {sevenZero: true, callUno: false}, 'RED 0');
		expect(reactions('hard', position, 0).length > 0).toBe(jumps);
	});

	test('reacts more reliably at higher levels', () => {
		const [easy, normal, hard] = levels.map(
			level => reactions(level, reached(['R1 G1', 'B1', 'B2'], {}, 'RED 1'), 2).length,
		);
		expect([easy > 50, normal > easy, hard > normal]).toEqual([true, true, true]);
	});

	test.each([
		['calls late', ['R1 G1', 'B1', 'B2'], {}, 'RED 1', 0, ['uno']],
		['catches before it jumps', ['R1 G1', 'B1', 'R1 B2'], {}, 'RED 1', 2, ['catch']],
		['goes out rather than call', ['R1 R1', 'B1', 'B2'], {}, 'RED 1', 0, ['RED 1']],
		[
			'jumps for the smallest hand',
			['R7 G1', 'B1 B2', 'R7 Y1 Y2 Y3'],
			{sevenZero: true},
			'RED 7 swap 1',
			2,
			['RED 7 swap 1'],
		],
		['does not jump for a larger one', ['R7 G1 G2', 'B1 B2', 'R7 Y1'], {sevenZero: true}, 'RED 7 swap 1', 2, []],
		["leaves a partner's last card its turn", ['R1 G1 G2', 'B1', 'B2', 'R1 Y1'], {mode: 'teams'}, 'RED 1', 3, []],
	])('%s', (_title, hands, rules, move, seat, expected) => {
		expect([...new Set(reactions('hard', reached(hands, rules, move), seat))]).toEqual(expected);
	});

	test("takes an opponent's small hand rather than its partner's", () => {
		const {state} = reached(['R7 G1 G2 G3 G4', 'B1 B2', 'Y1', 'B3 B4 B6'], {mode: 'teams', sevenZero: true});
		expect(uno.think('normal', uno.view(state, 0), seededRandom(1))).toBe('RED 7 swap 1');
	});
});

test.each([
	[[{type: 'joined', seat: 5, name: 'Ed', score: 0}], 'cannot be added'],
	[[{type: 'left', seat: 2}], 'no longer playing'],
	[[{type: 'jumpedIn', seat: 2}], 'no longer playing'],
	[[{type: 'left', seat: 0}], 'is to move'],
	[[{type: 'wentOut', seat: 1, place: 1, points: 0}], 'with cards'],
	[[{type: 'calledLate', seat: 1}], 'no call'],
	[[{type: 'partnerScored', seat: 1, points: 1}], 'no winner'],
])('a saved game cannot hold %j', (events, reason) => {
	const apply = () => uno.apply(reached(['R1', 'B1', 'B2'], {}, '-2').state, events);
	expect(apply).toThrow(IllegalArgumentException);
	expect(apply).toThrow(reason);
});
