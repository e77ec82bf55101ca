import {createContext, type ReactNode, useContext, useMemo, useState} from 'react';
import {Layer} from './layer.js';

/** The one way from screen to screen. Those below the top keep their state, such as a cursor. */
interface Screens {
	push(screen: ReactNode): void;
	pop(): void;
	/** Back to the root. */
	clear(): void;
}

interface Pushed {
	readonly id: number;
	readonly screen: ReactNode;
}

const ScreensContext = createContext<Screens | undefined>(undefined);
const PushedContext = createContext<readonly Pushed[]>([]);

export function useScreens(): Screens {
	const screens = useContext(ScreensContext);
	if (!screens) throw new Error('This screen is on no stack.');
	return screens;
}

/** Holds a stack for the `ScreenStack` within it, so that what goes round all the screens can push one too. */
export function ScreensProvider({
	first,
	children,
}: {
	readonly first?: ReactNode;
	readonly children: ReactNode;
}): ReactNode {
	const [pushed, setPushed] = useState<readonly Pushed[]>(first ? [{id: 0, screen: first}] : []);
	const screens = useMemo((): Screens => {
		let count = 0;
		return {
			push(screen) {
				const top = {id: ++count, screen};
				setPushed(old => [...old, top]);
			},
			pop: () => setPushed(old => old.slice(0, -1)),
			clear: () => setPushed([]),
		};
	}, []);
	return (
		<ScreensContext value={screens}>
			<PushedContext value={pushed}>{children}</PushedContext>
		</ScreensContext>
	);
}

/** Shows the top screen: its children, until another is pushed. */
export function ScreenStack({children}: {readonly children: ReactNode}): ReactNode {
	const pushed = useContext(PushedContext);
	return [{id: -1, screen: children}, ...pushed].map(({id, screen}, depth) => (
		<Layer key={id} isHidden={depth < pushed.length}>
			{screen}
		</Layer>
	));
}
