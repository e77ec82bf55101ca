import {cellName, parseMove} from '../../core/cells.js';
import {refuse} from '../../core/errors.js';
import {quoted} from '../../utils/text.js';

/**
 * A cell is numbered by its small board and its place in that, `9 * board + place`. Boards and places both run from
 * 0 at the top left to 8 at the bottom right, so a cell's place is also the board that it sends the opponent to.
 */
export const boardOf = (cell: number): number => Math.floor(cell / 9);
export const placeOf = (cell: number): number => cell % 9;

export const SIZE = 9;

export function cellAt(x: number, y: number): number {
	return 9 * (Math.floor(x / 3) + 3 * Math.floor(y / 3)) + (x % 3) + 3 * (y % 3);
}

/** The column and the row, from 0, over the whole grid. */
export function pointOf(cell: number): {readonly x: number; readonly y: number} {
	const [board, place] = [boardOf(cell), placeOf(cell)];
	return {x: 3 * (board % 3) + (place % 3), y: 3 * Math.floor(board / 3) + Math.floor(place / 3)};
}

/** The move that marks a cell: `4 4`. */
export function moveOf(cell: number): string {
	const {x, y} = pointOf(cell);
	return `${x} ${y}`;
}

/** Throws if the move is not on the grid. */
export function cellOf(move: string): number {
	const {x, y} = parseMove(move);
	if (Math.min(x, y) < 0 || Math.max(x, y) >= SIZE)
		refuse(`${quoted(move)} is off the board. Columns and rows go from 0 to ${SIZE - 1}.`);
	return cellAt(x, y);
}

/** `e5`. */
export const nameOf = (cell: number): string => cellName(moveOf(cell));

/** `d4 to f6`. */
export const boardSpan = (board: number): string => `${nameOf(9 * board)} to ${nameOf(9 * board + 8)}`;

const boardNames = [
	'top-left',
	'top-middle',
	'top-right',
	'middle-left',
	'centre',
	'middle-right',
	'bottom-left',
	'bottom-middle',
	'bottom-right',
];

/** `the top-left board`. */
export function boardName(board: number): string {
	return `the ${boardNames[board]} board`;
}

/** Sets of places, or of boards, are nine bits. */
export const ALL = 0b111_111_111;

export const lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

const everySet = Array.from({length: ALL + 1}, (_, set) => set);

/** By set: its members, in order. */
export const membersOf: readonly (readonly number[])[] = everySet.map(set =>
	[0, 1, 2, 3, 4, 5, 6, 7, 8].filter(bit => set & (1 << bit)),
);

const withLine = Uint8Array.from(everySet, set => Number(lines.some(line => (set & line) === line)));

export function hasLine(set: number): boolean {
	return withLine[set] === 1;
}

const completions = Uint16Array.from(everySet, set =>
	(membersOf[ALL & ~set] ?? []).reduce((found, bit) => (hasLine(set | (1 << bit)) ? found | (1 << bit) : found), 0),
);

/** What would give a set a line. */
export function completing(set: number): number {
	return completions[set] ?? 0;
}
