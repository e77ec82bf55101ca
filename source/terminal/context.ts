import {createContext, useContext} from 'react';
import type {Edit} from './edits.js';
import type {Guard} from './guard.js';
import type {Look} from './look.js';
import type {Size} from './size.js';

/** All that components know of the terminal. The size is that of the part which is laid out. */
export interface Terminal extends Size, Look {
	ring(): void;
	/** Whether there is motion just now: it is dropped on a slow link and in a busy process. */
	mayMove(): boolean;
	setLook(look: Look): void;
	/** Pastes and editing keys come this way and never as keys, so that they cannot play, choose or quit. */
	onEdit(listener: (edit: Edit) => void): () => void;
	readonly guard?: Guard;
}

export const standardTerminal: Terminal = {
	columns: 80,
	rows: 24,
	colors: 256,
	ascii: false,
	ring: () => {},
	mayMove: () => false,
	setLook: () => {},
	onEdit: () => () => {},
};

export const TerminalContext = createContext<Terminal>(standardTerminal);

export function useTerminal(): Terminal {
	return useContext(TerminalContext);
}
