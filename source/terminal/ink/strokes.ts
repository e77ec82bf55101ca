import chalk from 'chalk';
import cliBoxes from 'cli-boxes';
import type {DOMElement} from 'ink';
import {colored} from '../colored.js';
import type {Row} from '../output/cells.js';
import measureText from './measure-text.js';
import {rowOf} from './row.js';
import {withOnlyStyles} from './squash-text-nodes.js';
import wrapText from './wrap-text.js';

/** Cells side by side, placed from the corner of the box or text that they belong to. */
export interface Stroke {
	readonly x: number;
	readonly y: number;
	readonly cells: Row;
}

type Styles = DOMElement['style'];

export function textStrokes(
	{style, internal_transform: transform}: DOMElement,
	joined: string,
	width: number,
): Stroke[] {
	const text = withOnlyStyles(joined);
	if (text === '') return [];
	const fitted = measureText(text).width > width ? wrapText(text, width, style.textWrap) : text;
	return fitted.split('\n').map((line, y) => ({x: 0, y, cells: rowOf(transform ? transform(line, y) : line)}));
}

/** Which sides of a box have a border, as the cells that each takes. */
export function bordersOf(style: Styles): Record<'left' | 'top' | 'right' | 'bottom', number> {
	const size = (isShown: boolean | undefined): number => (style.borderStyle && isShown !== false ? 1 : 0);
	return {
		left: size(style.borderLeft),
		top: size(style.borderTop),
		right: size(style.borderRight),
		bottom: size(style.borderBottom),
	};
}

/** The background and the border of a box. */
export function boxStrokes(style: Styles, width: number, height: number): Stroke[] {
	const {backgroundColor, borderStyle} = style;
	if (!backgroundColor && !borderStyle) return [];
	const {left, top, right, bottom} = bordersOf(style);
	const inner = Math.max(0, width - left - right);
	const strokes: Stroke[] = [];
	const fillDown = (x: number, cells: Row): void => {
		for (let y = top; y < height - bottom; y++) strokes.push({x, y, cells});
	};
	if (backgroundColor) fillDown(left, rowOf(colored(' '.repeat(inner), backgroundColor, true)));
	if (!borderStyle) return strokes;

	const box = typeof borderStyle === 'string' ? cliBoxes[borderStyle] : borderStyle;
	const edge = (side: 'Left' | 'Top' | 'Right' | 'Bottom', text: string): Row => {
		const line = colored(text, style[`border${side}Color`] ?? style.borderColor, false);
		return rowOf((style[`border${side}DimColor`] ?? style.borderDimColor) ? chalk.dim(line) : line);
	};
	const across = (start: string, middle: string, end: string): string =>
		start.repeat(left) + middle.repeat(inner) + end.repeat(right);
	if (top) strokes.push({x: 0, y: 0, cells: edge('Top', across(box.topLeft, box.top, box.topRight))});
	if (left) fillDown(0, edge('Left', box.left));
	if (right) fillDown(width - 1, edge('Right', box.right));
	if (bottom) {
		strokes.push({x: 0, y: height - 1, cells: edge('Bottom', across(box.bottomLeft, box.bottom, box.bottomRight))});
	}
	return strokes;
}
