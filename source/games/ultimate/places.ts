import {cellName, parseMove, refuseOffBoard} from '../../core/cells.js';
import {type Message, msg, piece} from '../../messages/message.js';
import {itemAt} from '../../utils/lists.js';

/**
 * A cell is numbered by its small board and its place in that, `9 * board + place`. Boards and places both run from
 * 0 at the top left to 8 at the bottom right, so a cell's place is also the board that it sends the opponent to.
 */
export const boardOf = (cell: number): number => Math.floor(cell / 9);
export const placeOf = (cell: number): number => cell % 9;

/** The cells along a side of the whole grid. */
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
	if (Math.min(x, y) < 0 || Math.max(x, y) >= SIZE) refuseOffBoard(move, SIZE);
	return cellAt(x, y);
}

/** A cell that is called `e5` in line mode too. */
export const letteredCell = (cell: number): Message => piece(moveOf(cell), cellName(moveOf(cell)));

/** A board's top-left and bottom-right cells, for a message. */
export function cornersOf(board: number): {readonly first: Message; readonly last: Message} {
	return {first: letteredCell(9 * board), last: letteredCell(9 * board + 8)};
}

const places = [
	'topLeft',
	'topMiddle',
	'topRight',
	'middleLeft',
	'centre',
	'middleRight',
	'bottomLeft',
	'bottomMiddle',
	'bottomRight',
] as const;

/** `top-left`, for a sentence that has its own word for the board. */
export function placeName(board: number): Message {
	return msg(`ultimate.place.${itemAt(places, board)}`);
}

/** `the top-left board`. */
export function boardName(board: number): Message {
	return msg('ultimate.board', {place: placeName(board)});
}

/** Sets of places, or of boards, are nine bits. */
export const ALL = 0b111_111_111;

/** The rows, the columns and the diagonals. In octal, each digit is a row, and the last is the top one. */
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
