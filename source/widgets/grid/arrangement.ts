import {BANNER_ROWS} from '../art/banner.js';
import {axesOf} from './axes.js';

export const PANEL = {narrowest: 12, least: 22, most: 40, gap: 3, shortest: 20};

/** Where the seats, and the story or the result, go. */
export interface Panel {
	readonly isBeside: boolean;
	readonly width: number;
	readonly height: number;
	/** The columns between it and the grid. */
	readonly gap: number;
}

interface Size {
	readonly width: number;
	readonly height: number;
}

/**
 * It depends on the window alone, so that neither a result nor somebody's words move the board. `largest` gives the
 * largest grid that fits a space, or else the smallest that there is.
 */
export function arrange<Layout extends Size>(
	size: number,
	largest: (width: number, height: number) => Layout,
	width: number,
	height: number,
): {readonly grid: Layout; readonly panel: Panel} {
	const axes = axesOf(size);
	const [across, down] = [width - axes.width, height - axes.height];
	const panelBeside = (grid: Layout, gap: number): Panel => ({
		isBeside: true,
		width: Math.min(PANEL.most, across - grid.width - gap),
		height: Math.min(height, Math.max(PANEL.shortest, axes.height + grid.height)),
		gap,
	});
	// The seats and one line; or, where rows are plenty, a gap, the seats and a banner with its sentence.
	const below = largest(across, down - (height >= 30 ? 3 + BANNER_ROWS.small : 2));
	const beside = largest(across - PANEL.gap - PANEL.least, down);
	const panel = panelBeside(beside, PANEL.gap);
	if (panel.width >= PANEL.least && beside.height >= below.height) return {grid: beside, panel};
	if (down - below.height >= 2) {
		return {grid: below, panel: {isBeside: false, width: Math.min(width, 72), height: down - below.height, gap: 0}};
	}
	const squeezed = largest(across - 1 - PANEL.narrowest, down);
	return {grid: squeezed, panel: panelBeside(squeezed, 1)};
}
