import {statSync} from 'node:fs';
import {ExplainedError, explainError} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import {causeOf, ifPossible} from '../../storage/errors.js';
import {readStored} from '../../storage/files.js';
import type {Logs} from '../logs.js';
import {parseAuthorizedKeys} from './parse-authorized-keys.js';
import {readPipe} from './read-pipe.js';

const MAX_MEGABYTES = 1;
const MAX_WARNINGS = 10;

/** The keys that a file lists now. It is looked at whenever a key is offered, so it needs no watcher. */
export class AuthorizedKeys {
	readonly #file: string;
	readonly #logs: Logs;
	/** Such as the shell's `<(command)`, which can be read only once. */
	readonly #isPipe: boolean;
	#stamp: string | undefined;
	#fingerprints: ReadonlySet<string>;

	/** Throws if the file admits nobody. */
	constructor(file: string, logs: Logs) {
		this.#file = file;
		this.#logs = logs;
		this.#isPipe = ifPossible(() => statSync(file).isFIFO()) ?? false;
		this.#stamp = stampOf(file);
		this.#fingerprints = this.#read();
	}

	get size(): number {
		return this.#fingerprints.size;
	}

	has(fingerprint: string): boolean {
		if (!this.#isPipe) this.#refresh();
		return this.#fingerprints.has(fingerprint);
	}

	#refresh(): void {
		const stamp = stampOf(this.#file);
		if (stamp === this.#stamp) return;
		this.#stamp = stamp;
		try {
			this.#fingerprints = this.#read();
			this.#logs.log(`read ${this.#file} again: ${this.size} authorized ${this.size === 1 ? 'key' : 'keys'}`);
		} catch (error) {
			// Keeping the old keys would admit somebody whom the host may have meant to shut out.
			this.#fingerprints = new Set();
			this.#logs.warn(explainError(error));
		}
	}

	#read(): ReadonlySet<string> {
		const file = this.#file;
		let bytes: Buffer;
		try {
			bytes = (this.#isPipe ? readPipe : readStored)(file, MAX_MEGABYTES);
		} catch (error) {
			throw new ExplainedError(msg('keyFile.cannotRead', {file, cause: causeOf(error)}));
		}
		const {fingerprints, warnings} = parseAuthorizedKeys(bytes);
		for (const warning of warnings.slice(0, MAX_WARNINGS)) this.#logs.warn(msg('keyFile.warning', {file, warning}));
		if (warnings.length > MAX_WARNINGS)
			this.#logs.warn(msg('keyFile.moreWarnings', {file, count: warnings.length - MAX_WARNINGS}));
		if (fingerprints.size === 0) throw new ExplainedError(msg('keyFile.empty', {file}));
		return fingerprints;
	}
}

function stampOf(file: string): string | undefined {
	const status = ifPossible(() => statSync(file));
	return status && [status.ino, status.size, status.mtimeMs, status.ctimeMs].join();
}
