import {afterEach, describe, expect, test, vi} from 'vitest';
import {Game, IllegalArgumentException, unoPresets} from '../../../source/index.js';
import {after, card, faces, given, names, stacked} from '../../support/uno.js';

afterEach(() => vi.restoreAllMocks());

describe('a new game', () => {
	test('has a full pile, empty hands and the first name to move', () => {
		const game = new Game(names(3));
		expect([game.pile.length, game.played, game.actualPlayer, game.forwardOrder]).toEqual([108, [], 0, true]);
		expect(game.getActualPlayer().getName()).toBe('Ann');
		expect(game.view(0)).toMatchObject({turn: 0, winner: undefined, handSizes: [0, 0, 0], rules: unoPresets.simple});
	});

	test.each([
		[names(1), {}, '2 to 10 players'],
		[[...names(10), 'Kit'], {}, '2 to 10 players'],
		['Ann', {}, 'a list of names'],
		[names(2), {jumpOut: true}, 'no rule "jumpOut"'],
		[names(2), {stacking: 'all'}, 'off, same, mixed or higher'],
		[names(2), {handSize: 16}, 'from 1 to 15'],
		[names(2), {target: 10_001}, 'from 0 to 10000'],
		[names(2), {callUno: 'on'}, 'false or true'],
		[names(10), {handSize: 8}, 'hand size of 1 to 7'],
	])('is refused for %j under %j', (players, rules, reason) => {
		expect(() => new Game(players, {rules})).toThrow(IllegalArgumentException);
		expect(() => new Game(players, {rules})).toThrow(reason);
	});

	test('gives no penalty but 2 or 4', () => {
		expect(() => new Game(names(2)).givePenalty(3)).toThrow('A penalty is 2 or 4');
	});

	test('hands out copies, and refuses a bad seat', () => {
		const game = given({hands: ['R1', 'R2']});
		for (const list of [game.players, game.pile, game.played, game.view(0).hand, game.view(0).scores]) list.length = 0;
		expect(game.view(0)).toMatchObject({hand: ['RED 1'], scores: [0, 0], pileSize: 108, top: 'RED 5'});
		for (const seat of [-1, 2, 0.5, '0', null]) expect(() => game.view(seat)).toThrow(IllegalArgumentException);
	});

	test('shuffles without bias by default', () => {
		const tops = Array.from({length: 2700}, () => `${new Game(names(2)).nextCard()}`);
		// 200 wilds are expected, give or take 14.
		expect(Math.abs(tops.filter(top => top === 'Wild' || top === '+4').length - 200)).toBeLessThan(90);
		expect(new Set(tops).size).toBe(54);
	});
});

describe('the methods', () => {
	test('the turn wraps round in both directions', () => {
		const game = new Game(names(3));
		const seats = ['next', 'next', 'next', 'reverse', 'next', 'next'].map(step => {
			if (step === 'next') game.nextPlayer();
			else game.reverseOrder();
			return game.actualPlayer;
		});
		expect(seats).toEqual([1, 2, 0, 0, 2, 1]);
	});

	test.each([
		['RED 1', 0, true, 0],
		['RED skip', 1, true, 0],
		['RED reverse', 0, false, 0],
		['RED +2', 1, true, 2],
		['Wild', 0, true, 0],
		['+4', 1, true, 4],
	])('the effect of %s', (text, seat, forward, drawn) => {
		const game = new Game(names(3));
		card(text).effect(game);
		expect([game.actualPlayer, game.forwardOrder, game.view().handSizes]).toEqual([seat, forward, [0, drawn, 0]]);
	});

	test("an empty pile is refilled with the caller's own cards, but for the top one", () => {
		const game = given({hands: ['', ''], top: '', pile: null});
		const [wild, top] = [card('Wild (RED)'), card('RED 1')];
		expect(game.nextCard()).toBeNull();
		game.putOnTop(wild);
		expect(game.nextCard()).toBeNull();
		game.putOnTop(top);
		expect(game.nextCard()).toBe(wild);
		expect([wild.getColor(), game.nextCard()]).toEqual([null, null]);
		expect(game.played[0]).toBe(top);
	});

	test('the shuffle is called for the new game, each deal and each refill, and its first card is the top', () => {
		const calls = [];
		const game = new Game(names(2), {shuffle: cards => calls.push([...cards.reverse()])});
		expect(game.nextCard()).toBe(calls[0][0]);
		game.startGame();
		while (game.pile.length > 0) game.putOnTop(game.nextCard());
		expect(game.nextCard()).toBe(calls[2][0]);
		expect(calls.map(cards => cards.length)).toEqual([108, 108, 95]);
	});

	test('startGame gives whole hands in turn to the same players, and starts afresh', () => {
		const game = new Game(names(2), {rules: {handSize: 1, win: 'at-once', target: 500}, shuffle: stacked('R1 G9 R5')});
		const [ann] = game.players;
		game.startGame();
		expect([game.view(0).hand, game.view(1).hand]).toEqual([['RED 1'], ['GREEN 9']]);
		expect(after(game, 'RED 1').view().scores).toEqual([9, 0]);
		game.startGame();
		expect(game.view(0)).toMatchObject({scores: [0, 0], round: 1, turn: 0, hand: ['RED 1'], pileSize: 105});
		expect(game.players[0]).toBe(ann);
	});

	test("a move runs through the classes' own methods, with the caller's card", () => {
		const game = given({hands: ['R1', 'G1']});
		const plusTwo = card('RED +2');
		game.players[0].draw(plusTwo);
		const spies = [
			vi.spyOn(plusTwo, 'effect'),
			vi.spyOn(game.players[0], 'chooseCard'),
			vi.spyOn(game.players[1], 'draw'),
		];
		spies.push(...['nextPlayer', 'nextCard', 'putOnTop', 'givePenalty'].map(name => vi.spyOn(game, name)));
		game.perform('RED +2');
		expect(spies.map(spy => spy.mock.calls.length)).toEqual([1, 1, 2, 2, 2, 1, 1]);
		expect(game.played.at(-1)).toBe(plusTwo);
	});

	test('moves are listed once each, and only for the seat to move', () => {
		const game = given({hands: ['R1 R1 G5 B2 Wild Wild', 'R2']});
		const wilds = ['GREEN', 'BLUE', 'YELLOW', 'RED'].map(color => `Wild (${color})`);
		expect(game.moves()).toEqual(['GREEN 5', 'RED 1', ...wilds, 'draw']);
		expect([game.view(1).moves, game.view().moves, game.view().hand]).toEqual([[], [], []]);
		expect(after(game, 'RED 1').view(0).hand).toEqual(faces('G5 B2 R1 Wild Wild'));
	});
});

describe('play()', () => {
	function scripted(game, lines) {
		const printed = [];
		vi.spyOn(console, 'log').mockImplementation(line => printed.push(line));
		game.readLine = () => (lines.length % 2 === 0 ? (lines.shift() ?? null) : Promise.resolve(lines.shift()));
		return {printed, result: game.play()};
	}

	test.each([1, 2, 3])('position %i plays that very card among equal ones', async position => {
		const game = new Game(names(2));
		const cards = [1, 2, 3].map(() => card('RED 5'));
		for (const each of cards) game.players[0].draw(each);
		await scripted(game, [`${position}`]).result;
		expect(game.played[0]).toBe(cards[position - 1]);
	});

	test('takes positions, empty lines, moves and a colour, and explains nonsense', async () => {
		const game = given({hands: ['R1 Wild', 'G2 B3'], pile: 'Y1 Y2'});
		const {printed, result} = scripted(game, ['9', 'what', '1', '', '1', 'pink', 'g', 'GREEN 2']);
		expect(await result).toBe('Ann');
		expect(printed).toEqual(
			expect.arrayContaining(['Top card: RED 5', "Ann's cards:\n  1: RED 1\n  2: Wild", 'Ann played Wild (GREEN).']),
		);
		expect(printed.filter(line => /no card at position|is not a|classic deck has no PINK/.test(line))).toHaveLength(3);
		expect(printed.at(-1)).toBe('Ann wins!');
	});

	test("asks for a 7's partner", async () => {
		const game = given({hands: ['R7 G1 G2', 'B1', 'Y1'], rules: {sevenZero: true}});
		await expect(scripted(game, ['3', 'nobody', 'ann', 'cy']).result).rejects.toThrow('input ended');
		expect(game.view(0).hand).toEqual(['YELLOW 1']);
	});

	test('never deals, and checks for a win before it reads', async () => {
		expect(await scripted(new Game(names(2)), []).result).toBe('Ann');
	});

	test('prints a name as text', async () => {
		const {printed, result} = scripted(new Game(['\x1b[2JAnn', 'Bob']), []);
		await result;
		expect(printed.at(-1)).toBe('?[2JAnn wins!');
	});
});
