import {test} from 'vitest';
import {check} from './steps.js';

const at = (hand, rules = {}, more = {}) => ({
	hands: [hand, 'G1 G2 R3', 'B1 B2 R3'],
	rules: {several: true, win: 'at-once', ...rules},
	...more,
});
const nobody = [[], [], []];

test.each([
	[
		'the same number in any colour keeps the turn',
		at('R3 G3 B3 R4 Wild'),
		['RED 3'],
		{
			turn: 0,
			phase: {kind: 'turn', same: 3},
			moves: ['GREEN 3', 'BLUE 3', 'pass'],
			refused: {'RED 4': 'another 3', draw: 'another 3'},
		},
	],
	['the last one is the top card', at('R3 G3 B3 R4'), ['RED 3', 'BLUE 3', 'GREEN 3'], {turn: 1, top: 'GREEN 3'}],
	['a pass ends it', at('R3 G3 R4'), ['RED 3', 'pass'], {turn: 1, top: 'RED 3'}],
	['even where one must play', at('R3 G3 R4', {forcePlay: true}), ['RED 3', 'pass'], {turn: 1}],
	['without a second one the turn ends', at('R3 G4'), ['RED 3'], {turn: 1}],
	['action cards go one at a time', at('Rrev Grev R1'), ['RED reverse'], {turn: 2}],
	['off, nothing keeps it', at('R3 G3 R4', {several: false}), ['RED 3'], {turn: 1}],
	[
		'a drawn card can begin it',
		at('G3 B9', {draw: 'may-play'}, {pile: 'R3'}),
		['draw', 'RED 3'],
		{moves: ['GREEN 3', 'pass']},
	],
	['under seven-zero a 7 ends it', at('R7 G7 R4', {sevenZero: true}), ['RED 7 swap 1'], {turn: 1}],
	['and so does a 0', at('R0 G0 R4', {sevenZero: true}), ['RED 0'], {turn: 1}],
	['otherwise they go on', at('R7 G7 R4'), ['RED 7'], {turn: 0}],
	[
		'the call comes before the last card but one',
		at('R3 G3 R4', {callUno: true}),
		['RED 3'],
		{moves: ['GREEN 3', 'pass', 'uno']},
	],
	['and saves', at('R3 G3 R4', {callUno: true}), ['RED 3', 'uno', 'GREEN 3'], {can: nobody}],
	[
		'nobody is caught during the turn',
		at('R3 G3', {callUno: true}),
		['RED 3'],
		{can: nobody, refused: {'1:catch': 'nobody to catch'}},
	],
	['but after it', at('R3 G3', {callUno: true}), ['RED 3', 'pass'], {can: [['uno'], [], ['catch']]}],
	['one can go out so', at('R3 G3', {callUno: true}), ['RED 3', 'GREEN 3'], {winner: 0}],
	[
		'nobody jumps in during the turn',
		at('R3 G3 R4', {jumpIn: true}),
		['RED 3'],
		{can: nobody, refused: {'2:RED 3': "It's Ann's turn."}},
	],
	['but after it', at('R3 G3 R4', {jumpIn: true}), ['RED 3', 'pass'], {can: [[], [], ['RED 3']]}],
])('several: %s', check);
