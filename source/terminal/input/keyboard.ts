import {createContext, useContext} from 'react';
import {printable} from '../../utils/text.js';
import type {Edit} from './edits.js';

/** Presses that follow each other faster than this are one key, held down or hammered. */
export const REPEAT_MS = 250;

/** Returns whether it has taken the character. */
type CharacterListener = (character: string) => boolean;

interface KeyboardOptions {
	/** Something that the keys waited for is done, and may have changed what they mean. */
	readonly onReleased?: () => void;
	/** Something that the keys waited for has failed. */
	readonly onError?: (error: unknown) => void;
}

/** What components know of the keyboard beyond Ink's `useInput`. */
export class Keyboard {
	readonly #options: KeyboardOptions;
	readonly #holds = new Set<Promise<unknown>>();
	readonly #redirectListeners = new Set<(character: string) => void>();
	readonly #characterListeners = new Set<CharacterListener>();
	readonly #editListeners = new Set<(edit: Edit) => void>();
	#last: {readonly key: string; readonly time: number} | undefined;
	#heldSince: number | undefined;

	constructor(options: KeyboardOptions = {}) {
		this.#options = options;
	}

	/** What the next key must wait for, if anything. More may have come up by the time that it resolves. */
	get hold(): Promise<unknown> | undefined {
		return this.#holds.size > 0 ? Promise.all(this.#holds) : undefined;
	}

	/** Keeps further keys waiting for a reply, so that one typed ahead means what it would on the screen that follows. */
	holdUntil(work: Promise<unknown>): void {
		const {onReleased, onError} = this.#options;
		const hold = work.catch(onError).finally(() => {
			this.#holds.delete(hold);
			onReleased?.();
		});
		this.#holds.add(hold);
	}

	/** When the key that is being handled went down, if it is only repeating. */
	get heldSince(): number | undefined {
		return this.#heldSince;
	}

	/** A character that a listener takes reaches neither the guard nor Ink. */
	onCharacter(listener: CharacterListener): () => void {
		this.#characterListeners.add(listener);
		return () => this.#characterListeners.delete(listener);
	}

	/** Passes a character that has been kept from Ink on to those who listen for such. */
	redirect(character: string): void {
		for (const listener of [...this.#redirectListeners]) listener(character);
	}

	onRedirect(listener: (character: string) => void): () => void {
		this.#redirectListeners.add(listener);
		return () => this.#redirectListeners.delete(listener);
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
