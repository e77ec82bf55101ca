import {createContext, useContext} from 'react';
import {printable} from '../../utils/text.js';
import type {Edit} from './edits.js';

/** Presses that follow each other faster than this are one key, held down or hammered. */
export const REPEAT_MS = 250;

/** Returns whether it has taken the character. */
type CharacterListener = (character: string) => boolean;

/** What components know of the keyboard beyond Ink's `useInput`. */
export class Keyboard {
	readonly #characterListeners = new Set<CharacterListener>();
	readonly #editListeners = new Set<(edit: Edit) => void>();
	#last: {readonly key: string; readonly time: number} | undefined;
	#heldSince: number | undefined;

	/** When the key that is being handled went down, if it is only repeating. */
	get heldSince(): number | undefined {
		return this.#heldSince;
	}

	/** A character that a listener takes never reaches Ink, so that no list or board can take it for a shortcut. */
	onCharacter(listener: CharacterListener): () => void {
		this.#characterListeners.add(listener);
		return () => this.#characterListeners.delete(listener);
	}

	/** Pastes and editing keys come this way and never as keys, so that they cannot play, choose or quit. */
	onEdit(listener: (edit: Edit) => void): () => void {
		this.#editListeners.add(listener);
		return () => this.#editListeners.delete(listener);
	}

	/** Call with every key, before Ink gets it. Returns whether a listener has taken it. */
	offer(key: string, time: number): boolean {
		const last = this.#last;
		this.#last = {key, time};
		this.#heldSince = last?.key === key && time - last.time < REPEAT_MS ? (this.#heldSince ?? last.time) : undefined;
		return printable(key) === key && [...this.#characterListeners].some(listener => listener(key));
	}

	edit(edit: Edit): void {
		for (const listener of this.#editListeners) listener(edit);
	}
}

export const KeyboardContext = createContext(new Keyboard());

export function useKeyboard(): Keyboard {
	return useContext(KeyboardContext);
}
