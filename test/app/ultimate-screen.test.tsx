import {expect, test} from 'vitest';
import {stepped} from '../../source/games/ultimate/ui/cursor.js';
import {viewOf} from '../../source/games/ultimate/view.js';
import {Log} from '../../source/table/log.js';
import {range} from '../../source/utils/lists.js';
import {position} from '../games/ultimate/positions.js';
import {mountTable} from '../support/app.js';
import {KEY} from '../support/screen.js';
import {setupOf, ultimate} from '../support/tables.js';

const {enter, left, right, up} = KEY;

test('the cursor starts in the due board and keeps to it, and the screen says where it would send', async () => {
	const screen = mountTable(new Log(setupOf(ultimate, ['Ann', 'Bob'])));
	expect(await screen.press(up, right)).toContain(
		"Ann's turn, in any open board. f4 sends Bob to the top-right board.",
	);
	expect(screen.line('╭').indexOf('╭')).toBeGreaterThan(screen.text().split('\n')[1].indexOf('f'));
	expect(await screen.press(enter)).toContain("Bob's turn, in the top-right board. h2 sends Ann to the centre board.");
	expect(screen.line('[o]')).toMatch(/^ +2 .*║ +• │\[o\]│ • +║/);
	expect(await screen.press(left, left)).toContain('i2 sends Ann to the middle-right board.');
	expect(screen.change({columns: 40, rows: 16})).toMatch(/► o Bob[\s\S]*top-right board/);
});

test("a bot's level shows whole or not at all", () => {
	const screen = mountTable(new Log(setupOf(ultimate, ['Ann', 'bot:hard'])), {columns: 45, rows: 20});
	expect(screen.line('o Robo')).toMatch(/o Robo hard \{>_<\}$/);
	screen.change({columns: 40, rows: 16});
	expect(screen.line('o Robo')).toMatch(/o Robo$/);
});

test('with the choice of boards, the cursor reaches every open one and no other, whichever are closed', () => {
	const ways = [
		{x: 1, y: 0},
		{x: -1, y: 0},
		{x: 0, y: 1},
		{x: 0, y: -1},
	];
	for (const set of range(1, 511).filter(number => number % 16 === 11)) {
		const open = range(0, 8).filter(board => set & (1 << board));
		const view = viewOf(
			position(
				range(0, 8)
					.map(board => (open.includes(board) ? '-' : 'F'))
					.join(' '),
			),
		);
		const reached = new Set([9 * open[0]]);
		for (const cell of reached) for (const way of ways) reached.add(stepped(view, cell, way));
		expect(reached).toEqual(new Set(open.flatMap(board => range(9 * board, 9 * board + 8))));
	}
});
