import {stripVTControlCharacters} from 'node:util';
import stringWidth from 'string-width';
import wrapText from '../../source/terminal/ink/wrap-text.js';

function textOf(node) {
	return node.nodeName === '#text' ? node.nodeValue : node.childNodes.map(textOf).join('');
}

const EVERYWHERE = {left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity};

/** Where Ink has put each row of text that no box hides, once it is wrapped or truncated. */
function placedRows(node, left, top, clip = EVERYWHERE, isFloating = false) {
	const {yogaNode, style} = node;
	if (style.display === 'none') return [];
	const [x, y] = [left + yogaNode.getComputedLeft(), top + yogaNode.getComputedTop()];
	const [width, height] = [yogaNode.getComputedWidth(), yogaNode.getComputedHeight()];
	if (node.nodeName === 'ink-text') {
		const text = stripVTControlCharacters(textOf(node));
		const fitted = text.split('\n').some(line => stringWidth(line) > width)
			? wrapText(text, width, style.textWrap)
			: text;
		return fitted
			.split('\n')
			.map((line, row) => ({x, y: y + row, line, clip, isFloating, isBeyondBox: row >= height}))
			.filter(row => row.y >= clip.top && row.y < clip.bottom && x < clip.right);
	}
	const inner =
		style.overflow === 'hidden'
			? {
					left: Math.max(clip.left, x),
					top: Math.max(clip.top, y),
					right: Math.min(clip.right, x + width),
					bottom: Math.min(clip.bottom, y + height),
				}
			: clip;
	return node.childNodes.flatMap(child => placedRows(child, x, y, inner, isFloating || style.position === 'absolute'));
}

/** A picture is made of blocks. In ASCII it is made of strokes, which a winning line may cross. */
const isCoverable = (under, over) => /^[ ▀▄█]+$/.test(under) || (/^#+$/.test(over) && /^[ |/\\]+$/.test(under));

/** Every place where a text overlaps another, is cut off sideways or leaves the window. What floats may cover a picture. */
export function layoutFaults(root, {columns, rows}) {
	const faults = [];
	const taken = new Map();
	for (const {x, y, line, clip, isFloating, isBeyondBox} of placedRows(root, 0, 0)) {
		if (line.trim() === '') continue;
		const [start, end] = [x + line.length - line.trimStart().length, x + stringWidth(line.trimEnd())];
		if (isBeyondBox) faults.push(`has more rows than its box: "${line}"`);
		if (start < clip.left || end > clip.right) faults.push(`cut off by its box: "${line}"`);
		if (start < 0 || end > columns || y < 0 || y >= rows) faults.push(`outside the window: "${line}"`);
		const other = taken
			.get(y)
			?.find(span => span.start < end && start < span.end && !(isFloating && isCoverable(span.line, line)));
		if (other) faults.push(`"${line}" overlaps "${other.line}"`);
		taken.set(y, [...(taken.get(y) ?? []), {start, end, line}]);
	}
	return faults;
}

/** Everything that has a place of its own on the table, in the order in which it is drawn. */
export function placedBoxes(node, left = 0, top = 0) {
	const {yogaNode, style} = node;
	if (node.nodeName === 'ink-text' || style.display === 'none') return [];
	const [x, y] = [left + yogaNode.getComputedLeft(), top + yogaNode.getComputedTop()];
	const inner = node.childNodes.flatMap(child => placedBoxes(child, x, y));
	if (style.position !== 'absolute') return inner;
	const text = placedRows(node, left, top)
		.map(({line}) => line)
		.join(' ')
		.replace(/\s+/g, ' ')
		.trim();
	return [{x, y, width: yogaNode.getComputedWidth(), height: yogaNode.getComputedHeight(), text}, ...inner];
}

/** Whatever is shown only in part: a text that is shortened, or a sentence for which a few rows have no room. */
export function cutTexts(node, left = 0, top = 0, clip = EVERYWHERE) {
	const {yogaNode, style} = node;
	if (style.display === 'none') return [];
	const [x, y] = [left + yogaNode.getComputedLeft(), top + yogaNode.getComputedTop()];
	if (node.nodeName !== 'ink-text') {
		const bottom = Math.min(clip.bottom, y + yogaNode.getComputedHeight());
		const inner = style.overflow === 'hidden' ? {...clip, top: Math.max(clip.top, y), bottom} : clip;
		// `Fitting` has only what can be spared, and drops it whole.
		const isSparing = style.overflow === 'hidden' && style.flexWrap === 'wrap';
		const shown = node.childNodes.filter(child => !isSparing || y + child.yogaNode.getComputedTop() < bottom);
		return shown.flatMap(child => cutTexts(child, x, y, inner));
	}
	const text = stripVTControlCharacters(textOf(node));
	const lines = placedRows(node, left, top).map(({line}) => line);
	const hidden = lines.filter((_, row) => y + row >= clip.bottom).length;
	// A taller box that hides rows is a page that scrolls.
	const isClipped = clip.bottom - clip.top <= 4 && hidden > 0 && (hidden < lines.length || /[.!?]$/.test(text));
	const isShortened =
		y >= clip.top &&
		hidden === 0 &&
		lines.some(line => /\S…/.test(line) || (line.endsWith('…') && !text.endsWith('…')));
	return isClipped || isShortened ? [text] : [];
}
