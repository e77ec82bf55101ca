import {lstatSync, opendirSync, readdirSync, statSync} from 'node:fs';
import {basename, join, resolve, sep} from 'node:path';
import {explainError, refusalOf, SaveError} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {type Message, msg} from '../../messages/message.js';
import type {Evening} from '../../party/evening.js';
import type {GameRecord, GameStore, OpenGame} from '../../party/store.js';
import type {Results} from '../../records/result.js';
import {Log} from '../../table/log.js';
import type {Seat, Setup} from '../../table/setup.js';
import {clamp} from '../../utils/lists.js';
import type {Work} from '../../utils/slices.js';
import {excerpt, printable} from '../../utils/text.js';
import {causeOf, codeOf, ifPossible} from '../errors.js';
import {isPresent, isSameFile, removeFile} from '../files.js';
import {LockedError, lock} from '../lock.js';
import {retryForTheLastTime} from '../retries.js';
import {FileJournal} from './file-journal.js';
import {EXTENSION, gameIdOf, headerLine, VERSION} from './format.js';
import {type OpenedGame, readGame} from './read-game.js';
import {type ReadingOptions, readResults} from './results.js';
import {type Summary, summarize} from './summary.js';

export interface SavedFile {
	readonly id: string;
	readonly file: string;
	readonly size: number;
	/** When it was last played, in milliseconds. */
	readonly played: number;
}

export type SavedGame = SavedFile & Summary;
export type DamagedGame = SavedFile & {readonly problem: Message};

interface ArchiveOptions {
	readonly games: readonly GameDefinition[];
	/** When false, saved games can still be read, but nothing is written. */
	readonly isSaving: boolean;
}

/** Some file systems hold times that a `Date` cannot. */
const MAX_TIME = Date.UTC(9999, 0);

/** A folder of saved games. */
export class Archive implements GameStore {
	readonly #folder: string;
	readonly #options: ArchiveOptions;

	constructor(folder: string, options: ArchiveOptions) {
		this.#folder = folder;
		this.#options = options;
	}

	get games(): readonly GameDefinition[] {
		return this.#options.games;
	}

	/** A new game's file appears with its first move. */
	open({id, setup}: GameRecord, evening: Evening, opening?: readonly unknown[]): OpenGame {
		const file = this.#fileOf(id);
		retryForTheLastTime(file);
		// A process that dies between making a file and writing to it leaves it empty, with no move lost.
		const status = ifPossible(() => lstatSync(file));
		if (this.#options.isSaving && status?.isFile() && status.size === 0) ifPossible(() => removeFile(file));
		if (isPresent(file)) return this.#reopen(id, setup, evening);
		const log = new Log(setup, opening);
		const header = headerLine(log, evening, new Date().toISOString());
		return {log, journal: this.#options.isSaving ? new FileJournal(file, id, {header}) : undefined};
	}

	/** A saved game to play on, by its id or its path. `party` is what a server knows of it. Throws `SaveError`. */
	resume(
		reference: string,
		party?: {readonly players: readonly Seat[]; readonly evening: Evening},
	): OpenedGame & OpenGame {
		const file = this.#locate(reference);
		retryForTheLastTime(file);
		const unlock = this.#options.isSaving ? lockIfWritable(this.#nameToLock(file)) : undefined;
		try {
			const opened = readGame(file, this.#options.games, party?.players);
			const {log, ending, evening, started, version, headerSize: from} = opened;
			expectPlayable(log, file);
			const upgrade =
				version < VERSION ? {header: headerLine(log, party?.evening ?? evening, started), from} : undefined;
			const shortest = printable(this.#shortened(file));
			return {
				...opened,
				journal: this.#options.isSaving ? new FileJournal(file, shortest, {ending, unlock, upgrade}) : undefined,
			};
		} catch (error) {
			unlock?.();
			throw error;
		}
	}

	#reopen(id: string, {game, players}: Setup, evening: Evening): OpenGame {
		const opened = this.resume(id, {players, evening});
		const {setup} = opened.log;
		const idsOf = (seats: readonly Seat[]): string => seats.map(seat => seat.id).join();
		if (setup.game === game && idsOf(setup.players) === idsOf(players)) return opened;
		opened.journal?.close();
		throw new SaveError(msg('archive.otherTable', {file: this.#fileOf(id)}));
	}

	isFinished(id: string): boolean {
		const saved = savedAt(this.#fileOf(id));
		return Boolean(saved && ifPossible(() => summarize(saved.file, saved.size, this.#options.games).outcome));
	}

	read(reference: string): OpenedGame {
		return readGame(this.#locate(reference), this.#options.games);
	}

	/** The id of a game in this folder, and the full path of any other. */
	shortReference(reference: string): string {
		return this.#shortened(this.#locate(reference));
	}

	#shortened(file: string): string {
		return file === this.#fileOf(gameIdOf(file)) ? gameIdOf(file) : file;
	}

	remove(file: string): void {
		if (!this.#options.isSaving) throw new SaveError(msg('archive.notSaving'));
		retryForTheLastTime(file);
		const unlock = lockIfWritable(file);
		try {
			removeFile(file);
		} catch (error) {
			throw new SaveError(msg('file.cannotDelete', {file, cause: causeOf(error)}));
		} finally {
			unlock?.();
		}
	}

	/** Whether it has more files than that, which it finds out without listing them all. */
	hasMoreThan(count: number): boolean {
		const folder = ifPossible(() => opendirSync(this.#folder));
		let seen = 0;
		while (seen <= count && ifPossible(() => folder?.readSync())) seen++;
		folder?.closeSync();
		return seen > count;
	}

	/** Sorted by id. No file is opened. */
	#files(): Pick<SavedFile, 'id' | 'file'>[] {
		const names = this.#names().filter(name => name.endsWith(EXTENSION));
		return names.sort().map(name => ({id: name.slice(0, -EXTENSION.length), file: this.#folder + sep + name}));
	}

	/** The folder is listed only once the work begins, so that whoever runs it gets any `SaveError`. */
	*results(options?: ReadingOptions): Work<Results> {
		return yield* readResults(this.#files(), this.#options.games, options);
	}

	/** Most recently played first. A file that cannot be listed comes with the reason. */
	list(): {games: SavedGame[]; damaged: DamagedGame[]} {
		const listed = [...this.newestFirst()];
		return {games: listed.filter(saved => 'setup' in saved), damaged: listed.filter(saved => 'problem' in saved)};
	}

	/** The same games one by one, so that a search reads no more files than it must. */
	*newestFirst(): Generator<SavedGame | DamagedGame, undefined> {
		const files: Omit<SavedFile, 'id'>[] = [];
		// This runs before the main menu's first frame, and `path.join` for each of many files would delay it noticeably.
		for (const name of this.#names()) {
			const saved = name.endsWith(EXTENSION) && savedAt(this.#folder + sep + name);
			if (saved) files.push(saved);
		}
		files.sort((one, other) => other.played - one.played);
		for (const saved of files) yield this.#summarize({id: printable(gameIdOf(saved.file)), ...saved});
	}

	#summarize(saved: SavedFile): SavedGame | DamagedGame {
		try {
			return {...saved, ...summarize(saved.file, saved.size, this.#options.games)};
		} catch (error) {
			if (error instanceof SaveError) return {...saved, problem: explainError(error)};
			throw error;
		}
	}

	#names(): string[] {
		try {
			return readdirSync(this.#folder);
		} catch (error) {
			if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return [];
			throw new SaveError(msg('file.cannotRead', {file: this.#folder, cause: causeOf(error)}));
		}
	}

	#fileOf(id: string): string {
		return join(this.#folder, id + EXTENSION);
	}

	/**
	 * Lock files are only looked for in one folder, so a hard link from elsewhere is locked under its name in the
	 * archive.
	 */
	#nameToLock(file: string): string {
		const hasOtherNames = ifPossible(() => statSync(file).nlink > 1);
		return (hasOtherNames && ifPossible(() => this.#files().find(own => isSameFile(own.file, file))?.file)) || file;
	}

	#locate(reference: string): string {
		const candidates = basename(reference) === reference ? [this.#fileOf(reference), reference] : [reference];
		const file = candidates.find(isPresent);
		if (file) return resolve(file);
		throw new SaveError(msg('archive.notFound', {text: excerpt(reference)}));
	}
}

/** It also describes a folder, a pipe or a broken link, so that one is listed as damaged and not silently skipped. */
function savedAt(file: string): Omit<SavedFile, 'id'> | undefined {
	const status = ifPossible(() => statSync(file)) ?? ifPossible(() => lstatSync(file));
	return status && {file, size: status.isFile() ? status.size : 0, played: clamp(status.mtimeMs, 0, MAX_TIME)};
}

/**
 * Reading a file runs no rules, so it accepts an unfinished game in which no move is legal. This refuses to resume one.
 */
function expectPlayable(log: Log, file: string): void {
	const {turn, outcome} = log.standing;
	if (outcome) return;
	const [move] = log.view(turn).moves;
	if (move !== undefined && !refusalOf(() => log.decide(turn, move))) return;
	throw new SaveError(msg('archive.noMove', {file}));
}

/** A game on a read-only disk can still be played. Its journal takes the lock once it can write. */
function lockIfWritable(file: string): (() => void) | undefined {
	try {
		return lock(file);
	} catch (error) {
		if (error instanceof LockedError) throw error;
		return undefined;
	}
}
