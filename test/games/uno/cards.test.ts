import {describe, expect, test} from 'vitest';
import {
	Card,
	Color,
	ColorCard,
	Game,
	IllegalArgumentException,
	NumberCard,
	Player,
	ReverseCard,
	SkipCard,
	TakeFourCard,
	TakeTwoCard,
	WildCard,
} from '../../../source/index.js';
import {card, faces} from '../../support/uno.js';

describe('cards', () => {
	test('the colours are in order, each its own name', () => {
		expect(Object.entries(Color)).toEqual(['GREEN', 'BLUE', 'YELLOW', 'RED'].map(name => [name, name]));
	});

	test.each([
		[new NumberCard(Color.GREEN, 8), ColorCard, 8, 'GREEN 8', 'GREEN'],
		[new SkipCard(Color.GREEN), ColorCard, 10, 'GREEN skip', 'GREEN'],
		[new ReverseCard(Color.BLUE), ColorCard, 11, 'BLUE reverse', 'BLUE'],
		[new TakeTwoCard(Color.RED), ColorCard, 12, 'RED +2', 'RED'],
		[new WildCard(), Card, 13, 'Wild', null],
		[new TakeFourCard(), WildCard, 14, '+4', null],
	])('%s', (made, parent, order, text, color) => {
		expect(made).toBeInstanceOf(parent);
		expect([made.orderNum(), made.toString(), made.getColor()]).toEqual([order, text, color]);
		expect(made.canPlaceOn(null)).toBe(true);
	});

	test.each([
		['RED 5', 'RED 9', true],
		['RED 5', 'BLUE 5', true],
		['RED 5', 'BLUE 6', false],
		['RED skip', 'BLUE skip', true],
		['RED skip', 'BLUE reverse', false],
		['RED reverse', 'BLUE reverse', true],
		['RED +2', 'BLUE +2', true],
		['RED +2', 'BLUE 2', false],
		['RED +2', '+4 (BLUE)', false],
		['RED 5', 'Wild (RED)', true],
		['RED 5', 'Wild (BLUE)', false],
		['RED 5', 'Wild', false],
		['Wild', 'Wild', true],
		['+4', 'GREEN 0', true],
	])('%s on %s: %s', (played, top, fits) => {
		expect(card(played).canPlaceOn(card(top))).toBe(fits);
	});

	test('a wild shows the colour that was chosen', () => {
		const [wild, four] = [new WildCard(), new TakeFourCard()];
		wild.chooseColor(Color.GREEN);
		four.chooseColor(Color.RED);
		expect([`${wild}`, wild.getColor(), `${four}`]).toEqual(['Wild (GREEN)', 'GREEN', '+4 (RED)']);
	});

	test.each([-1, 10, 1.5, Number.NaN, '3', undefined])('%s is no number for a card', number => {
		expect(() => new NumberCard(Color.RED, number)).toThrow(IllegalArgumentException);
	});

	test('a bad colour throws anywhere, and a number is read-only', () => {
		for (const make of [
			() => new SkipCard('PINK'),
			() => new NumberCard(null, 1),
			() => new WildCard().chooseColor('red'),
		]) {
			expect(make).toThrow(IllegalArgumentException);
		}
		expect(new IllegalArgumentException('')).toBeInstanceOf(RangeError);
		expect(() => Object.assign(new NumberCard(Color.RED, 1), {number: 2})).toThrow(TypeError);
	});

	test('cards sort by colour, then order, with wilds last whatever their colour', () => {
		const sorted = [...faces('G0 G9 Gskip Grev G+2 B1 Y1 R0 R+2'), 'Wild (RED)', '+4 (GREEN)'];
		expect(
			sorted
				.toReversed()
				.map(card)
				.sort((one, other) => one.compareTo(other))
				.map(String),
		).toEqual(sorted);
		expect(card('Wild (RED)').compareTo(card('Wild'))).toBe(0);
	});

	test('the deck has the 108 cards of the box, all new', () => {
		const deck = Game.getAllCards();
		const count = text => deck.filter(each => `${each}` === text).length;
		expect(new Set([...deck, ...Game.getAllCards()]).size).toBe(216);
		expect(faces('R0 G1 B9 Yskip Rrev G+2 Wild +4').map(count)).toEqual([1, 2, 2, 2, 2, 2, 4, 4]);
	});
});

describe('a player', () => {
	const holding = (...cards) => {
		const player = new Player('Ann');
		for (const each of cards) player.draw(each);
		return player;
	};

	test('keeps the hand sorted, keeps equal cards, and ignores null', () => {
		const player = holding(...faces('Wild R5 G7 R5').map(card), null);
		expect(player.terminalMessage()).toBe("Ann's cards:\n  1: GREEN 7\n  2: RED 5\n  3: RED 5\n  4: Wild");
	});

	test('gives up the very card at a position, and has won with none', () => {
		const [red, green] = [new NumberCard('RED', 1), new NumberCard('GREEN', 1)];
		const player = holding(red, green);
		expect([player.chooseCard(''), player.chooseCard(' \t'), player.hasWon()]).toEqual([null, null, false]);
		expect(player.chooseCard(' 2 ')).toBe(red);
		expect(player.execute('1')).toBe(green);
		expect(player.hasWon()).toBe(true);
	});

	test.each(['0', '3', '-1', '1.5', '1e0', '0x1', '1 2', 'one', null])('refuses the position %j', text => {
		const player = holding(card('RED 1'), card('RED 2'));
		const before = player.terminalMessage();
		expect(() => player.chooseCard(text)).toThrow(IllegalArgumentException);
		expect(player.terminalMessage()).toBe(before);
	});
});
