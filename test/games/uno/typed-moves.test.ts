import {describe, expect, test} from 'vitest';
import {performing} from '../../../source/core/dialogue.js';
import {unoNarrator} from '../../../source/games/uno/text/narrator.js';
import {askMove} from '../../../source/games/uno/text/typed-moves.js';
import {after, fullView, given, names, snapshot} from '../../support/uno.js';
import {said} from '../../support/words.js';

const question = () =>
	askMove(
		fullView(given({hands: ['R5 R7 Rskip Rrev R+2 G1 Wild +4', 'G2', 'G3'], rules: {sevenZero: true}})),
		names(3),
	);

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
	...Object.entries({
		'+4 (BLUE)':
			'blue +4|b+4|wd4 blue|wild draw four blue|blue wild draw 4|w4b|plus four, blue|Wild-Draw-Four b|8 blue',
		'Wild (BLUE)': 'blue wild|bw|play a wild card, blue|7 b',
		'GREEN 1': 'play green 1|green one|one green|1g|Green 1.|play the green one please|green-1|play 1|one',
		'BLUE +2': 'b d2|bd2|blue draw two|draw 2 blue|+2 b|blue plus 2|take two blue|b 2+',
		'RED reverse': 'rr|red r|reverse red|rev r',
		'RED skip': 'skip red|sr',
		'RED 7 swap 1': 'swap Bob r7|seven red swap with bob.|3 swap Bob|r7, swap "Bob"',
		draw: 'd|D|draw a card|draw 1|pick up',
		pass: 'p|keep it',
		uno: 'call uno',
	}).flatMap(([move, lines]) => lines.split('|').map(line => [[line], move])),
])('%j is %s', (lines, move) => {
	expect(lines.reduce((asked, line) => asked.read(line), question()).move).toBe(move);
});

test.each([
	['0', 'Choose from 1 to 8'],
	['9', 'Choose from 1 to 8'],
	['-1', 'not a card or a move'],
	['red 12', 'not a card or a move'],
	['skip', "Name the card's colour too"],
	...['red blue 5', 'r5 r7', 'red green', '1.5', '4 wild', 'c', 'u', '!', 'play', 'the'].map(line => [
		line,
		'not a card',
	]),
	['r7 swap Zed', 'Nobody at this table'],
])('%j is explained', (line, reason) => {
	expect(() => question().read(line)).toThrow(reason);
});

test('the prompt says which cards fit and what an empty line does', () => {
	const game = given({hands: ['R+2 G1', 'G+2 G2'], preset: 'party'});
	expect(said(askMove(fullView(game), names(2)).prompt)).toBe(
		"Ann's turn. Cards that fit: 2 (RED +2). An empty line draws. Type uno before you play.",
	);
	expect(said(askMove(fullView(after(game, 'RED +2')), names(2)).prompt)).toContain(
		'An empty line accepts the 2 cards.',
	);
});

test('a misplay says that it counts as a draw', () => {
	expect(said(question().prompt)).toContain('A wrong card counts as a draw.');
	expect(said(question().read('1').remark)).toBe("GREEN 1 doesn't fit on RED 5. That counts as a draw.");
});

test("a number is a seat in a move's text, and a name where a name is asked for", () => {
	const view = fullView(given({hands: ['R7 G1', 'G2', 'G3'], rules: {sevenZero: true}}));
	const asked = askMove(view, ['1', '2', '3']);
	expect([asked.read('RED 7 swap 2').move, asked.read('r7').read('2').move]).toEqual(['RED 7 swap 2', 'RED 7 swap 1']);
});

/** Ann's question in a position, after some moves. */
function asking(position, moves = [], players = names(position.hands.length)) {
	const game = after(given(position), ...moves);
	return askMove(fullView(game), players);
}

describe('the forms of release 1.0 keep their meaning', () => {
	const spaced = (first, second) => ['', ' ', ', ', '\t'].map(gap => `${first}${gap}${second}`);
	const symbols = [
		...[...'0123456789'].map(digit => [digit, digit]),
		...Object.entries({skip: 'skip', s: 'skip', reverse: 'reverse', rev: 'reverse', r: 'reverse'}),
		...Object.entries({'+2': '+2', '+ 2': '+2'}),
	];
	const wilds = {wild: 'Wild', w: 'Wild', '+4': '+4', '+ 4': '+4', 'wild+4': '+4', 'wild + 4': '+4'};

	test.each(['GREEN', 'BLUE', 'YELLOW', 'RED'])('with %s', color => {
		const forms = [color, color[0]].flatMap(word => [
			[word, color],
			...symbols.flatMap(([typed, symbol]) => spaced(word, typed).map(line => [line, `${color} ${symbol}`])),
			...Object.entries(wilds).flatMap(([typed, face]) =>
				spaced(typed, word).map(line => [line, `${face} (${color})`]),
			),
		]);
		// Wilds lie at the positions that these numbers could be taken for.
		const asked = asking({hands: ['Wild Wild Wild Wild +4 +4 +4 +4', 'G2']});
		for (const dress of [line => line.toLowerCase(), line => `"(${line.toUpperCase()})!"`]) {
			expect(forms.map(([line]) => [line, asked.read(dress(line)).move])).toEqual(forms);
		}
	});

	test('a number is a position', () => {
		expect(['2', '2.', '02', '(2)'].map(line => question().read(line).move)).toEqual(Array(4).fill('RED 5'));
	});

	test.each(['uno', 'Bob uno', 'catch', 'red', 'r5', 'play', 'the', 'swap', 'with', 'Bob.', '"Bob"', '!', 'Mary  Ann'])(
		'a partner may be called %j',
		name => {
			const asked = asking({hands: ['R7 G1', 'G2', 'G3'], preset: 'party'}, [], ['Ann', 'Bob', name]);
			const replies = [asked.read(`r7 swap ${name}`), asked.read(`r7 swap with ${name}`), asked.read('r7').read(name)];
			expect(replies).toEqual(Array(3).fill({move: 'RED 7 swap 2'}));
		},
	);
});

test("no word of a table's commands is read as a move", () => {
	const words =
		'say who sit ready start end leave join watch bot game rule rules new nudge tables hand q exit look tip';
	for (const word of words.split(' ')) {
		for (const line of [word, `${word} uno`, `${word} r5`]) expect(() => question().read(line)).toThrow('not a card');
	}
});

test('a line that could mean two things is refused with both', () => {
	expect(() => asking({hands: ['B2 Wild', 'G2']}).read('2 blue')).toThrow('BLUE 2, or the Wild at position 2');
	const facing = hand => asking({hands: ['R+2 G1 G2', hand], preset: 'party'}, ['RED +2']);
	expect(() => facing('G+2').read('draw two')).toThrow('accept to take the 2 cards, or GREEN +2');
	for (const line of ['draw two', 'take the 2 cards', 'take']) expect(facing('G3').read(line).move).toBe('accept');
});

test('a drawn card is played with play alone', () => {
	expect(asking({hands: ['G1', 'G2'], pile: 'R1', preset: 'official'}, ['draw']).read('play it').move).toBe('RED 1');
});

describe('a call on the same line', () => {
	function type(position, lines, moves = []) {
		const game = after(given({preset: 'party', ...position}), ...moves);
		const before = snapshot(game);
		const made = [];
		let reply = performing(askMove(fullView(game), names(2)), move => {
			game.perform(move);
			made.push(move);
		});
		try {
			for (const line of lines) reply = reply.read(line);
		} catch (error) {
			expect(snapshot(game)).toEqual(before);
			return [...made, error.message];
		}
		return [...made, ...(reply.remark ? [said(reply.remark)] : [])];
	}

	test.each([
		...['r1 uno', 'uno r1', 'UNO! red one', '2, uno'].map(line => ['G2 R1', [line], ['uno', 'RED 1']]),
		['G2 Wild', ['uno wild', 'g'], ['uno', 'Wild (GREEN)']],
		['G2 Wild', ['wild', 'green uno'], ['uno', 'Wild (GREEN)']],
		['R1 Wild', ['uno wild', 'cancel', 'r1'], ['RED 1']],
		['G2 R7', ['r7 swap Bob uno'], ['uno', 'RED 7 swap 1']],
		['G2 R1', ['g2 uno'], [expect.stringContaining("doesn't fit")]],
		['G2 R1', ['uno r9'], ['You have no RED 9.']],
		['G2 R7', ['uno r7 swap Ann'], [expect.stringContaining('one of the other players')]],
		['G2 G3 R1', ['r1 uno'], ['RED 1', 'No call of UNO was due.']],
		['G2 G3 R1', ['catch r1'], ['RED 1', 'There was nobody to catch.']],
	])('with %s, %j makes %j', (hand, lines, made) => {
		expect(type({hands: [hand, 'G3']}, lines)).toEqual(made);
	});

	test('is not made with a card that counts as a draw', () => {
		const made = type({hands: ['G2 R1', 'G3'], rules: {misplay: 'draw'}}, ['g2 uno']);
		expect(made).toEqual(['GREEN 2', expect.stringContaining('counts as a draw')]);
	});

	test('can be a catch as well', () => {
		expect(type({hands: ['G2 R1', 'R2 G3']}, ['catch r2 uno'], ['RED 1'])).toEqual(['catch', 'uno', 'RED 2']);
	});
});

test('players of a saved game whose names look alike can each be chosen', () => {
	const position = {hands: ['R7 G1', 'G2', 'G3'], preset: 'party'};
	const asked = asking(position, [], ['Cy', 'Ann\u200B', 'Ann']);
	expect(['Ann\u200B', 'ann'].map(name => asked.read(`r7 swap ${name}`).move)).toEqual([
		'RED 7 swap 1',
		'RED 7 swap 2',
	]);
	expect(said(asked.read('r7').prompt)).toContain('(holds 1; type 1) or Ann (holds 1; type 2)');
	expect(asking(position, [], ['Ann', 'Ann\u200B', 'Cy']).read('r7 swap Ann').move).toBe('RED 7 swap 1');
});

test('a tip can be typed back, even when the names are numbers', () => {
	const players = ['1', '2', '3'];
	const asked = asking({hands: ['R7 G1', 'G2', 'G3'], preset: 'party'}, [], players);
	expect(asked.read(said(unoNarrator.spell('RED 7 swap 1', players))).move).toBe('RED 7 swap 1');
});

test.each([
	[
		{hands: ['R1 R2 R3', 'G2'], pile: 'B2', preset: 'official'},
		['draw'],
		"You drew BLUE 2. It can't be played. An empty line passes.",
	],
	[
		{hands: ['R+2 G1 G2', 'R1'], preset: 'party'},
		['RED +2'],
		'You have no card to pass the penalty on. An empty line accepts the 2 cards.',
	],
	[
		{hands: ['+4 G1 G2', 'R1'], preset: 'official'},
		['+4 (RED)'],
		'An empty line accepts the 4 cards. Type challenge if you think that the +4 is a bluff.',
	],
	[{hands: ['G1', 'G2'], pile: null}, [], 'No card fits. No card is left to draw, so an empty line ends your turn.'],
])('the prompt says only what is so: %#', (position, moves, prompt) => {
	expect(said(asking(position, moves).prompt).replace(/^\w+'s turn\. /, '')).toBe(prompt);
});

describe('with the further decks', () => {
	const noMercy = {hands: ['R+4 Rall Rdisc rev+4 +6 +10 roulette', 'G1'], preset: 'no-mercy'};
	const light = {hands: ['R+1/P3 Rflip/P8 +2/O4', 'G1/T1'], top: 'B9/P9 R5/O5', preset: 'flip'};
	const dark = {...light, hands: ['R1/V1 R2/P+5 R3/Pall R4/V9 R5/+col R6/Prev', 'Rflip/V2 G1/T1 G2/T2']};
	const askers = {
		'no-mercy': () => asking(noMercy, [], names(2)),
		light: () => asking(light, [], names(2)),
		dark: () => asking(dark, ['RED 1', 'RED flip'], names(2)),
	};

	test.each(
		[
			['no-mercy', 'RED +4', 'red +4|r+4|+4 red|red draw four'],
			['no-mercy', 'RED skip all', 'red skip all|r skip everyone|RED Skip-All'],
			['no-mercy', 'RED discard all', 'red discard all|r disc|discard red'],
			['no-mercy', 'Reverse +4 (BLUE)', 'Reverse +4 (BLUE)|rev4 b|wild +4 blue|reverse draw 4, blue'],
			['no-mercy', '+6 (GREEN)', '+6 g|wild draw six green'],
			['no-mercy', '+10 (GREEN)', '+10 g|plus ten green'],
			['no-mercy', 'Roulette', 'roulette|Colour Roulette|7'],
			['light', 'RED +1', 'r+1|red plus one'],
			['light', 'RED flip', 'rf|flip red'],
			['light', '+2 (BLUE)', '+2 blue|blue +2|wild draw two b'],
			['dark', 'PINK +5', 'pink +5|pi+5'],
			['dark', 'PINK reverse', 'pink r|pi rev'],
			['dark', 'PURPLE 9', 'purple 9|pu9|v9'],
			['dark', 'Draw color (TEAL)', 'Draw color (TEAL)|draw colour t|+col teal'],
			['dark', 'pass', 'p'],
			['dark', 'draw', 'd'],
		].flatMap(([where, move, lines]) => lines.split('|').map(line => [where, line, move])),
	)('%s: %j is %s', (where, line, move) => expect(askers[where]().read(line).move).toBe(move));

	test.each([
		['no-mercy', '+4', /red \+4.*Reverse \+4/i],
		['dark', 'p9', /pi.*pu/],
	])('%s: %j gets the clear forms', (where, line, forms) => expect(() => askers[where]().read(line)).toThrow(forms));
});
