import {createContext, useContext} from 'react';

export interface Section {
	readonly heading: string;
	readonly paragraphs?: readonly string[];
	/** Terms with their meanings, in two columns. */
	readonly terms?: readonly (readonly [string, string])[];
}

/** What `q` and `?` mean on the pages within. */
interface Surroundings {
	quit(): void;
	readonly help: readonly Section[];
}

export const SurroundingsContext = createContext<Surroundings>({quit: () => {}, help: []});

export function useQuit(): () => void {
	return useContext(SurroundingsContext).quit;
}

/** What any page shows on its status line until the next key. */
export interface Notices {
	/** Meant for the person at the keyboard: a refusal, say. */
	readonly notice?: string | undefined;
	/** About the others. */
	readonly news?: string | undefined;
	say(notice: string): void;
	/** Only what is showing now, so that the key which brings a notice about does not also dismiss it. */
	dismiss(): void;
}

export const NoticesContext = createContext<Notices>({say: () => {}, dismiss: () => {}});

export function useNotices(): Notices {
	return useContext(NoticesContext);
}
