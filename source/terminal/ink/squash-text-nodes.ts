import type {DOMElement} from 'ink';

interface Transformed {
	readonly transform: DOMElement['internal_transform'];
	readonly text: string;
	readonly index: number;
	readonly result: string;
}

const lastTransformed = new WeakMap<DOMElement, Transformed>();

function nestedText(node: DOMElement, index: number): string {
	const text = joinedText(node);
	const transform = node.internal_transform;
	if (text === '' || !transform) return text;
	const last = lastTransformed.get(node);
	if (last?.transform === transform && last.text === text && last.index === index) return last.result;
	const result = transform(text, index);
	lastTransformed.set(node, {transform, text, index, result});
	return result;
}

/** All that a text holds, with the styles of the texts inside it. Cheap enough to ask in every frame. */
export function joinedText({childNodes}: DOMElement): string {
	let text = '';
	let index = 0;
	for (const child of childNodes) {
		text += child.nodeName === '#text' ? child.nodeValue : nestedText(child, index);
		index++;
	}
	return text;
}

/** Control strings such as links, then control sequences other than styles, then short escapes. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for escape codes
const otherCodes = /\x1b(?!\[[\d;]*m)(?:[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)?|\[[0-?]*[ -/]*[@-~]|[ -/]*[0-~])/g;

export function withOnlyStyles(text: string): string {
	return text.replace(otherCodes, '');
}

/** Stands in for Ink's own, which styles every nested text anew and tokenizes the result at each level. */
export default function squashTextNodes(node: DOMElement): string {
	return withOnlyStyles(joinedText(node));
}
