import type {DOMElement} from 'ink';
import {Display, type Node as YogaNode} from 'yoga-layout';
import type {Frame} from '../output/cells.js';
import {Canvas, type Clip} from './canvas.js';
import {joinedText} from './squash-text-nodes.js';
import {bordersOf, boxStrokes, type Stroke, textStrokes} from './strokes.js';

/** Where a node lies in its parent. */
interface Place {
	readonly left: number;
	readonly top: number;
	readonly width: number;
	readonly height: number;
	readonly isHidden: boolean;
}

/** What a node last drew, and what from. A component that renders gives its node a new `style`. */
interface Drawing {
	readonly place: Place;
	readonly style: DOMElement['style'];
	readonly text: string;
	readonly strokes: readonly Stroke[];
	/** Styles come in so many shapes that reading one is slow, so this is not asked of it in every frame. */
	readonly isClipping: boolean;
}

/** The drawing is kept on its node, since a `WeakMap` that changes this often slows every garbage collection. */
type Drawn = DOMElement & {drawing?: Drawing};

const canvas = new Canvas();

const FAR = 1_000_000;
const unclipped: Clip = {left: 0, top: 0, right: FAR, bottom: FAR};

/**
 * The cells of a tree that Ink has laid out, good until the next call. A node that has not changed costs only the
 * copying of its cells.
 */
export function draw(root: DOMElement): Frame {
	canvas.clear(root.yogaNode?.getComputedHeight() ?? 0);
	drawNode(root, 0, 0, unclipped, true);
	return canvas.frame;
}

/** Every question to Yoga is a call into WebAssembly, so none is asked below a node that it has not laid out anew. */
function drawNode(node: Drawn, left: number, top: number, clip: Clip, mayHaveMoved: boolean): void {
	const {yogaNode} = node;
	if (!yogaNode) return;
	const last = node.drawing;
	const isLaidOut = !last || (mayHaveMoved && yogaNode.hasNewLayout());
	const place = isLaidOut ? takePlace(yogaNode) : last.place;
	const {strokes, isClipping} = updated(node, place, last);
	if (place.isHidden) return;

	const x = left + place.left;
	const y = top + place.top;
	for (const stroke of strokes) canvas.put(x + stroke.x, y + stroke.y, stroke.cells, clip);
	if (node.nodeName === 'ink-text') return;
	const inside = isClipping ? clipInside(node, x, y, place, clip) : clip;
	for (const child of node.childNodes) {
		if (child.nodeName !== '#text') drawNode(child, x, y, inside, isLaidOut);
	}
}

function takePlace(yogaNode: YogaNode): Place {
	yogaNode.markLayoutSeen();
	const {left, top, width, height} = yogaNode.getComputedLayout();
	// They are whole already, but come as floats, which every use as an index would have to convert.
	return {
		left: left | 0,
		top: top | 0,
		width: width | 0,
		height: height | 0,
		isHidden: yogaNode.getDisplay() === Display.None,
	};
}

function updated(node: Drawn, place: Place, last: Drawing | undefined): Drawing {
	const {style} = node;
	const isText = node.nodeName === 'ink-text';
	const text = isText ? joinedText(node) : '';
	const {width, height} = place;
	const isAlike =
		last !== undefined &&
		(isText ? last.style === style : looksAlike(last.style, style)) &&
		last.text === text &&
		last.place.width === width &&
		last.place.height === height;
	if (isAlike && last.place === place && last.style === style) return last;
	const strokes = isAlike ? last.strokes : isText ? textStrokes(node, text, width) : boxStrokes(style, width, height);
	const isClipping = !isText && [style.overflow, style.overflowX, style.overflowY].includes('hidden');
	node.drawing = {place, style, text, strokes, isClipping};
	return node.drawing;
}

/** Most boxes only arrange their children, and draw nothing. */
function looksAlike(one: DOMElement['style'], other: DOMElement['style']): boolean {
	return one === other || !(one.backgroundColor || one.borderStyle || other.backgroundColor || other.borderStyle);
}

function clipInside({style}: DOMElement, x: number, y: number, {width, height}: Place, outer: Clip): Clip {
	const hidesX = style.overflowX === 'hidden' || style.overflow === 'hidden';
	const hidesY = style.overflowY === 'hidden' || style.overflow === 'hidden';
	const border = bordersOf(style);
	return {
		left: hidesX ? Math.max(outer.left, x + border.left) : outer.left,
		right: hidesX ? Math.min(outer.right, x + width - border.right) : outer.right,
		top: hidesY ? Math.max(outer.top, y + border.top) : outer.top,
		bottom: hidesY ? Math.min(outer.bottom, y + height - border.bottom) : outer.bottom,
	};
}
