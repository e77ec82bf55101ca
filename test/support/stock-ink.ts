import stringWidth from 'string-width';
import {expect} from 'vitest';
// With this suffix a module and all that it imports are as Ink publishes them: see vitest.config.js.
import * as dom from '../../node_modules/ink/build/dom.js?stock';
import Output from '../../node_modules/ink/build/output.js?stock';
import renderNode from '../../node_modules/ink/build/render-node-to-output.js?stock';
import applyStyles from '../../node_modules/ink/build/styles.js?stock';
import {draw} from '../../source/terminal/ink/draw.js';
import {Painter} from '../../source/terminal/output/painter.js';
import {Screen} from './screen.js';

function copyOf(node) {
	if (node.nodeName === '#text') return dom.createTextNode(node.nodeValue);
	const copy = Object.assign(dom.createNode(node.nodeName), {
		style: node.style,
		internal_transform: node.internal_transform,
	});
	if (copy.yogaNode) applyStyles(copy.yogaNode, node.style);
	for (const child of node.childNodes) dom.appendChildNode(copy, copyOf(child));
	return copy;
}

const rootOf = node => (node.parentNode ? rootOf(node.parentNode) : node);

/** Ink's own keeps to the innermost clip alone, and so shows what an outer box hides. */
class NestingOutput extends Output {
	#clips = [];

	clip({x1 = 0, x2 = this.width, y1 = 0, y2 = this.height}) {
		const outer = this.#clips.at(-1) ?? {x1, x2, y1, y2};
		const [left, top] = [Math.max(x1, outer.x1), Math.max(y1, outer.y1)];
		const [right, bottom] = [Math.max(left, Math.min(x2, outer.x2)), Math.max(top, Math.min(y2, outer.y2))];
		this.#clips.push({x1: left, x2: right, y1: top, y2: bottom});
		super.clip(this.#clips.at(-1));
	}

	unclip() {
		this.#clips.pop();
		super.unclip();
	}
}

/** A terminal that shows a mounted tree as the published Ink measures, lays out and draws it from nothing. */
export async function drawnByStockInk(node, {columns, rows}, Sheet = Output) {
	const root = rootOf(node);
	const copy = copyOf(root);
	copy.yogaNode.setWidth(root.yogaNode.getComputedWidth());
	copy.yogaNode.calculateLayout(undefined, undefined);
	const sheet = new Sheet({width: copy.yogaNode.getComputedWidth(), height: copy.yogaNode.getComputedHeight()});
	renderNode(copy, sheet, {skipStaticElements: true});
	const {output} = sheet.get();
	copy.yogaNode.freeRecursive();
	return shown(`\x1b[?7l${output.replaceAll('\n', '\r\n')}`, columns, rows);
}

/** A terminal that shows a mounted tree as the command draws and paints it. */
export function drawnAsShipped(node, {columns, rows}, colors = 256) {
	return shown(new Painter({columns, rows}, {colors, ascii: false}).paint(draw(rootOf(node))), columns, rows);
}

/** A terminal that is only looked at. */
export function blankScreen(columns, rows) {
	const screen = new Screen(() => {}, columns, rows);
	// The emulator's own tables are too old to know that emoji are wide.
	const {unicode} = screen.terminal;
	unicode.register(modernWidths);
	unicode.activeVersion = modernWidths.version;
	return screen;
}

export async function shown(bytes, columns, rows, screen = blankScreen(columns, rows)) {
	await new Promise<void>(done => screen.terminal.write(bytes, done));
	return screen;
}

const wcwidth = code => stringWidth(String.fromCodePoint(code));
const modernWidths = {
	version: 'modern',
	wcwidth,
	// The lowest bit joins a character to the one before, and the next two are the width.
	charProperties: (code, before) => (wcwidth(code) === 0 && before ? (before & 6) | 1 : wcwidth(code) << 1),
};

/** All that can be seen of each cell. A bare space shows neither its colour nor its weight. */
export function looksOf({terminal}) {
	return Array.from({length: terminal.rows}, (_, y) =>
		Array.from({length: terminal.cols}, (_, x) => {
			const cell = terminal.buffer.active.getLine(y).getCell(x);
			const text = cell.getChars().trim();
			const lines = ['isInverse', 'isUnderline', 'isStrikethrough'].filter(effect => cell[effect]());
			const weight = ['isBold', 'isDim', 'isItalic'].filter(effect => cell[effect]());
			const ink = text || lines.length > 0 ? [cell.getFgColor(), ...lines, ...weight] : [];
			return [text, cell.getBgColor(), ...ink].join(':');
		}).join(' '),
	);
}

/** Both drawings are read by a terminal emulator. `node` is any node of a tree that is mounted at this size. */
export async function expectSameAsStockInk(node, size) {
	const [shipped, stock] = await Promise.all([drawnAsShipped(node, size), drawnByStockInk(node, size, NestingOutput)]);
	expect(shipped.text).toBe(stock.text);
	expect(looksOf(shipped), shipped.text).toEqual(looksOf(stock));
}
