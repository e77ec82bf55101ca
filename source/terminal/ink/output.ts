import {blank, type Cell} from '../cells.js';
import {blockOf} from './block.js';

type Transformer = (line: string, index: number) => string;

/**
 * Stands in for Ink's own, which parses every text and allocates every cell anew in each frame.
 * It does not clip: no screen hides its overflow, since each is laid out to fit.
 */
export default class Output {
	readonly #rows: Cell[][];

	constructor({height}: {readonly height: number}) {
		this.#rows = Array.from({length: height}, () => []);
	}

	write(
		left: number,
		top: number,
		text: string,
		{transformers}: {readonly transformers: readonly Transformer[]},
	): void {
		const styled = transformers.reduce((result, transform) => transform(result, 0), text);
		for (const [y, cells] of blockOf(styled).rows.entries()) {
			const row = this.#rows[top + y];
			if (!row) continue;
			while (row.length < left) row.push(blank);
			for (let x = 0; x < cells.length; x++) row[left + x] = cells[x] as Cell;
		}
	}

	get(): {output: string; height: number} {
		return {output: this.#rows.map(lineOf).join('\n'), height: this.#rows.length};
	}
}

function lineOf(cells: readonly Cell[]): string {
	let line = '';
	let current = '';
	for (const {text, style} of cells) {
		if (style !== current) line += `\x1b[0;${style}m`;
		line += text;
		current = style;
	}
	return current === '' ? line : `${line}\x1b[0m`;
}
