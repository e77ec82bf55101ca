import {range} from '../core/lists.js';
import {isSimple} from '../core/words.js';
import {toAscii} from './ascii.js';
import {blank, type Cell, cellsOf, type Style} from './cells.js';
import type {Look} from './look.js';
import {colorFor} from './palette.js';
import {type Size, stageOf} from './size.js';

interface Row {
	readonly line: string;
	readonly cells: readonly Cell[];
}

/** Terminals disagree about the width of emoji and of some scripts, so nothing is assumed after such a cell. */
const isUncertain = ({text}: Cell): boolean => text === '' || !isSimple(text) || text.length > 1;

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
	#style: Style = '';
	#cursor: {x: number; y: number} | undefined;

	constructor(window: Size, look: Look) {
		this.#window = window;
		this.#stage = stageOf(window);
		this.#look = look;
		this.#left = Math.floor((window.columns - this.#stage.columns) / 2);
		this.#top = Math.floor((window.rows - this.#stage.rows) / 2);
	}

	paint(frame: string): string {
		const lines = frame.split('\n');
		this.#output = this.#rows ? '' : wiped(this.#window);
		this.#cursor = undefined;
		this.#rows ??= [];
		for (let y = 0; y < this.#stage.rows; y++) {
			const line = lines[y] ?? '';
			const shown = this.#rows[y];
			if (line === (shown?.line ?? '')) continue;
			const cells = this.#cellsOf(line, y);
			this.#paintRow(y, cells, shown?.cells ?? []);
			this.#rows[y] = {line, cells};
		}
		this.#setStyle('');
		return this.#output;
	}

	#cellsOf(line: string, y: number): Cell[] {
		// Writing the bottom-right cell makes some terminals scroll.
		const lastFree = this.#top + y === this.#window.rows - 1 ? this.#window.columns - 1 - this.#left : Infinity;
		const cells = cellsOf(line);
		let width = Math.min(this.#stage.columns, lastFree);
		while (cells[width]?.text === '') width--;
		const visible = cells.slice(0, width);
		return this.#look.ascii ? visible.map(({text, style}) => ({text: toAscii(text), style})) : visible;
	}

	#paintRow(y: number, cells: readonly Cell[], before: readonly Cell[]): void {
		let shown = before;
		if (before.some(isUncertain) || (before.length > 0 && cells.some(isUncertain))) {
			this.#setStyle('');
			this.#moveTo(0, y);
			this.#output += '\x1b[K';
			shown = [];
		}
		for (let x = 0; x < Math.max(cells.length, shown.length); x++) {
			const cell = cells[x] ?? blank;
			const old = shown[x] ?? blank;
			if (cell.text === '' || (cell.text === old.text && cell.style === old.style)) continue;
			this.#moveTo(x, y);
			this.#setStyle(cell.style);
			// A terminal that takes it for a narrow character would leave its second cell without the background.
			if (cells[x + 1]?.text === '' && cell.style !== '') this.#output += `  \x1b[${this.#left + x + 1}G`;
			this.#output += cell.text;
			this.#cursor = isUncertain(cell) ? undefined : {x: x + 1, y};
		}
	}

	#moveTo(x: number, y: number): void {
		const cursor = this.#cursor;
		if (cursor?.y !== y || cursor.x > x) this.#output += `\x1b[${this.#top + y + 1};${this.#left + x + 1}H`;
		else if (cursor.x < x) this.#output += `\x1b[${x - cursor.x}C`;
		this.#cursor = {x, y};
	}

	#setStyle(wanted: Style): void {
		const style = this.#reduce(wanted);
		if (style === this.#style) return;
		this.#output += `\x1b[${style === '' || this.#style === '' ? style || '0' : `0;${style}`}m`;
		this.#style = style;
	}

	#reduce(style: Style): Style {
		const basic = style
			.replace(/([34])8;5;(\d+)/g, (_, layer, index) => colorFor(Number(index), layer === '4', this.#look))
			.split(';')
			.filter(Boolean)
			.join(';');
		// Among 16 colours, bold black is often shown as grey.
		return basic.replace(/^1;(?=30)/, '');
	}
}
