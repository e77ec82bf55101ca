import {clamp} from '../utils/lists.js';

export interface Size {
	readonly columns: number;
	readonly rows: number;
}

/** The least that a game can be played in. */
export const smallest: Size = {columns: 40, rows: 16};

/** The most that is laid out. A frame's cost grows with its area, and no screen has a use for more. */
export const largest: Size = {columns: 160, rows: 50};

/** A size as a terminal reports it, made safe: 0 means that it does not know. */
export function windowOf(columns: number | undefined, rows: number | undefined): Size {
	return {columns: clamp(columns || 80, 1, 500), rows: clamp(rows || 24, 1, 200)};
}

/** The part of a window that is laid out. */
export function stageOf({columns, rows}: Size): Size {
	return {columns: Math.min(columns, largest.columns), rows: Math.min(rows, largest.rows)};
}

/** The cell of a window where its stage begins, counted from 0. */
export function originOf(window: Size): {readonly left: number; readonly top: number} {
	const {columns, rows} = stageOf(window);
	return {left: Math.floor((window.columns - columns) / 2), top: Math.floor((window.rows - rows) / 2)};
}
