import {Box} from 'ink';
import {createContext, type ReactNode, useContext, useRef} from 'react';

const ShownContext = createContext(true);
const KeysContext = createContext(true);

/** Keeps its children's state, such as a cursor, while something else has the screen and the keys. */
export function Layer({isHidden, children}: {readonly isHidden: boolean; readonly children: ReactNode}): ReactNode {
	const isShown = useIsShown() && !isHidden;
	return (
		<Box flexDirection="column" display={isHidden ? 'none' : 'flex'}>
			<ShownContext value={isShown}>{children}</ShownContext>
		</Box>
	);
}

/** Keeps its children in view, while something else has the keys. */
export function KeysFor({isOn, children}: {readonly isOn: boolean; readonly children: ReactNode}): ReactNode {
	return <KeysContext value={isOn}>{children}</KeysContext>;
}

export function useHasKeys(): boolean {
	const isOn = useContext(KeysContext);
	return useIsShown() && isOn;
}

export function useIsShown(): boolean {
	return useContext(ShownContext);
}

/** The element, or while the screen is covered the last that was shown, which React then has no need to render. */
export function useWhileShown(element: ReactNode): ReactNode {
	const last = useRef(element);
	if (useIsShown()) last.current = element;
	return last.current;
}
