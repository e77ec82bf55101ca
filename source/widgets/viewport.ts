import {useTerminal} from '../terminal/context.js';

/** The part of a page between its header and its three last parts: the controls, the status and the hints. */
export interface Viewport {
	readonly width: number;
	readonly height: number;
	/** Blank columns on each side. */
	readonly margin: number;
	/** Blank rows under the header. */
	readonly headroom: number;
	/** Smaller than 80 × 24. */
	readonly isCompact: boolean;
}

export const STATUS_ROWS = 2;

export function useViewport(): Viewport {
	const {columns, rows} = useTerminal();
	const margin = columns >= 90 ? 3 : 1;
	const headroom = rows >= 20 ? 1 : 0;
	const height = rows - 1 - headroom - 1 - STATUS_ROWS - 1;
	return {width: columns - 2 * margin, height, margin, headroom, isCompact: columns < 80 || rows < 24};
}
