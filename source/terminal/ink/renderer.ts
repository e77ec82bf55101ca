import type {DOMElement} from 'ink';
import {lineOf} from '../output/cells.js';
import {draw} from './draw.js';

/** Stands in for Ink's own, for those who want frames as text, as ink-testing-library does. A session takes cells. */
export default function renderer(root: DOMElement): {output: string; outputHeight: number; staticOutput: string} {
	const frame = draw(root);
	return {output: frame.map(lineOf).join('\n'), outputHeight: frame.length, staticOutput: ''};
}
