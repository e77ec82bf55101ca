import {statSync} from 'node:fs';
import type {GameDefinition} from '../../core/game-definition.js';
import type {Result} from '../../records/result.js';
import type {Work} from '../../utils/slices.js';
import {ifPossible} from '../errors.js';
import {readStored, replaceFile} from '../files.js';
import {isSealed, newHash, sealed} from '../seal.js';

/** Goes up whenever a game's file would give another `Result` than it did. */
const VERSION = 2;

/** Enough for over 100,000 games. */
const MAX_MEGABYTES = 100;

/** Some file systems keep times in steps of two seconds, so a newer file could change again and keep its stamp. */
const SETTLED_MS = 2000;

/** `null` is a sound game that counts in no record. */
type Known = Map<string, Result | null>;

/** What saved games came to when they were last read. Whatever is wrong with it, the games are simply read again. */
export class ResultsCache {
	readonly #file: string;
	readonly #edition: string;
	/** By a stamp that any change to a game's file changes. */
	readonly #known: Known;
	readonly #used: Known = new Map();

	constructor(file: string, games: readonly GameDefinition[]) {
		this.#file = file;
		this.#edition = [VERSION, ...games.map(({id}) => id)].join(' ');
		this.#known = ifPossible(() => this.#read()) ?? new Map();
	}

	/** The file's result, doing the work of reading it only if that is not known. */
	*getOrRead(file: string, read: Work<Result | undefined>): Work<Result | undefined> {
		const status = ifPossible(() => statSync(file));
		if (!status || Date.now() - status.ctimeMs < SETTLED_MS) return yield* read;
		const stamp = [file, status.ino, status.size, status.mtimeMs, status.ctimeMs].join(' ');
		const result = this.#known.has(stamp) ? this.#known.get(stamp) : yield* read;
		this.#used.set(stamp, result ?? null);
		return result ?? undefined;
	}

	/** Keeps only what was asked for. */
	save(): void {
		if (this.#used.size === this.#known.size && [...this.#used.keys()].every(stamp => this.#known.has(stamp))) return;
		const line = `${JSON.stringify({edition: this.#edition, results: [...this.#used]})}\n`;
		ifPossible(() => replaceFile(this.#file, sealed(Buffer.from(line), newHash())));
	}

	#read(): Known | undefined {
		const bytes = readStored(this.#file, MAX_MEGABYTES);
		if (!isSealed(bytes)) return undefined;
		// The seal says that `save` wrote this, which a schema could not: a wrong count looks like a right one.
		const {edition, results} = JSON.parse(bytes.toString()) as {edition: string; results: [string, Result | null][]};
		return edition === this.#edition ? new Map(results) : undefined;
	}
}
