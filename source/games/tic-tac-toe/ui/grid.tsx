import type {ReactNode} from 'react';
import {itemAt, range} from '../../../core/lists.js';
import {useTerminal} from '../../../terminal/context.js';
import {fit} from '../../../terminal/text.js';
import {gap, type Line, Lines, muted, type Span, type Tone} from '../../../widgets/spans.js';
import {type Cell, type Mark, marks} from '../events.js';
import type {TicTacToeView} from '../view.js';
import {markArt, markTones} from './marks.js';

interface GridLayout {
	readonly cellWidth: number;
	readonly cellHeight: number;
	/** Whether there are lines between the cells. Without them, a free cell shows a dot. */
	readonly isRuled: boolean;
	readonly width: number;
	readonly height: number;
}

/** The row numbers. */
const GUTTER = 2;

/** The largest cells that fit. */
export function layOutGrid(size: number, width: number, height: number): GridLayout {
	const layoutOf = (cellWidth: number, cellHeight: number, isRuled: boolean): GridLayout => {
		const rules = isRuled ? size - 1 : 0;
		return {
			cellWidth,
			cellHeight,
			isRuled,
			width: GUTTER + size * cellWidth + rules,
			height: 1 + size * cellHeight + rules,
		};
	};
	const ruled = [
		...[9, 7, 5, 3].map(rows => layoutOf(2 * rows + 3, rows, true)),
		layoutOf(5, 1, true),
		layoutOf(3, 1, true),
	];
	return ruled.find(layout => layout.width <= width && layout.height <= height) ?? layoutOf(3, 1, false);
}

interface GridProps {
	readonly view: TicTacToeView;
	readonly layout: GridLayout;
	readonly cursor: number | undefined;
}

/** How one cell stands out, each way with its own shape so that none depends on colour. */
interface Look {
	readonly cell: Cell;
	/** The mark that the cursor would place here. */
	readonly preview: Mark | undefined;
	readonly hasCursor: boolean;
	readonly isLast: boolean;
	readonly isWinning: boolean;
}

export function Grid({view, layout, cursor}: GridProps): ReactNode {
	const {ascii} = useTerminal();
	const {size, cells} = view;
	const {cellWidth, cellHeight, isRuled} = layout;
	const indexes = range(0, size - 1);
	const label = (position: number, width: number, isOnCursor: boolean): Span => {
		const text = fit(`${position}`, width, 'centre');
		return isOnCursor ? {text, color: 'accent', bold: true} : muted(text);
	};
	const joined = (parts: readonly Line[], rule: string): Line =>
		parts.flatMap((part, x) => (x > 0 && isRuled ? [muted(rule), ...part] : part));

	const heading = [
		gap(GUTTER),
		...joined(
			indexes.map(x => [label(x, cellWidth, cursor !== undefined && x === cursor % size)]),
			' ',
		),
	];
	const rule: Line = [gap(GUTTER), muted(indexes.map(() => '─'.repeat(cellWidth)).join('┼'))];
	const rows = indexes.flatMap(y => {
		const drawn = indexes.map(x => {
			const index = x + size * y;
			const look: Look = {
				cell: itemAt(cells, index),
				preview: index === cursor && view.moves.length > 0 ? marks[view.turn ?? 0] : undefined,
				hasCursor: index === cursor,
				isLast: index === view.lastMove,
				isWinning: view.winningCells.includes(index),
			};
			return cellHeight === 1 ? [flatCell(look, layout)] : tallCell(look, layout, ascii);
		});
		const lines = range(0, cellHeight - 1).map(
			(row): Line => [
				row === Math.floor(cellHeight / 2)
					? label(y, GUTTER, cursor !== undefined && y === Math.floor(cursor / size))
					: gap(GUTTER),
				...joined(
					drawn.map(cell => itemAt(cell, row)),
					'│',
				),
			],
		);
		return y > 0 && isRuled ? [rule, ...lines] : lines;
	});
	return <Lines lines={[heading, ...rows]} />;
}

function toneOf({cell, preview, isWinning}: Look): Tone {
	if (cell === ' ') return {color: preview ? markTones[preview].color : 'muted'};
	return {...markTones[cell], inverse: isWinning};
}

function flatCell(look: Look, {cellWidth, isRuled}: GridLayout): Line {
	const {cell, preview, hasCursor, isLast, isWinning} = look;
	const tone = toneOf(look);
	// A placed mark is a capital, so that the cursor's preview cannot be taken for one.
	const mark = cell === ' ' ? (preview ?? (isRuled ? ' ' : '·')) : cell.toUpperCase();
	const [open = ' ', close = ' '] = hasCursor ? '[]' : isWinning ? '**' : isLast ? '()' : '';
	const edge: Tone = hasCursor ? {color: 'accent', bold: true} : isWinning ? tone : {color: 'muted'};
	return [
		{text: open, ...edge},
		{text: fit(mark, cellWidth - 2, 'centre'), ...tone},
		{text: close, ...edge},
	];
}

function tallCell(look: Look, {cellWidth, cellHeight}: GridLayout, ascii: boolean): Line[] {
	const {cell, preview, hasCursor, isLast, isWinning} = look;
	const tone = toneOf(look);
	const artHeight = Math.max(3, cellHeight - 2);
	const art =
		cell === ' ' ? [preview ?? ''] : ascii ? asciiArt(cell, artHeight) : markArt(cell, artHeight, cellHeight === 3);
	const above = Math.floor((cellHeight - art.length) / 2);
	const hasRoomBelow = above > 0;
	const corners = new Map([
		[0, ['┏━', '━┓']],
		[cellHeight - 1, ['┗━', '━┛']],
	]);
	return range(0, cellHeight - 1).map((row): Line => {
		const isMiddle = row === Math.floor(cellHeight / 2);
		const beside =
			isMiddle && isWinning ? ['★ ', ' ★'] : isMiddle && isLast && !hasRoomBelow ? ['( ', ' )'] : undefined;
		const corner = hasCursor ? corners.get(row) : undefined;
		const [open = '  ', close = '  '] = corner ?? beside ?? [];
		const edge: Tone = corner ? {color: 'accent', bold: true} : isWinning ? tone : {color: 'muted'};
		const isCaption = isLast && hasRoomBelow && !isWinning && row === cellHeight - 1;
		const middle = fit(isCaption ? 'last' : (art[row - above] ?? ''), cellWidth - 4, 'centre');
		return [{text: open, ...edge}, isCaption ? muted(middle) : {text: middle, ...tone}, {text: close, ...edge}];
	});
}

function asciiArt(mark: Mark, height: number): string[] {
	const half = Math.floor(height / 2);
	return range(-half, half).map(row => {
		const distance = Math.abs(row);
		if (mark === 'o')
			return distance === half
				? `${row < 0 ? '.' : "'"}${'-'.repeat(height)}${row < 0 ? '.' : "'"}`
				: `|${' '.repeat(height)}|`;
		const [left, right] = row < 0 ? '\\/' : '/\\';
		return row === 0 ? 'X' : `${left}${' '.repeat(2 * distance - 1)}${right}`;
	});
}
