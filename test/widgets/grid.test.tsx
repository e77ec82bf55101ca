import {Box} from 'ink';
import {expect, test, vi} from 'vitest';
import {Log} from '../../source/table/log.js';
import {useTerminal} from '../../source/terminal/context.js';
import {draw} from '../../source/terminal/ink/draw.js';
import {Painter} from '../../source/terminal/output/painter.js';
import {stageOf} from '../../source/terminal/size.js';
import {range} from '../../source/utils/lists.js';
import {arrange} from '../../source/widgets/grid/arrangement.js';
import {Cell} from '../../source/widgets/grid/cell.js';
import {Grid} from '../../source/widgets/grid/grid.js';
import {cellRect, gridOf, largestGrid} from '../../source/widgets/grid/layout.js';
import {WinningLine} from '../../source/widgets/grid/winning-line.js';
import {useViewport} from '../../source/widgets/page/viewport.js';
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

test.each([
	['3 × 3', ticTacToe, {size: 3}],
	['9 × 9', ticTacToe, {size: 9}],
])('a cursor key on %s sends under 250 bytes', async (_, game, rules) => {
	const terminal = {columns: 80, rows: 24, colors: 256, ascii: false};
	const screen = mountTable(new Log(setupOf(game, ['Ann', 'Bob'], rules)), terminal);
	const painter = new Painter(terminal, terminal);
	painter.paint(draw(screen.root.current));
	for (const key of [KEY.left, KEY.down]) {
		await screen.press(key);
		expect(Buffer.byteLength(painter.paint(draw(screen.root.current)))).toBeLessThan(250);
	}
});

/** The cell of a board on the screen, for a window of which the stage is laid out. */
function cellIn(size, [columns, rows]) {
	let viewport: ReturnType<typeof useViewport>;
	const Probe = () => {
		viewport = useViewport('table');
		return null;
	};
	mount(<Probe />, stageOf({columns, rows}));
	return arrange(size, (across, down) => largestGrid(size, across, down), viewport.width, viewport.height).grid;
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
		const picture = mount(<Cell width={cellWidth} height={cellHeight} mark="o" />, {colors: 0}).text();
		return Math.max(...picture.split('\n').map(row => row.trim().length));
	});
	expect(widths).toEqual(widths.toSorted((one, other) => one - other));
	const [, small, usual, , large, largest] = widths;
	expect(usual).toBeGreaterThan(small);
	expect(large).toBeGreaterThan(usual);
	expect(largest).toBeGreaterThan(large);
});

const runs = {across: [3, 5], down: [1, 7], falling: [0, 8], rising: [6, 2]};

/** A board full of x, without colours. */
function struck(layout, run, ascii = false) {
	const marks = range(0, 8).map(() => 'x' as const);
	const board = (
		<Box>
			<Grid layout={layout}>
				{marks.map((mark, index) => (
					<Cell key={index} width={layout.cellWidth} height={layout.cellHeight} mark={mark} />
				))}
			</Grid>
			{run && <WinningLine layout={layout} runs={[run]} marks={marks} share={1} />}
		</Box>
	);
	return mount(board, {ascii, colors: 0}).text();
}

test.each([false, true])('a line shows without colour in every direction and at every size (ASCII: %s)', ascii => {
	for (const layout of [
		gridOf(3, 3, 1, false),
		gridOf(3, 3, 1),
		gridOf(3, 5, 2, false),
		gridOf(3, 6, 2),
		gridOf(3, 7, 3, false),
		gridOf(3, 9, 3),
	]) {
		const pictures = [undefined, ...Object.values(runs)].map(run => struck(layout, run, ascii));
		expect(new Set(pictures).size).toBe(5);
	}
});

test.each(Object.entries(runs))('a line that runs %s leaves a small mark as it was', (_, run) => {
	for (const layout of [gridOf(3, 5, 2, false), gridOf(3, 6, 2), gridOf(3, 7, 3, false), gridOf(3, 9, 3)]) {
		const {x, y, width, height} = cellRect(layout, 4);
		const margin = width === 9 ? 2 : 1;
		const [plain, crossed] = [undefined, run].map(each =>
			struck(layout, each)
				.split('\n')
				.slice(y, y + height)
				.map(row => row.padEnd(layout.width).slice(x + margin, x + width - margin)),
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
		{colors: 0},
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

const rowsOf = (element, look = {}) =>
	mount(element, {colors: 0, ...look})
		.text()
		.split('\n')
		.map(row => row.trimEnd());

test('each way for a small cell to stand out has a shape of its own', () => {
	const cells = [
		{mark: 'x'},
		{mark: 'o', isLast: true},
		{mark: 'o', isFaded: true},
		{hasCursor: true, preview: 'x'},
		{hasCursor: true, mark: 'x'},
		{isHinted: true},
		{blank: '·'},
		{},
		{},
	].map((props, index) => <Cell key={index} width={3} height={1} {...props} />);
	expect(rowsOf(<Grid layout={gridOf(3, 3, 1)}>{cells}</Grid>)).toEqual([
		' X │›O‹│ o',
		'───┼───┼───',
		'[x]│[X]│ ◆',
		'───┼───┼───',
		' · │   │',
	]);
});

test('a grid that loses its rules, and gets them back, looks like a fresh one', () => {
	const Board = () => (
		<Grid layout={gridOf(3, 3, 1, useTerminal().rows > 20)}>
			{range(0, 8).map(index => (
				<Cell key={index} width={3} height={1} mark="x" />
			))}
		</Grid>
	);
	const screen = mount(<Board />, {rows: 24});
	const ruled = screen.text();
	expect(screen.change({rows: 16})).toBe(' X  X  X\n X  X  X\n X  X  X');
	expect(screen.change({rows: 24})).toBe(ruled);
});

test('the cursor takes the corners of a large cell, and brackets a lower one', () => {
	expect(rowsOf(<Cell width={13} height={5} hasCursor preview="o" isHinted />)).toEqual([
		'┏━         ━┓',
		'',
		'      o',
		'',
		'┗━         ━┛',
	]);
	expect(rowsOf(<Cell width={9} height={3} hasCursor mark="o" />)).toEqual(['┏━▄▀▀▀▄━┓', '┃ █   █ ┃', '┗━ ▀▀▀ ━┛']);
});

test('a large mark is made of strokes in ASCII', () => {
	const [x, o] = ['x', 'o'].map(mark => rowsOf(<Cell width={9} height={3} mark={mark} />, {ascii: true}));
	expect(x).toEqual(['  \\   /', '    X', '  /   \\']);
	expect(o).toEqual(['  .---.', '  |   |', "  '---'"]);
});

test('a line through small cells runs between the marks and over the rules', () => {
	expect(struck(gridOf(3, 3, 1), runs.across).split('\n')[2]).toBe('━X━━━X━━━X━');
});
