import {describe, expect, test} from 'vitest';
import {unoPresets} from '../../source/index.js';
import {placedBoxes} from '../support/layout.js';
import {KEY} from '../support/screen.js';
import {alone, hotSeat, play} from '../support/uno-table.js';

const {official, party} = unoPresets;
const rules = {...party, jumpIn: true};

describe('a number key', () => {
	test.each([
		['calls late', '1', 'R1 G1', {calls: [0], handSizes: [1, 3, 3]}],
		['catches', '3', 'R1 G1', {handSizes: [3, 3, 3]}],
		['catches for the player to move', '2', 'R1 G1', {handSizes: [3, 3, 3], turn: 1}],
	])('%s from behind the curtain', async (_, key, hand, result) => {
		const {screen, table} = hotSeat({hands: [hand, 'B1 B2 B3', 'Y1 Y2 Y3'], rules});
		play(screen, 'RED 1');
		expect(await screen.press(key)).toContain('keyboard to Bob');
		expect(table.log.view(0)).toMatchObject(result);
	});

	test.each([
		['on the curtain', []],
		["while another's hand shows", [' ']],
	])('jumps in %s, and shows no hand', async (_, keys) => {
		const {screen, table} = hotSeat({hands: ['R1 G1 G2', 'B1 B2 B3', 'R1 Y2 Y3', 'B7 B8'], rules});
		play(screen, 'RED 1');
		const text = await screen.press(...keys, '3');
		expect(text).toMatch(/Cy jumped in[\s\S]*keyboard to Di/);
		expect(text).not.toMatch(/[GBY] \d/);
		expect(table.log.view(2).hand).toEqual(['YELLOW 2', 'YELLOW 3']);
	});

	describe('with a 7', () => {
		async function choosing(rest) {
			const game = hotSeat({hands: ['R7 G1 G2', 'B1 B2 B3', `R7 ${rest}`, 'B7 B8'], rules});
			play(game.screen, 'RED 7 swap 1');
			expect(await game.screen.press('3')).toContain('Cy swaps with');
			return game;
		}

		test('opens a list that tells nothing of the hand', async () => {
			const [one, other] = [await choosing('Y2 Y3'), await choosing('+4 Gskip')];
			expect(one.screen.ink.lastFrame()).toBe(other.screen.ink.lastFrame());
			expect(one.screen.text()).not.toMatch(/[GBY] \d/);
		});

		test('swaps with whoever is chosen', async () => {
			const {screen, table} = await choosing('Y2 Y3');
			await screen.press(KEY.up, KEY.enter);
			expect(table.log.view(2).hand).toEqual(['BLUE 7', 'BLUE 8']);
			expect(screen.text()).toContain('keyboard to Di');
		});

		test('is not chosen for by a second press, lifts no curtain, and can be taken back', async () => {
			const {screen, table} = await choosing('Y2 Y3');
			expect(await screen.press('3', ' ', KEY.right)).not.toMatch(/[GBY] \d/);
			expect(await screen.press(KEY.escape)).toContain('keyboard to Bob');
			expect(table.log.length).toBe(1);
		});
	});

	// Where nobody may jump in, it must not say that a twin is missing: Cy holds one.
	test.each([
		['with no twin', ['RED 1'], '3', 'Cy tried, but has no twin to jump in with on RED 1.'],
		['on a wild', ['Wild (RED)'], '3', 'Cy tried, but nobody may jump in just now.'],
		['while a penalty waits', ['RED +2'], '3', 'Cy tried, but nobody may jump in just now.'],
		['on the first card', [], '3', 'Cy tried, but nobody may jump in just now.'],
		['too late', ['RED 3', 'draw'], '3', 'Cy tried, but nobody may jump in just now.'],
		['on their own turn', ['RED 1'], '2', 'Bob has the turn already'],
	])('a try %s is shown, and costs nothing', async (_, moves, key, shown) => {
		const {screen, table} = hotSeat({hands: ['R1 R3 R+2 Wild', 'B1 B2 B4', 'R5 R3 R+2 Wild'], pile: 'R9', rules});
		play(screen, ...moves);
		expect(await screen.press(key)).toContain(shown);
		expect(table.log.length).toBe(moves.length);
	});
});

test.each([
	[80, 24],
	[45, 20],
])('seats stay where they are when the keyboard changes hands, at %i × %i', async (columns, rows) => {
	const {screen} = hotSeat({hands: ['R1 G1 G2', 'R2 B1 B2', 'R3 Y1 Y2', 'R4 Y3 Y4']}, {columns, rows});
	const seats = () =>
		placedBoxes(screen.root.current).flatMap(({x, y, text}) => {
			const name = text.match(/\d (?:► )?(Bob|Cy|Di)\b/)?.[1];
			return name && y < rows / 2 ? {name, x, y} : [];
		});
	const first = seats();
	expect(first).toHaveLength(3);
	for (const move of ['RED 1', 'RED 2', 'RED 3', 'RED 4']) {
		play(screen, move);
		expect(seats()).toEqual(first);
		await screen.press(' ');
		expect(seats()).toEqual(first);
	}
});

test('open hands show every card and need no curtain, until they are closed again', async () => {
	const {screen} = hotSeat({hands: ['R1 G1 G2', 'B1 B2', 'Y3 Y4']});
	async function toggle() {
		await screen.press(KEY.escape);
		await screen.choose('Open hands');
		return screen.press(KEY.escape);
	}
	const open = await toggle();
	for (const label of ['G 1', 'B 1 B 2', 'Y 3 Y 4']) expect(open).toContain(label);
	expect(play(screen, 'RED 1')).toMatch(/G 1 G 2.*Bob's hand/);
	expect(await toggle()).not.toMatch(/[GBY] \d/);
});

test.each([
	['has not called', ['RED 1', 'RED 2'], true],
	['called first', ['RED 1', 'uno', 'RED 2'], false],
	['called late', ['RED 1', 'RED 2', [1, 'uno']], false],
])('against somebody who %s, whether Catch is offered', (_, moves, isOffered) => {
	const {screen} = alone({hands: ['R1 R3 G1', 'R2 B1'], rules: official});
	expect(/catch/i.test(play(screen, ...moves))).toBe(isOffered);
});

test.each([
	[80, 24],
	[45, 20],
])("the tip's key stays in the hint line at %i × %i", async (columns, rows) => {
	for (const seating of [alone, hotSeat]) {
		const {screen} = seating({hands: ['Yrev Y1 Wild', 'B1 B2'], top: 'Y5', rules}, {columns, rows});
		if (seating === hotSeat) await screen.press(' ');
		for (let card = 0; card < 3; card++) expect((await screen.press(KEY.right)).split('\n').at(-1)).toContain('t tip');
	}
});
