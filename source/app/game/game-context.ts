import {createContext, useContext} from 'react';
import type {HotSeat} from './use-hot-seat.js';
import type {ShownTable} from './use-shown-table.js';

interface GameInView extends ShownTable {
	readonly hotSeat: HotSeat;
	/** Without asking. */
	quit(): void;
}

export const GameContext = createContext<GameInView | undefined>(undefined);

export function useGameInView(): GameInView {
	const game = useContext(GameContext);
	if (!game) throw new Error('This screen has no game.');
	return game;
}
