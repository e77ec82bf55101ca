import {expect, test, vi} from 'vitest';
import {range} from '../../source/core/lists.js';
import {Log} from '../../source/table/log.js';
import {arrange as arrangeAny} from '../../source/widgets/grid/arrangement.js';
import {Cell} from '../../source/widgets/grid/cell.js';
import {Grid} from '../../source/widgets/grid/grid.js';
import {cellRect, gridOf, largestGrid} from '../../source/widgets/grid/layout.js';
import {partOf, strikeThrough} from '../../source/widgets/grid/strike.js';
import {mount, mountTable} from '../support/app.js';
import {KEY} from '../support/screen.js';
import {setupOf, ticTacToe} from '../support/tables.js';

test('a cursor key redraws two cells of 81', async () => {
	const draw = vi.spyOn(Cell, 'type');
	const screen = mountTable(new Log(setupOf(ticTacToe, ['Ann', 'Bob'], {size: 9})));
	await screen.press(KEY.left);
	draw.mockClear();
	await screen.press(KEY.left);
	expect(draw).toHaveBeenCalledTimes(2);
	draw.mockRestore();
});

const arrange = (size, width, height) => arrangeAny((across, down) => largestGrid(size, across, down), width, height);

test.each(range(3, 9))('the cells of a board of %i grow with the window', size => {
	const [small, usual, large] = [arrange(size, 43, 16), arrange(size, 78, 21), arrange(size, 85, 35)].map(
		({grid}) => grid.width * grid.height,
	);
	expect(usual).toBeGreaterThan(small);
	expect(large).toBeGreaterThan(usual);
	expect(arrange(size, 85, 35).grid.cellHeight).toBeGreaterThan(1);
});

const runs = {across: [3, 5], down: [1, 7], falling: [0, 8], rising: [6, 2]};

test.each([false, true])('a line shows without colour in every direction and at every size (ASCII: %s)', ascii => {
	for (const layout of [gridOf(3, 3, 1, false), gridOf(3, 3, 1), gridOf(3, 6, 2), gridOf(3, 9, 3)]) {
		const pictures = [undefined, ...Object.values(runs)].map(run => {
			const strike = run && strikeThrough(layout, [run], 1, ascii);
			const size = {width: layout.cellWidth, height: layout.cellHeight};
			const cells = range(0, 8).map(index => (
				<Cell key={index} {...size} mark="x" strike={partOf(strike, cellRect(layout, index))} />
			));
			const grid = (
				<Grid layout={layout} strike={strike}>
					{cells}
				</Grid>
			);
			return mount(grid, {ascii, colors: 0}).text();
		});
		expect(new Set(pictures).size).toBe(5);
	}
});

test('grids nest, with a large mark over one board, another picked out, and a hint', () => {
	const inner = gridOf(2, 3, 1);
	const outer = gridOf(2, inner.width + 2, inner.height);
	const board = (key, isHeavy = false) => (
		<Grid key={key} layout={inner} isHeavy={isHeavy}>
			{range(0, 3).map(index => (
				<Cell key={index} width={3} height={1} isHinted={isHeavy && index === 0} />
			))}
		</Grid>
	);
	const won = <Cell key={1} width={outer.cellWidth} height={outer.cellHeight} mark="o" />;
	const screen = mount(
		<Grid layout={outer} isHeavy>
			{[board(0), won, board(2), board(3, true)]}
		</Grid>,
	);
	expect(
		screen
			.text()
			.split('\n')
			.map(row => row.trimEnd()),
	).toEqual([
		'    │    ┃  ▄▀▀▀▄',
		' ───┼─── ┃  █   █',
		'    │    ┃   ▀▀▀',
		'━━━━━━━━━╋━━━━━━━━━',
		'    │    ┃  ◆ ┃',
		' ───┼─── ┃ ━━━╋━━━',
		'    │    ┃    ┃',
	]);
});
