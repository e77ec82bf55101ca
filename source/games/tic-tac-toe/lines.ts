import {range} from '../../utils/lists.js';

/** The indexes of cells that win together. */
export type Line = readonly number[];

const directions = [
	[1, 0],
	[0, 1],
	[1, 1],
	[1, -1],
] as const;

export interface WinningLines {
	readonly all: readonly Line[];
	/** For each cell, the lines that it is part of. */
	readonly through: readonly (readonly Line[])[];
}

const known = new Map<string, WinningLines>();

/** Every line of a board: across, down and diagonally. A longer run holds one of them, and so wins too. */
export function linesOf(size: number, length: number): WinningLines {
	const key = `${size} ${length}`;
	const lines = known.get(key) ?? findLines(size, length);
	known.set(key, lines);
	return lines;
}

function findLines(size: number, length: number): WinningLines {
	const cells = range(0, size * size - 1);
	const isOnBoard = (position: number): boolean => position >= 0 && position < size;
	const all = cells.flatMap(start =>
		directions.flatMap(([right, down]) => {
			const [x, y] = [start % size, Math.floor(start / size)];
			if (!isOnBoard(x + right * (length - 1)) || !isOnBoard(y + down * (length - 1))) return [];
			return [range(0, length - 1).map(step => start + step * (right + down * size))];
		}),
	);
	return {all, through: cells.map(cell => all.filter(line => line.includes(cell)))};
}
