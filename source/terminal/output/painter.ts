import {range} from '../../utils/lists.js';
import type {Look} from '../look.js';
import {parametersFor} from '../palette.js';
import {originOf, type Size, stageOf} from '../size.js';
import {toAscii} from './ascii.js';
import {blank, type Cell, type Frame, isSame, type Row} from './cells.js';
import {codeBetween, type Spelling, spellingOf} from './spelling.js';
import {PLAIN, type Style} from './style.js';
import {toWgl4} from './wgl4.js';

/** By what a terminal can show, the spelling of each style that has been met. */
const spellings = new Map<string, Map<Style, Spelling>>();

/** Cells beyond a row's end are blank. */
function isSameRow(cells: Row, shown: Row): boolean {
	for (let x = 0; x < shown.length; x++) if (!isSame(cells[x] ?? blank, shown[x] as Cell)) return false;
	return true;
}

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
	readonly #spellings: Map<Style, Spelling>;
	readonly #left: number;
	readonly #top: number;
	/** What the window shows; `undefined` before the first frame, when that could be anything. */
	#rows: Cell[][] | undefined;
	#output = '';
	#style = PLAIN;
	/** What the terminal was last told. Styles that differ may look the same on it. */
	#spelling = spellingOf('');
	/** Where the terminal's cursor is; a row of -1 if that is not known. */
	readonly #cursor = {x: 0, y: -1};

	constructor(window: Size, look: Look) {
		this.#window = window;
		this.#stage = stageOf(window);
		this.#look = look;
		const kind = `${look.colors} ${look.isLight === true}`;
		this.#spellings = spellings.get(kind) ?? new Map();
		spellings.set(kind, this.#spellings);
		const {left, top} = originOf(window);
		this.#left = left;
		this.#top = top;
	}

	paint(frame: Frame): string {
		this.#output = this.#rows ? '' : wiped(this.#window);
		this.#cursor.y = -1;
		this.#rows ??= range(1, this.#stage.rows).map(() => new Array<Cell>(this.#stage.columns).fill(blank));
		for (const [y, shown] of this.#rows.entries()) {
			const cells = frame[y] ?? [];
			if (!isSameRow(cells, shown)) this.#paintRow(y, cells, shown);
		}
		this.#setStyle(PLAIN);
		return this.#output;
	}

	/** How many of a row's cells are shown. */
	#widthOf(cells: Row, y: number): number {
		// Writing the bottom-right cell makes some terminals scroll.
		const lastFree = this.#top + y === this.#window.rows - 1 ? this.#window.columns - 1 - this.#left : Infinity;
		let width = Math.min(this.#stage.columns, lastFree);
		while (cells[width]?.text === '') width--;
		return width;
	}

	#paintRow(y: number, all: Row, shown: Cell[]): void {
		const {ascii, isWgl4} = this.#look;
		const width = this.#widthOf(all, y);
		const cells = all.some((cell, x) => x >= width && cell !== blank) ? all.slice(0, width) : all;
		if (cells !== all && isSameRow(cells, shown)) return;
		const isUncertain = (cell: Cell): boolean => cell.isUncertain;
		if (!ascii && (shown.some(isUncertain) || (cells.some(isUncertain) && shown.some(cell => cell !== blank)))) {
			this.#setStyle(PLAIN);
			this.#moveTo(0, y);
			this.#output += '\x1b[K';
			shown.fill(blank);
		}
		for (let x = 0; x < shown.length; x++) {
			const cell = cells[x] ?? blank;
			const isNew = !isSame(cell, shown[x] as Cell);
			shown[x] = cell;
			if (!isNew || (cell.text === '' && !ascii)) continue;
			this.#moveTo(x, y);
			this.#setStyle(cell.style);
			// A terminal that takes it for a narrow character would leave its second cell without the background.
			if (!ascii && cells[x + 1]?.text === '' && cell.style !== PLAIN) this.#output += `  \x1b[${this.#left + x + 1}G`;
			this.#output += ascii ? toAscii(cell.text) : isWgl4 ? toWgl4(cell.text) : cell.text;
			this.#cursor.x++;
			if (!ascii && cell.isUncertain) this.#cursor.y = -1;
		}
	}

	#moveTo(x: number, y: number): void {
		const cursor = this.#cursor;
		if (cursor.y !== y || cursor.x > x) this.#output += `\x1b[${this.#top + y + 1};${this.#left + x + 1}H`;
		else if (cursor.x < x) this.#output += `\x1b[${x - cursor.x}C`;
		cursor.x = x;
		cursor.y = y;
	}

	#setStyle(style: Style): void {
		if (style === this.#style) return;
		this.#style = style;
		const spelling = this.#spellings.get(style) ?? spellingOf(parametersFor(style, this.#look));
		this.#spellings.set(style, spelling);
		this.#output += codeBetween(this.#spelling, spelling);
		this.#spelling = spelling;
	}
}
