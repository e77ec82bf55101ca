import {expect, test} from 'vitest';
import {askMove} from '../../../source/games/uno/typed-moves.js';
import {after, given, names} from '../../support/uno.js';

const question = () =>
	askMove(given({hands: ['R5 R7 Rskip Rrev R+2 G1 Wild +4', 'G2', 'G3'], rules: {sevenZero: true}}).view(0), names(3));

test.each([
	[[''], 'draw'],
	[['DRAW'], 'draw'],
	[['UNO!'], 'uno'],
	[['2'], 'RED 5'],
	[['２'], 'RED 5'],
	...['RED 5', 'red   5', 'r5', 'R 5', 'red\t5', 'red5'].map(line => [[line], 'RED 5']),
	[['rs'], 'RED skip'],
	[['r rev'], 'RED reverse'],
	[['r+2'], 'RED +2'],
	...['Wild (GREEN)', 'wild green', 'w g', 'wild, g'].map(line => [[line], 'Wild (GREEN)']),
	[['+4 r'], '+4 (RED)'],
	[['wild', 'Y'], 'Wild (YELLOW)'],
	[['8', 'blue'], '+4 (BLUE)'],
	[['8', 'cancel', '2'], 'RED 5'],
	[['RED 7 swap 2'], 'RED 7 swap 2'],
	[['r7 swap with BOB'], 'RED 7 swap 1'],
	[['3', 'cy'], 'RED 7 swap 2'],
])('%j is %s', (lines, move) => {
	expect(lines.reduce((asked, line) => asked.read(line), question()).move).toBe(move);
});

test.each([
	['0', 'Choose from 1 to 8'],
	['9', 'Choose from 1 to 8'],
	['-1', 'not a card or a move'],
	['red 12', 'not a card or a move'],
	['r7 swap Zed', 'Nobody at this table'],
])('%j is explained', (line, reason) => {
	expect(() => question().read(line)).toThrow(reason);
});

test('the prompt says which cards fit and what an empty line does', () => {
	const game = given({hands: ['R+2 G1', 'G+2 G2'], preset: 'party'});
	expect(askMove(game.view(0), names(2)).prompt).toBe(
		"Ann's turn. Cards that fit: 2 (RED +2). An empty line draws. Type uno before you play.",
	);
	expect(askMove(after(game, 'RED +2').view(1), names(2)).prompt).toContain('An empty line accepts the 2 cards.');
});

test('a misplay says that it counts as a draw', () => {
	expect(question().prompt).toContain('A wrong card counts as a draw.');
	expect(question().read('1').remark).toBe("GREEN 1 doesn't fit on RED 5. That counts as a draw.");
});

test("a number is a seat in a move's text, and a name where a name is asked for", () => {
	const view = given({hands: ['R7 G1', 'G2', 'G3'], rules: {sevenZero: true}}).view(0);
	const asked = askMove(view, ['1', '2', '3']);
	expect([asked.read('RED 7 swap 2').move, asked.read('r7').read('2').move]).toEqual(['RED 7 swap 2', 'RED 7 swap 1']);
});
