import {createContext, useContext} from 'react';
import {Preferences} from '../settings/preferences.js';
import type {Guard} from './input/guard.js';
import type {Look} from './look.js';
import type {Size} from './size.js';

/** All that components know of the terminal. The size is that of the part which is laid out. */
export interface Terminal extends Size, Look {
	ring(): void;
	/** Asks the terminal to put a text on the clipboard. It does not say whether it did. */
	copy(text: string): void;
	/** Whether there is motion just now: it can be turned off, and is dropped on a slow link and in a busy process. */
	mayMove(): boolean;
	/** What it seems to be by itself, and its user's settings, which have the last word. */
	readonly found: Look;
	readonly preferences: Preferences;
	readonly guard?: Guard;
}

export const standardTerminal: Terminal = {
	columns: 80,
	rows: 24,
	colors: 256,
	ascii: false,
	ring: () => {},
	copy: () => {},
	mayMove: () => false,
	found: {colors: 256, ascii: false},
	preferences: new Preferences(),
};

export const TerminalContext = createContext<Terminal>(standardTerminal);

export function useTerminal(): Terminal {
	return useContext(TerminalContext);
}
