import {stripVTControlCharacters} from 'node:util';
import stringWidth from 'string-width';

function textOf(node) {
	return node.nodeName === '#text' ? node.nodeValue : node.childNodes.map(textOf).join('');
}

/** Where Ink has put each text, with the box that holds it. */
function placedTexts(node, left, top, placed = []) {
	const {yogaNode} = node;
	if (node.style.display === 'none') return placed;
	const [x, y] = [left + yogaNode.getComputedLeft(), top + yogaNode.getComputedTop()];
	if (node.nodeName === 'ink-text') {
		placed.push({x, y, lines: stripVTControlCharacters(textOf(node)).split('\n'), width: yogaNode.getComputedWidth()});
	} else {
		for (const child of node.childNodes) placedTexts(child, x, y, placed);
	}
	return placed;
}

/** Every place where a text is cut off, overlaps another or leaves the window. */
export function layoutFaults(root, {columns, rows}) {
	const faults = [];
	const taken = new Map();
	for (const {x, y, lines, width} of placedTexts(root, 0, 0)) {
		for (const [row, line] of lines.entries()) {
			const [start, end] = [x + line.length - line.trimStart().length, x + stringWidth(line.trimEnd())];
			if (stringWidth(line) > width) faults.push(`too wide for its ${width} columns: "${line}"`);
			if (line.trim() === '') continue;
			if (start < 0 || end > columns || y + row < 0 || y + row >= rows) faults.push(`outside the window: "${line}"`);
			const other = taken.get(y + row)?.find(span => span.start < end && start < span.end);
			if (other) faults.push(`"${line}" overlaps "${other.line}"`);
			taken.set(y + row, [...(taken.get(y + row) ?? []), {start, end, line}]);
		}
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
	const text = placedTexts(node, left, top)
		.flatMap(({lines}) => lines)
		.join(' ')
		.replace(/\s+/g, ' ')
		.trim();
	return [{x, y, width: yogaNode.getComputedWidth(), height: yogaNode.getComputedHeight(), text}, ...inner];
}
