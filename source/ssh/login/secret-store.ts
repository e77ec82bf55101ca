import {join} from 'node:path';
import {ExplainedError} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import {causeOf, codeOf} from '../../storage/errors.js';
import {readStored, replaceFile} from '../../storage/files.js';

/** The largest secret, a full list of known keys, is under a tenth of this. */
const MAX_MEGABYTES = 1;

/** The server's own secrets, each a file that only its owner can read. */
export class SecretStore {
	readonly #folder: string;
	readonly #isSaving: boolean;

	/** When `isSaving` is false, the folder is neither read nor written. */
	constructor(folder: string, isSaving: boolean) {
		this.#folder = folder;
		this.#isSaving = isSaving;
	}

	/** `undefined` if nothing is kept under the name. Throws, naming the file, if what is there is of no use. */
	read(name: string, isValid: (content: string) => boolean): string | undefined {
		if (!this.#isSaving) return undefined;
		const file = join(this.#folder, name);
		let content: string;
		try {
			content = readStored(file, MAX_MEGABYTES).toString().trim();
		} catch (error) {
			if (codeOf(error) === 'ENOENT') return undefined;
			throw new ExplainedError(msg('file.cannotRead', {file, cause: causeOf(error)}));
		}
		if (content && !isValid(content)) throw new ExplainedError(msg('secret.damaged', {file}));
		return content || undefined;
	}

	write(name: string, content: string): void {
		const file = join(this.#folder, name);
		try {
			if (this.#isSaving) replaceFile(file, `${content.trim()}\n`);
		} catch (error) {
			throw new ExplainedError(msg('secret.cannotWrite', {file, cause: causeOf(error)}));
		}
	}

	/** What is kept under a name, made the first time that it is asked for. */
	async readOrCreate(
		name: string,
		isValid: (content: string) => boolean,
		make: () => string | Promise<string>,
	): Promise<string> {
		const kept = this.read(name, isValid);
		if (kept !== undefined) return kept;
		const made = (await make()).trim();
		this.write(name, made);
		return made;
	}
}
