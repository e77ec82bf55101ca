import {createContext, useContext} from 'react';
import {useTerminal} from '../../terminal/context.js';

/** The space that a page has between its header and its foot. */
export interface Viewport {
	readonly width: number;
	readonly height: number;
	/** Blank columns on each side. */
	readonly margin: number;
	/** Blank rows under the header. */
	readonly headroom: number;
	/** The rows between it and the hints. */
	readonly foot: number;
	/** The columns beside it that a wide window gives to the story. */
	readonly side: number;
	/** Smaller than 80 × 24. */
	readonly isCompact: boolean;
}

/** An ordinary page has a row of controls and two of status. A `table` keeps all the rows that it can, for play. */
export type PageKind = 'page' | 'table';

export const STATUS_ROWS = 2;

/** From this width, a table's status and its controls share a row. */
export const WIDE_FOOT = 74;

const SIDE = {columns: 33, from: 112};

/** Lines of text any longer are hard to follow. A table goes on growing. */
const MAX_PAGE_WIDTH = 114;

/** For a screen that has something else than the story beside its table: the columns that it takes. */
export const SideWidthContext = createContext<number | undefined>(undefined);

/** For a screen that has more to say under its table than a status: the rows that it takes. */
export const FootContext = createContext<number | undefined>(undefined);

export function useViewport(kind: PageKind = 'page'): Viewport {
	const {columns, rows} = useTerminal();
	const isTable = kind === 'table';
	const beside =
		useContext(SideWidthContext) ?? (columns >= SIDE.from ? Math.max(SIDE.columns, Math.floor(columns / 4)) : 0);
	const side = isTable ? beside : 0;
	const margin = columns >= 90 && !side ? Math.max(3, isTable ? 0 : Math.floor((columns - MAX_PAGE_WIDTH) / 2)) : 1;
	const headroom = rows >= (isTable ? 28 : 20) ? 1 : 0;
	const under = useContext(FootContext) ?? (columns - 2 >= WIDE_FOOT && rows < 28 ? 1 : STATUS_ROWS);
	const foot = isTable ? under : 1 + STATUS_ROWS;
	const height = rows - 1 - headroom - foot - 1;
	return {
		width: columns - 2 * margin - side,
		height,
		margin,
		headroom,
		foot,
		side,
		isCompact: columns < 80 || rows < 24 || columns - side < SIDE.from - SIDE.columns,
	};
}
