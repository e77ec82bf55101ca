import {rowOf} from './row.js';

/** Stands in for Ink's own, which keeps every text that it has ever measured. */
export default function measureText(text: string): {width: number; height: number} {
	const lines = text === '' ? [] : text.split('\n');
	return {width: lines.reduce((widest, line) => Math.max(widest, rowOf(line).length), 0), height: lines.length};
}
