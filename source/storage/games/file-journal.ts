import type {Hash} from 'node:crypto';
import {closeSync, fstatSync, fsyncSync, ftruncateSync, openSync, readFileSync, realpathSync, writeSync} from 'node:fs';
import {ExplainedError} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import type {Entry, Journal} from '../../table/journal.js';
import {retryWhileBusy} from '../busy-files.js';
import {causeOf, ifPossible} from '../errors.js';
import {makeFolderFor, OWNER_ONLY, removeFile, replaceFile} from '../files.js';
import {lock} from '../lock.js';
import {retryLater} from '../retries.js';
import {newHash, sealed} from '../seal.js';
import {entryLine, MAX_FILE_BYTES, MAX_MEGABYTES} from './format.js';
import type {Ending} from './read-game.js';

/** A new game has a header to write. A resumed one goes on from where its file ends, and may hold the lock already. */
type Start =
	| {readonly header: string}
	| {readonly ending: Ending; readonly unlock: (() => void) | undefined; readonly upgrade: Upgrade | undefined};

/** A file of an older format gets a new header before its first new line. Its other lines are still good. */
interface Upgrade {
	readonly header: string;
	/** Where the old header ends. */
	readonly from: number;
}

/** Appends a game's lines to its file. Lines that cannot be written wait, and go out as soon as they can. */
export class FileJournal implements Journal {
	readonly #file: string;
	readonly #reference: string;
	/** The size that the file must have when it is first opened; `undefined` if it is to be made. */
	#expectedSize: number | undefined;
	#upgrade: Upgrade | undefined;
	#unlock: (() => void) | undefined;
	#descriptor: number | undefined;
	/** How many bytes of the file are complete lines. Anything after them is a partly written line. */
	#size: number;
	#isTorn: boolean;
	/** The header, or a missing newline. It is written with the first entry, so a game without moves has no file. */
	#prefix: string;
	/** Each line is encoded once, so a move costs the same however many are waiting. */
	readonly #waiting: {readonly line: Buffer; readonly isFinal: boolean}[] = [];
	/** The hash of the complete lines written so far, for the seal. */
	readonly #hash: Hash = newHash();
	#problem: Message | undefined;
	/** A journal that is `closing` takes no more lines, and keeps its file and its lock until the last is written. */
	#state: 'open' | 'closing' | 'closed' = 'open';
	#onRecovery: (() => void) | undefined;

	constructor(file: string, reference: string, start: Start) {
		const ending = 'ending' in start ? start.ending : undefined;
		this.#file = file;
		this.#reference = reference;
		this.#unlock = 'unlock' in start ? start.unlock : undefined;
		this.#expectedSize = ending?.fileSize;
		this.#upgrade = 'upgrade' in start ? start.upgrade : undefined;
		this.#size = ending?.wholeSize ?? 0;
		this.#isTorn = ending !== undefined && ending.wholeSize < ending.fileSize;
		this.#prefix = 'header' in start ? start.header : start.ending.hasNewline ? '' : '\n';
	}

	get reference(): string | undefined {
		return this.#size > 0 ? this.#reference : undefined;
	}

	get problem(): Message | undefined {
		return this.#problem;
	}

	write(entry: Entry): void {
		if (this.#state !== 'open') return;
		const isFinal = entry.winner !== undefined;
		const line = Buffer.from(this.#prefix + entryLine(isFinal ? {...entry, ended: new Date().toISOString()} : entry));
		this.#waiting.push({line, isFinal});
		this.#prefix = '';
		this.#flush(isFinal);
	}

	onRecovery(listener: () => void): void {
		this.#onRecovery = listener;
	}

	close(): void {
		if (this.#state === 'closed') return;
		this.#state = 'closing';
		this.#flush(true);
		if (this.#waiting.length === 0) this.#release();
	}

	#release(): void {
		if (this.#state === 'closed') return;
		this.#state = 'closed';
		const descriptor = this.#descriptor;
		if (descriptor !== undefined) {
			ifPossible(() => closeSync(descriptor));
			if (this.#size === 0) ifPossible(() => removeFile(this.#file));
		}
		this.#unlock?.();
	}

	/** Writes what is waiting. With `sync`, it also waits for the disk. */
	#flush(sync: boolean): void {
		try {
			this.#writeWaiting();
			if (sync && this.#descriptor !== undefined) fsyncSync(this.#descriptor);
			this.#problem = undefined;
		} catch (error) {
			this.#problem = causeOf(error);
			retryLater(this.#file, {attempt: () => this.#retry(), abandon: () => this.#release()});
		}
	}

	#retry(): boolean {
		if (this.#state === 'closed' || this.#problem === undefined) return true;
		if (this.#state === 'closing') this.close();
		else this.#flush(true);
		if (this.#problem !== undefined) return false;
		this.#onRecovery?.();
		return true;
	}

	#writeWaiting(): void {
		let written = 0;
		try {
			for (const {line, isFinal} of this.#waiting) {
				this.#descriptor ??= this.#open();
				this.#append(this.#descriptor, isFinal ? sealed(line, this.#hash) : line);
				written++;
			}
		} finally {
			if (written > 0) this.#waiting.splice(0, written);
		}
	}

	#append(descriptor: number, bytes: Buffer): void {
		// A larger file could not be opened again, which would lose the whole game and not just its end.
		if (this.#size + bytes.length > MAX_FILE_BYTES)
			throw new ExplainedError(msg('cause.fileIsFull', {max: MAX_MEGABYTES}));
		if (this.#isTorn) ftruncateSync(descriptor, this.#size);
		this.#isTorn = true;
		for (let written = 0; written < bytes.length; ) {
			written += writeSync(descriptor, bytes, written, bytes.length - written, this.#size + written);
		}
		this.#isTorn = false;
		this.#size += bytes.length;
		this.#hash.update(bytes);
	}

	#open(): number {
		makeFolderFor(this.#file);
		this.#unlock ??= lock(this.#file);
		if (this.#expectedSize === undefined) return openSync(this.#file, 'wx', OWNER_ONLY);
		const descriptor = retryWhileBusy(() => openSync(this.#file, 'r+'));
		const isAsRead = fstatSync(descriptor).size === this.#expectedSize;
		if (isAsRead && !this.#upgrade) {
			// If this fails the seal will be wrong, which only means that the records read every move of this game.
			ifPossible(() => this.#hash.update(readFileSync(descriptor).subarray(0, this.#size)));
			return descriptor;
		}
		closeSync(descriptor);
		if (!isAsRead || !this.#upgrade) throw new ExplainedError(msg('cause.changedByOther'));
		this.#rewrite(this.#upgrade);
		return this.#open();
	}

	#rewrite({header, from}: Upgrade): void {
		const lines = readFileSync(this.#file).subarray(from, this.#size);
		const bytes = Buffer.concat([Buffer.from(header), lines]);
		replaceFile(realpathSync(this.#file), bytes, true);
		this.#upgrade = undefined;
		this.#size = bytes.length;
		this.#expectedSize = bytes.length;
		this.#isTorn = false;
	}
}
