import {createContext, useContext} from 'react';
import type {Look} from './look.js';
import type {Size} from './size.js';

/** All that components know of the terminal. The size is that of the part which is laid out. */
export interface Terminal extends Size, Look {
	ring(): void;
	setLook(look: Look): void;
	/** Pasted text comes this way and never as keys, so that it cannot play, choose or quit. */
	onPaste(listener: (text: string) => void): () => void;
}

export const standardTerminal: Terminal = {
	columns: 80,
	rows: 24,
	colors: 256,
	ascii: false,
	ring: () => {},
	setLook: () => {},
	onPaste: () => () => {},
};

export const TerminalContext = createContext<Terminal>(standardTerminal);

export function useTerminal(): Terminal {
	return useContext(TerminalContext);
}
