import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {causeOf, codeOf} from '../storage/errors.js';
import {replaceFile} from '../storage/files.js';

/** The server's own secrets, each a file that only its owner can read. */
export class Vault {
	readonly #folder: string;
	readonly #isSaving: boolean;

	constructor(folder: string, isSaving: boolean) {
		this.#folder = folder;
		this.#isSaving = isSaving;
	}

	pathOf(name: string): string {
		return join(this.#folder, name);
	}

	read(name: string): string | undefined {
		try {
			return readFileSync(this.pathOf(name), 'utf8').trim() || undefined;
		} catch (error) {
			if (codeOf(error) === 'ENOENT') return undefined;
			throw new Error(`Can't read ${this.pathOf(name)}: ${causeOf(error)}.`);
		}
	}

	write(name: string, content: string): void {
		try {
			if (this.#isSaving) replaceFile(this.pathOf(name), `${content.trim()}\n`);
		} catch (error) {
			throw new Error(
				`Can't write ${this.pathOf(name)}: ${causeOf(error)}. Set PARLOR_HOME to a folder that you can write.`,
			);
		}
	}

	/** What is kept under a name, made the first time that it is asked for. */
	keep(name: string, make: () => string): string {
		const kept = this.read(name);
		if (kept !== undefined) return kept;
		const made = make();
		this.write(name, made);
		return made;
	}
}
