import type {DOMElement} from 'ink';
import {Box} from 'ink';
import type {ReactNode, RefObject} from 'react';
import {createContext, useContext} from 'react';

/** A session keeps the box that the terminal's cursor belongs on in this, or else `null`. */
export const CaretContext = createContext<RefObject<DOMElement | null>>({current: null});

/** Puts the terminal's own cursor that many cells into its parent's first row. Input methods draw where that is. */
export function Caret({column}: {readonly column: number}): ReactNode {
	return <Box ref={useContext(CaretContext)} position="absolute" marginLeft={column} width={1} height={1} />;
}

/** Where a box is on the stage; `undefined` while it is hidden. */
export function placeOnStage(box: DOMElement): {readonly x: number; readonly y: number} | undefined {
	let [x, y] = [0, 0];
	for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
		if (node.style.display === 'none') return undefined;
		x += node.yogaNode?.getComputedLeft() ?? 0;
		y += node.yogaNode?.getComputedTop() ?? 0;
	}
	return {x, y};
}
