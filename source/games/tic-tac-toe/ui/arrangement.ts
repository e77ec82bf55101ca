import {BANNER_ROWS} from '../../../widgets/banner.js';
import {AXES} from '../../../widgets/grid/axes.js';
import {type GridLayout, largestGrid} from '../../../widgets/grid/layout.js';

export const PANEL = {least: 22, most: 40, gap: 3, shortest: 14};

export interface Arrangement {
	readonly grid: GridLayout;
	/** Where the seats, and the story or the result, go. */
	readonly panel: {readonly isBeside: boolean; readonly width: number; readonly height: number};
}

/** It depends on the window alone, so that neither a result nor somebody's words move the board. */
export function arrange(size: number, width: number, height: number): Arrangement {
	const [across, down] = [width - AXES.width, height - AXES.height];
	// The seats and one line; or, where rows are plenty, a gap, the seats and a banner with its sentence.
	const below = largestGrid(size, across, down - (height >= 30 ? 3 + BANNER_ROWS.small : 2));
	const beside = largestGrid(size, across - PANEL.gap - PANEL.least, down);
	const free = across - beside.width - PANEL.gap;
	const isNoSmaller = beside.cellHeight >= below.cellHeight && beside.isRuled >= below.isRuled;
	if (free < PANEL.least || !isNoSmaller)
		return {grid: below, panel: {isBeside: false, width: Math.min(width, 72), height: down - below.height}};
	const rows = Math.min(height, Math.max(PANEL.shortest, AXES.height + beside.height));
	return {grid: beside, panel: {isBeside: true, width: Math.min(PANEL.most, free), height: rows}};
}
