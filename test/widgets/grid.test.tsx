import {expect, test, vi} from 'vitest';
import {Log} from '../../source/table/log.js';
import {stageOf} from '../../source/terminal/size.js';
import {range} from '../../source/utils/lists.js';
import {arrange} from '../../source/widgets/grid/arrangement.js';
import {Cell} from '../../source/widgets/grid/cell.js';
import {Grid} from '../../source/widgets/grid/grid.js';
import {cellRect, gridOf, largestGrid} from '../../source/widgets/grid/layout.js';
import {partOf, strikeThrough} from '../../source/widgets/grid/strike.js';
import {useViewport} from '../../source/widgets/viewport.js';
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

/** The cell of a board on the screen, for a window of which the stage is laid out. */
function cellIn(size, [columns, rows]) {
	let viewport: ReturnType<typeof useViewport>;
	const Probe = () => {
		viewport = useViewport('table');
		return null;
	};
	mount(<Probe />, stageOf({columns, rows}));
	return arrange((across, down) => largestGrid(size, across, down), viewport.width, viewport.height).grid;
}

const windows = [
	[40, 16],
	[45, 20],
	[80, 24],
	[100, 30],
	[120, 40],
	[160, 50],
];

test.each(range(3, 9))('the marks of a board of %i never shrink as the window grows, and do grow', size => {
	const widths = windows.map(window => {
		const {cellWidth, cellHeight} = cellIn(size, window);
		const picture = mount(<Cell width={cellWidth} height={cellHeight} mark="o" />).text();
		return Math.max(...picture.split('\n').map(row => row.trim().length));
	});
	expect(widths).toEqual(widths.toSorted((one, other) => one - other));
	const [, small, usual, , large, largest] = widths;
	expect(usual).toBeGreaterThan(small);
	expect(large).toBeGreaterThan(usual);
	expect(largest).toBeGreaterThan(large);
});

const runs = {across: [3, 5], down: [1, 7], falling: [0, 8], rising: [6, 2]};

test.each([false, true])('a line shows without colour in every direction and at every size (ASCII: %s)', ascii => {
	for (const layout of [
		gridOf(3, 3, 1, false),
		gridOf(3, 3, 1),
		gridOf(3, 5, 2, false),
		gridOf(3, 6, 2),
		gridOf(3, 7, 3, false),
		gridOf(3, 9, 3),
	]) {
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

test.each(Object.entries(runs))('a line that runs %s leaves a small mark as it was', (_, run) => {
	for (const layout of [gridOf(3, 5, 2, false), gridOf(3, 6, 2), gridOf(3, 7, 3, false), gridOf(3, 9, 3)]) {
		const {cellWidth: width, cellHeight: height} = layout;
		const margin = width === 9 ? 2 : 1;
		const [plain, crossed] = [undefined, strikeThrough(layout, [run], 1, false)].map(strike =>
			mount(<Cell width={width} height={height} mark="x" strike={partOf(strike, cellRect(layout, 4))} />, {colors: 0})
				.text()
				.split('\n')
				.map(row => row.padEnd(width).slice(margin, -margin)),
		);
		expect(crossed).toEqual(plain);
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

test.each(['x', 'o'])('a small %s without rules keeps clear of the mark below it', mark => {
	const [, lower] = mount(<Cell width={5} height={2} mark={mark} />)
		.text()
		.split('\n');
	expect(lower).toMatch(/^ ▝[ ▀]▘ ?$/);
});
