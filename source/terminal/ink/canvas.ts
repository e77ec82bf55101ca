import {blank, type Cell, type Frame, type Row, spaceIn} from '../output/cells.js';

/** The right and bottom edges are outside it. */
export interface Clip {
	readonly left: number;
	readonly top: number;
	readonly right: number;
	readonly bottom: number;
}

/** A frame in the making, on which later cells cover earlier ones. */
export class Canvas {
	readonly #rows: Cell[][] = [];

	/** Begins the next frame. The rows are used again, since making them anew costs more than all the drawing. */
	clear(height: number): void {
		for (const row of this.#rows) row.fill(blank);
		while (this.#rows.length < height) this.#rows.push([]);
		this.#rows.length = height;
	}

	get frame(): Frame {
		return this.#rows;
	}

	put(x: number, y: number, cells: Row, clip: Clip): void {
		const row = y >= clip.top && y < clip.bottom ? this.#rows[y] : undefined;
		const start = Math.max(x, clip.left);
		const end = Math.min(x + cells.length, clip.right);
		if (!row || start >= end) return;
		while (row.length < start) row.push(blank);
		eraseAcross(row, start);
		eraseAcross(row, end);
		for (let column = start; column < end; column++) row[column] = cells[column - x] as Cell;
		for (let column = start; column < end && row[column]?.text === ''; column++) erase(row, column);
		if (end - x < cells.length && cells[end - x]?.text === '') eraseBack(row, end - 1);
	}
}

function erase(row: Cell[], column: number): void {
	row[column] = spaceIn((row[column] as Cell).style);
}

/** Erases from a column back to where its character starts. */
function eraseBack(row: Cell[], from: number): void {
	let column = from;
	while (row[column]?.text === '') erase(row, column--);
	erase(row, column);
}

/** No terminal can show half of a wide character, so one that lies across an edge leaves only its background. */
function eraseAcross(row: Cell[], edge: number): void {
	if (edge >= row.length || row[edge]?.text !== '') return;
	eraseBack(row, edge - 1);
	for (let column = edge; row[column]?.text === ''; column++) erase(row, column);
}
