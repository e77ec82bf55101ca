import {afterEach, beforeEach, describe, expect, test, vi} from 'vitest';
import {explainRules} from '../../source/core/rule-book.js';
import {kinds} from '../../source/games/uno/model/decks/card-texts.js';
import {picturesOf} from '../../source/games/uno/ui/cards/pictures.js';
import {unoPresets} from '../../source/index.js';
import {english} from '../../source/messages/translate.js';
import {mountHome} from '../support/app.js';
import {homeIn} from '../support/home.js';
import {KEY} from '../support/screen.js';
import {uno} from '../support/tables.js';
import {alone, hotSeat, play} from '../support/uno-table.js';

const noMercy = {...unoPresets['no-mercy'], sevenZero: false};
const flip = {...unoPresets.flip, target: 0};
const OTHERS = ['G1 G2 G3', 'B1 B2 B3'];
const FLIP = {
	hands: ['Rflip/P8 R3/+col R1/P3 B5/P9', 'G1/O5 G4/P8 G5/T4', 'Y2/T1 Y3/V1 Y9/V4'],
	top: 'R5/T5',
	pile: 'B4/T+5',
	rules: flip,
};

test('the set-up shows all three decks, and one key takes the next with its rules', async () => {
	const home = homeIn();
	home.setUp(uno);
	const screen = mountHome(home);
	expect(screen.text()).toMatch(/Deck +\[classic\] No Mercy +Flip/);
	await screen.pointAt('Deck');
	expect(await screen.press(KEY.right)).toMatch(/classic \[No Mercy\]/);
	expect(home.client.snapshot().party.plan.rules).toEqual(unoPresets['no-mercy']);
	await screen.press(KEY.right);
	expect(home.client.snapshot().party.plan.rules).toEqual(flip);
});

test('every kind of card has a picture of its own for a hand, and one for the narrowest place', () => {
	const inHand = kind => picturesOf(kind).find(picture => picture[0].length <= 7 && picture.length <= 9);
	const symbols = new Map(kinds.map(kind => [kind.symbol, inHand(kind).join('/')]));
	expect(new Set(symbols.values()).size).toBe(symbols.size);
	expect(kinds.filter(kind => !picturesOf(kind).some(picture => picture[0].length <= 3))).toEqual([]);
});

test.each([
	['R+4', 'take 4'],
	['Rall', 'Skip all lets you move again.'],
	['Rdisc', 'Discard all sheds'],
	['rev+4', 'turns play round'],
	['+6', 'take 6'],
	['+10', 'take 10'],
	['roulette', 'Roulette: the next draws'],
])('%s says what it does under the cursor', (card, words) => {
	expect(alone({hands: [`G9 B9 ${card}`, ...OTHERS], rules: noMercy}).screen.line('Your turn.')).toContain(words);
});

test('between two, a Reverse +4 warns its holder', () =>
	expect(alone({hands: ['G9 B9 rev+4', 'G1 G2'], rules: noMercy}).screen.line('Your turn.')).toContain('hits you'));

test('a tip leaves the list of colours open, and points at its colour', async () => {
	const {screen} = alone({hands: ['+6 G1 G2', ...OTHERS], rules: noMercy});
	await screen.press(KEY.enter);
	await screen.press(KEY.down);
	await screen.press('t');
	await screen.sees('Tip: +6 (GREEN)');
	expect(screen.text()).toMatch(/► +GREEN/);
});

test.each([
	['flip', /\+4|\b0 (is|are|passes)/],
	['no-mercy', /or pass|wild green/],
])('the help for %s tells of nothing that those rules lack', (preset, lacking) => {
	const rules = unoPresets[preset];
	const help = [...uno.ruleBook.basics(rules), ...explainRules(uno.ruleBook, rules), ...uno.narrator.help(rules)];
	expect(help.map(line => english(line)).filter(line => lacking.test(line))).toEqual([]);
});

test('a hand of 24 is there whole at 80 × 24, and the arrows reach both its rows', async () => {
	const hand = ['G', 'B', 'Y', 'R'].map(color =>
		['4', 'skip', 'rev', '+4', 'all'].map(symbol => color + symbol).join(' '),
	);
	const {screen} = alone({hands: [`${hand.join(' ')} Rdisc rev+4 +10 roulette`, ...OTHERS], rules: noMercy});
	const tiles = screen.text().split("Ann's hand")[1].split('\n').slice(1, 8).join(' ');
	expect(tiles.match(/\+10|rev4|\+4|\b4|skip|rev|all|disc|roul/g)).toHaveLength(24);
	expect(screen.text()).toMatch(/24 cards, out at 25[\s\S]*▼[\s\S]*Enter play RED 4/);
	expect(await screen.press(KEY.up)).toMatch(/▲▲▲[\s\S]*why not GREEN \+4/);
});

test('under several the next such card is under the cursor, so Enter plays it', async () => {
	const {screen, table} = alone({hands: ['R3 G1 B3 B9', ...OTHERS], rules: {several: true}});
	expect(await screen.press(KEY.enter)).toMatch(/Play another 3, or pass\.[\s\S]*Enter play BLUE 3/);
	await screen.press(KEY.enter);
	expect(table.log.view(0)).toMatchObject({top: 'BLUE 3', turn: 1});
});

describe('Flip', () => {
	test("shows the others' backs and the pile's, and after a flip the other side of everything", () => {
		const {screen} = alone(FLIP);
		for (const seen of ['light side', '3 T4 O5 P8', '3 T1 V1 V4', 'T +5']) expect(screen.text()).toContain(seen);
		expect(screen.text()).not.toMatch(/P ?[39]|\+\?/);
		const flipped = play(screen, 'RED flip');
		for (const seen of ['dark side', '3 G1 G4 G5', 'P 3', 'TEAL']) expect(flipped).toContain(seen);
		expect(flipped).not.toMatch(/R ?[13]|B ?5/);
	});

	test('at one keyboard, backs show only behind a lifted curtain', async () => {
		const {screen} = hotSeat(FLIP);
		expect(screen.text()).not.toMatch(/[TVOP]\d/);
		expect(await screen.press(' ')).toContain('T4 O5 P8');
		expect(play(screen, 'RED 1')).not.toMatch(/[TVOP]\d/);
	});

	test('Draw color names no number, even once its player has left and cannot be challenged', async () => {
		const hands = ['Rflip/P8 R1/P3 B5/P9', 'G1/O5 G4/P8 G5/T4', 'R3/+col Y3/V1 Y9/V4'];
		const {screen, table} = alone({...FLIP, hands, rules: {...flip, takeFour: 'challenge'}});
		play(screen, 'RED flip', 'TEAL 4', 'Draw color (PINK)');
		table.leave(2);
		await screen.sees('Draw until pink comes.');
	});

	test('a dark colour is named by its letter', async () => {
		const {screen, table} = alone({...FLIP, top: 'R3/+col', hands: ['Rflip/P8 R1/P3 B5/P9', ...FLIP.hands.slice(1)]});
		expect(play(screen, 'RED flip')).toMatch(/TEAL[\s\S]*PINK +you hold 2[\s\S]*Your flip uncovered a wild/);
		await screen.press('v');
		expect(table.log.view(0).top).toBe('Draw color (PURPLE)');
	});
});

describe('the moment', () => {
	beforeEach(() => void vi.useFakeTimers({toFake: ['setTimeout', 'clearTimeout', 'performance']}));
	afterEach(() => void vi.useRealTimers());

	const holding = (card, rules = {}) => ({hands: [`${card} R1 R2 Y7 Y8`, ...OTHERS], rules: {...noMercy, ...rules}});
	test.each([
		[holding('Rall'), ['RED skip all'], 'AGAIN!', 'You skipped everybody'],
		[holding('Rdisc'), ['RED discard all'], 'ALL!', 'You discarded 2 more'],
		[holding('roulette'), ['Roulette'], 'SPIN!', 'You spun the Roulette'],
		[holding('rev+4'), ['Reverse +4 (RED)'], '+4', 'You sent +4 to Chip'],
		[{...holding('rev+4'), hands: ['rev+4 R1 R2', 'G1']}, ['Reverse +4 (RED)'], '+4', 'Your card came back at you'],
		[holding('+10', {mercy: 10}), ['+10 (RED)', 'accept'], 'OUT!', 'Robo is out: too many cards'],
		[FLIP, ['RED flip'], 'FLIP!', 'You flipped the table'],
		[FLIP, ['RED flip', 'TEAL 4', 'TEAL 1', 'Draw color (PINK)'], '+?', 'You sent Draw color'],
	])('%# says its word, and who did what', (position, moves, word, caption) => {
		const {screen} = alone(position, {ascii: true});
		for (const move of moves) {
			vi.advanceTimersByTime(400);
			play(screen, move);
		}
		const table = screen.text().split('\n').slice(0, 14);
		expect(
			table.map(row => row.slice(30, 50).trim()),
			screen.text(),
		).toContain(word);
		expect(table.join('\n')).toContain(caption);
	});
});
