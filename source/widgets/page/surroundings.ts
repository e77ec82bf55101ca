import {createContext, type ReactNode, useContext} from 'react';
import type {Message} from '../../messages/message.js';

export interface Section {
	readonly heading: Message;
	readonly paragraphs?: readonly Message[];
	/** Terms with their meanings, in two columns. */
	readonly terms?: readonly (readonly [string, Message])[];
}

/** What quitting and help mean on the pages within. */
interface Surroundings {
	quit(): void;
	/** What the key for quitting does instead, where it may be a slip. */
	readonly askToQuit?: (() => void) | undefined;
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
	/** Whether the news is somebody's words, which must not look like Parlor's own. */
	readonly isTalk?: boolean;
	say(notice: Message): void;
	/** Only what is showing now, so that the key which brings a notice about does not also dismiss it. */
	dismiss(): void;
}

export const NoticesContext = createContext<Notices>({say: () => {}, dismiss: () => {}});

export function useNotices(): Notices {
	return useContext(NoticesContext);
}

/** Where there is somebody to talk to. */
export interface Talk {
	/** While it is open, in place of the hints. */
	readonly line: ReactNode;
	/** Whether every character begins a message, so that none is a shortcut. */
	readonly takesCharacters: boolean;
	/** Whether the line is closed, or has nothing in it. */
	readonly isEmpty: boolean;
	open(text: string): void;
}

export const TalkContext = createContext<Talk | undefined>(undefined);

export function useTalk(): Talk | undefined {
	return useContext(TalkContext);
}
