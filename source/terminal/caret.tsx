import type {DOMElement} from 'ink';
import {Box} from 'ink';
import type {ReactNode} from 'react';
import {createContext, useCallback, useContext} from 'react';

/** The boxes that the terminal's cursor may belong on, each with whether it is to be seen there. */
export type Carets = Map<DOMElement, {readonly isVisible: boolean}>;

export const CaretContext = createContext<Carets>(new Map());

interface CaretProps {
	/** From its parent's top left corner. */
	readonly column?: number;
	readonly row?: number;
}

/** Shows the terminal's own cursor in a text field. Input methods draw where that is. */
export function Caret(place: CaretProps): ReactNode {
	return <CursorPlace {...place} isVisible />;
}

/**
 * Parks the terminal's hidden cursor on what Enter would act on. Screen magnifiers and Braille displays follow that
 * cursor, and the end-to-end tests steer by it.
 */
export function Focus(place: CaretProps): ReactNode {
	return <CursorPlace {...place} isVisible={false} />;
}

function CursorPlace({column = 0, row = 0, isVisible}: CaretProps & {readonly isVisible: boolean}): ReactNode {
	const carets = useContext(CaretContext);
	const register = useCallback(
		(box: DOMElement) => {
			carets.set(box, {isVisible});
			return () => void carets.delete(box);
		},
		[carets, isVisible],
	);
	return <Box ref={register} position="absolute" marginLeft={column} marginTop={row} width={1} height={1} />;
}

/** Where the cursor belongs: in the text field that shows, or else on the focus. */
export function cursorPlace(
	carets: Carets,
): {readonly x: number; readonly y: number; readonly isVisible: boolean} | undefined {
	const shown = [...carets].flatMap(([box, {isVisible}]) => {
		const place = placeOnStage(box);
		return place ? {...place, isVisible} : [];
	});
	return shown.find(({isVisible}) => isVisible) ?? shown.at(-1);
}

/** Where a box is on the stage; `undefined` while it is hidden. */
function placeOnStage(box: DOMElement): {readonly x: number; readonly y: number} | undefined {
	let [x, y] = [0, 0];
	for (let node: DOMElement | undefined = box; node; node = node.parentNode) {
		if (node.style.display === 'none') return undefined;
		x += node.yogaNode?.getComputedLeft() ?? 0;
		y += node.yogaNode?.getComputedTop() ?? 0;
	}
	return {x, y};
}
