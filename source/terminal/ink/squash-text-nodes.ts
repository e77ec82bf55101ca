import type {DOMElement} from 'ink';

/** What a text was last joined from: for each child its words, or its transform and what that was given. */
interface Joining {
	readonly sources: readonly unknown[];
	readonly text: string;
}

/** It is kept on its node, since a picture has dozens of texts inside it and each is looked at in every frame. */
type Joined = DOMElement & {joining?: Joining};

function isCurrent({childNodes}: Joined, {sources}: Joining): boolean {
	if (sources.length !== 2 * childNodes.length) return false;
	let at = 0;
	for (const child of childNodes) {
		const isWords = child.nodeName === '#text';
		if (sources[at++] !== (isWords ? child.nodeValue : joinedText(child))) return false;
		if (sources[at++] !== (isWords ? undefined : child.internal_transform)) return false;
	}
	return true;
}

/** All that a text holds, with the styles of the texts inside it. While nothing changes, no string is made. */
export function joinedText(node: Joined): string {
	if (node.joining && isCurrent(node, node.joining)) return node.joining.text;
	const sources: unknown[] = [];
	let text = '';
	for (const [index, child] of node.childNodes.entries()) {
		const isWords = child.nodeName === '#text';
		const inner = isWords ? child.nodeValue : joinedText(child);
		const transform = isWords ? undefined : child.internal_transform;
		sources.push(inner, transform);
		text += transform && inner !== '' ? transform(inner, index) : inner;
	}
	node.joining = {sources, text};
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
