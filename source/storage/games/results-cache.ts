import {statSync} from 'node:fs';
import type {GameDefinition} from '../../core/game-definition.js';
import type {Result} from '../../records/result.js';
import type {Work} from '../../utils/slices.js';
import {ifPossible} from '../errors.js';
import {readStored, replaceFile} from '../files.js';
import {isSealed, newHash, sealed} from '../seal.js';

/** Raise this whenever the same saved game would give a different `Result`, as after a change to a bot's rating. */
const VERSION = 4;

/** Enough for over 100,000 games. */
const MAX_MEGABYTES = 100;

/**
 * A file that changed more recently is not cached. Some file systems keep times in steps of two seconds, so a second
 * change could go unnoticed.
 */
const SETTLED_MS = 2000;

/** `null` stands for a valid game that counts in no record. */
type Known = Map<string, Result | null>;

/** Caches the result of each saved game. If the cache is missing or damaged, the games are read again. */
export class ResultsCache {
	readonly #file: string;
	readonly #edition: string;
	/** Keyed by a game's path, inode, size and times, so that any change to the file misses the cache. */
	readonly #known: Known;
	readonly #used: Known = new Map();

	constructor(file: string, games: readonly GameDefinition[]) {
		this.#file = file;
		this.#edition = [VERSION, ...games.map(({id}) => id)].join(' ');
		this.#known = ifPossible(() => this.#read()) ?? new Map();
	}

	/** Returns the cached result, or else runs `read` and caches that. */
	*getOrRead(file: string, read: Work<Result | undefined>): Work<Result | undefined> {
		const status = ifPossible(() => statSync(file));
		if (!status || Date.now() - status.ctimeMs < SETTLED_MS) return yield* read;
		const stamp = [file, status.ino, status.size, status.mtimeMs, status.ctimeMs].join(' ');
		const result = this.#known.has(stamp) ? this.#known.get(stamp) : yield* read;
		this.#used.set(stamp, result ?? null);
		return result ?? undefined;
	}

	/** Writes the results that were used, and so drops those of deleted or changed games. */
	save(): void {
		if (this.#used.size === this.#known.size && [...this.#used.keys()].every(stamp => this.#known.has(stamp))) return;
		const line = `${JSON.stringify({edition: this.#edition, results: [...this.#used]})}\n`;
		ifPossible(() => replaceFile(this.#file, sealed(Buffer.from(line), newHash())));
	}

	#read(): Known | undefined {
		const bytes = readStored(this.#file, MAX_MEGABYTES);
		if (!isSealed(bytes)) return undefined;
		// The seal proves that `save` wrote this, so no schema is needed. A schema could not detect a wrong count anyway.
		const {edition, results} = JSON.parse(bytes.toString()) as {edition: string; results: [string, Result | null][]};
		return edition === this.#edition ? new Map(results) : undefined;
	}
}
