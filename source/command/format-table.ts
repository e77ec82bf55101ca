import stringWidth from 'string-width';
import {printable} from '../utils/text.js';

/** A table for standard output, each column as wide as its widest cell. */
export function formatTable(rows: readonly (readonly string[])[]): string {
	const widths = rows.reduce<number[]>(
		(most, row) => row.map((cell, column) => Math.max(most[column] ?? 0, stringWidth(cell))),
		[],
	);
	const pad = (cell: string, column: number): string => cell + ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
	return rows.map(row => printable(row.map(pad).join('  ').trimEnd())).join('\n');
}
