import {range} from '../../utils/lists.js';
import {getOrAdd} from '../../utils/maps.js';

export interface Line {
	/** The indexes of cells that win together. */
	readonly cells: readonly number[];
	/** The cells next to its ends, as far as the board has them. A mark there would make the run longer. */
	readonly beyond: readonly number[];
}

/** As steps right and down. */
export const directions = [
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

/** Every line of a board: across, down and diagonally. */
export function linesOf(size: number, length: number): WinningLines {
	const key = `${size} ${length}`;
	return getOrAdd(known, key, () => findLines(size, length));
}

function findLines(size: number, length: number): WinningLines {
	const starts = range(0, size * size - 1);
	const isOnBoard = (position: number): boolean => position >= 0 && position < size;
	const all = starts.flatMap(start =>
		directions.flatMap(([right, down]) => {
			const cellAt = (step: number): number[] => {
				const [x, y] = [(start % size) + right * step, Math.floor(start / size) + down * step];
				return isOnBoard(x) && isOnBoard(y) ? [x + size * y] : [];
			};
			const cells = range(0, length - 1).flatMap(cellAt);
			return cells.length === length ? {cells, beyond: [-1, length].flatMap(cellAt)} : [];
		}),
	);
	return {all, through: starts.map(cell => all.filter(({cells}) => cells.includes(cell)))};
}
