import {createContext, type ReactNode, useContext, useState} from 'react';
import type {TableSnapshot} from '../../protocol/snapshot.js';
import type {BoardProps} from '../../widgets/board.js';

/** The better move in a position that a review has just started a game from. */
interface Opening {
	readonly length: number;
	readonly move: string;
}

type OpeningState = readonly [Opening | undefined, (opening: Opening | undefined) => void];

const OpeningContext = createContext<OpeningState>([undefined, () => {}]);

/** Goes round every scene, since the review is gone by the time that the new game shows. */
export function OpeningProvider({children}: {readonly children: ReactNode}): ReactNode {
	return <OpeningContext value={useState<Opening>()}>{children}</OpeningContext>;
}

export function useSetOpening(): OpeningState[1] {
	return useContext(OpeningContext)[1];
}

/** Where the cursor starts in a game that goes on from a mistake, so that Enter does not repeat it. */
export function useOpening({from, length, views}: TableSnapshot): BoardProps['tip'] {
	const [opening] = useContext(OpeningContext);
	if (opening === undefined || from !== opening.length || length !== from) return undefined;
	return Object.values(views).some(({moves}) => moves.includes(opening.move)) ? opening : undefined;
}
