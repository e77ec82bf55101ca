import {type Cell, cellsOf} from '../cells.js';
import {memoized} from '../memo.js';

/** A text of one or more lines, cell by cell. */
interface Block {
	readonly rows: readonly (readonly Cell[])[];
	readonly width: number;
	readonly height: number;
}

const rowOf = memoized(500, cellsOf);

/** Ink measures a text, measures it again and then draws it, in every frame. This reads it once. */
export const blockOf = memoized(300, (text): Block => {
	const rows = text === '' ? [] : text.split('\n').map(rowOf);
	return {rows, width: Math.max(0, ...rows.map(row => row.length)), height: rows.length};
});
