import {range} from '../core/lists.js';
import {isSimple} from '../core/words.js';
import {toAscii} from './ascii.js';
import {blank, type Cell, type Frame, isSame, type Row} from './cells.js';
import type {Look} from './look.js';
import {parametersFor} from './palette.js';
import {type Size, stageOf} from './size.js';
import {PLAIN, type Style} from './style.js';

/** Terminals disagree about the width of emoji and of some scripts, so nothing is assumed after such a cell. */
const isUncertain = ({text}: Cell): boolean => text === '' || !isSimple(text) || text.length > 1;

const isSameRow = (one: Row, other: Row): boolean =>
	one.length === other.length && one.every((cell, x) => isSame(cell, other[x] as Cell));

/** Empties a window line by line, since some terminals move a screen that is cleared at once into their scrollback. */
export function wiped({rows}: Size): string {
	return `\x1b[0m${range(1, rows)
		.map(row => `\x1b[${row};1H\x1b[2K`)
		.join('')}`;
}

/** Turns whole frames into the fewest bytes that bring one window up to date. A new size needs a new painter. */
export class Painter {
	readonly #window: Size;
	readonly #stage: Size;
	readonly #look: Look;
	readonly #left: number;
	readonly #top: number;
	/** What the window shows; `undefined` before the first frame, when that could be anything. */
	#rows: Row[] | undefined;
	#output = '';
	#style = PLAIN;
	/** What the terminal was last told. Styles that differ may look the same on it. */
	#parameters = '';
	#cursor: {x: number; y: number} | undefined;

	constructor(window: Size, look: Look) {
		this.#window = window;
		this.#stage = stageOf(window);
		this.#look = look;
		this.#left = Math.floor((window.columns - this.#stage.columns) / 2);
		this.#top = Math.floor((window.rows - this.#stage.rows) / 2);
	}

	paint(frame: Frame): string {
		this.#output = this.#rows ? '' : wiped(this.#window);
		this.#cursor = undefined;
		this.#rows ??= [];
		for (let y = 0; y < this.#stage.rows; y++) {
			const cells = this.#visible(frame[y] ?? [], y);
			const shown = this.#rows[y] ?? [];
			if (!isSameRow(cells, shown)) this.#paintRow(y, cells, shown);
			this.#rows[y] = cells;
		}
		this.#setStyle(PLAIN);
		return this.#output;
	}

	#visible(cells: Row, y: number): Row {
		// Writing the bottom-right cell makes some terminals scroll.
		const lastFree = this.#top + y === this.#window.rows - 1 ? this.#window.columns - 1 - this.#left : Infinity;
		let width = Math.min(this.#stage.columns, lastFree);
		while (cells[width]?.text === '') width--;
		return cells.length > width ? cells.slice(0, width) : cells;
	}

	#paintRow(y: number, cells: Row, before: Row): void {
		const {ascii} = this.#look;
		let shown = before;
		if (!ascii && before.length > 0 && (before.some(isUncertain) || cells.some(isUncertain))) {
			this.#setStyle(PLAIN);
			this.#moveTo(0, y);
			this.#output += '\x1b[K';
			shown = [];
		}
		for (let x = 0; x < Math.max(cells.length, shown.length); x++) {
			const cell = cells[x] ?? blank;
			const old = shown[x] ?? blank;
			if (isSame(cell, old) || (cell.text === '' && !ascii)) continue;
			this.#moveTo(x, y);
			this.#setStyle(cell.style);
			// A terminal that takes it for a narrow character would leave its second cell without the background.
			if (!ascii && cells[x + 1]?.text === '' && cell.style !== PLAIN) this.#output += `  \x1b[${this.#left + x + 1}G`;
			this.#output += ascii ? toAscii(cell.text) : cell.text;
			this.#cursor = !ascii && isUncertain(cell) ? undefined : {x: x + 1, y};
		}
	}

	#moveTo(x: number, y: number): void {
		const cursor = this.#cursor;
		if (cursor?.y !== y || cursor.x > x) this.#output += `\x1b[${this.#top + y + 1};${this.#left + x + 1}H`;
		else if (cursor.x < x) this.#output += `\x1b[${x - cursor.x}C`;
		this.#cursor = {x, y};
	}

	#setStyle(style: Style): void {
		if (style === this.#style) return;
		this.#style = style;
		const parameters = parametersFor(style, this.#look);
		if (parameters === this.#parameters) return;
		this.#output += `\x1b[${parameters === '' || this.#parameters === '' ? parameters || '0' : `0;${parameters}`}m`;
		this.#parameters = parameters;
	}
}
