import {readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import * as v from 'valibot';
import {ExplainedError} from '../../core/errors.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {type Message, msg} from '../../messages/message.js';
import {type PartyRecord, type PartyStore, RETENTION_MS} from '../../party/store.js';
import {causeOf, ifPossible} from '../errors.js';
import {removeFile, replaceFile} from '../files.js';
import {EXTENSION, expectKnown, gameIdOf, VERSION} from '../games/format.js';
import {upgradeTable} from '../games/format-1.js';
import {check, readJson} from '../json.js';
import {retryLater} from '../retries.js';
import {idSchema, parseEvening, setupFrom, setupSchema, storedSetup, timeSchema, wholeNumber} from '../schemas.js';

const recordSchema = v.object({
	code: v.pipe(v.string(), v.regex(/^[A-Z]{1,16}$/)),
	evening: v.unknown(),
	host: v.optional(idSchema),
	barred: v.optional(v.array(idSchema)),
	silenced: v.optional(v.array(idSchema)),
	game: v.optional(v.object({id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)), setup: setupSchema})),
	turn: v.optional(v.object({id: v.optional(idSchema), moves: wholeNumber, since: timeSchema})),
});

function parseRecord(value: unknown, games: readonly GameDefinition[]): PartyRecord & {readonly code: string} {
	const {version} = check(v.object({version: v.pipe(wholeNumber, v.minValue(1))}), value, 'table');
	expectKnown(version);
	const {evening, game, ...record} = check(recordSchema, version === 1 ? upgradeTable(value, games) : value, 'table');
	return {
		...record,
		game: game && {id: game.id, setup: setupFrom(game.setup, games)},
		evening: parseEvening(evening, games),
	};
}

interface PartyFilesOptions {
	readonly games: readonly GameDefinition[];
	/** When false, the folder is neither read nor written. */
	readonly isSaving: boolean;
	/** Tells the host of a file that cannot be read or written. */
	readonly notice: (message: Message) => void;
}

/** A small file for each of a server's parties, beside their games. */
export class PartyFiles implements PartyStore {
	readonly #folder: string;
	readonly #options: PartyFilesOptions;
	/** By code, what the file holds; `undefined` if the last write failed. */
	readonly #written = new Map<string, string | undefined>();

	constructor(folder: string, options: PartyFilesOptions) {
		this.#folder = folder;
		this.#options = options;
	}

	/** A file that cannot be used is reported, and left as it is. */
	readAll(): PartyRecord[] {
		const records: PartyRecord[] = [];
		/** Each game's table code. Two parties that wrote to one game's file would corrupt it. */
		const codes = new Map<string, string>();
		for (const name of this.#names().filter(each => each.endsWith('.json'))) {
			const file = join(this.#folder, name);
			try {
				const record = parseRecord(readJson(file), this.#options.games);
				const {code, game} = record;
				if (file !== this.#fileOf(code)) throw new ExplainedError(msg('cause.misnamedTable', {code}));
				const owner = game && codes.get(game.id);
				if (owner) throw new ExplainedError(msg('cause.sharedGame', {code: owner}));
				if (game) codes.set(game.id, code);
				records.push(record);
			} catch (error) {
				this.#options.notice(msg('tableFile.ignored', {file, cause: causeOf(error)}));
			}
		}
		return records;
	}

	write({game, ...record}: PartyRecord): void {
		const code = `${record.code}`;
		const text = `${JSON.stringify({version: VERSION, ...record, game: game && {id: game.id, setup: storedSetup(game.setup)}})}\n`;
		if (!this.#options.isSaving || this.#written.get(code) === text) return;
		try {
			replaceFile(this.#fileOf(code), text);
			this.#written.set(code, text);
		} catch (error) {
			if (!this.isBehind(code)) this.#options.notice(msg('tableFile.notSaved', {code, cause: causeOf(error)}));
			this.#written.set(code, undefined);
			retryLater(this.#fileOf(code), {attempt: () => this.#catchUp({...record, game})});
		}
	}

	isBehind(code: string): boolean {
		return this.#written.has(code) && this.#written.get(code) === undefined;
	}

	remove(code: string): void {
		this.#written.delete(code);
		if (this.#options.isSaving) ifPossible(() => removeFile(this.#fileOf(code)));
	}

	isAbandoned(code: string): boolean {
		return this.#options.isSaving && this.#isOld(this.#fileOf(code));
	}

	prune(kept: readonly (string | undefined)[]): void {
		for (const name of this.#names()) {
			const file = join(this.#folder, name);
			if (name.endsWith(EXTENSION) && !kept.includes(gameIdOf(name)) && this.#isOld(file))
				ifPossible(() => removeFile(file));
		}
	}

	#catchUp(record: PartyRecord): boolean {
		const code = `${record.code}`;
		if (this.isBehind(code)) this.write(record);
		return !this.isBehind(code);
	}

	#isOld(file: string): boolean {
		return (ifPossible(() => statSync(file).mtimeMs) ?? Date.now()) < Date.now() - RETENTION_MS;
	}

	#names(): string[] {
		return (this.#options.isSaving && ifPossible(() => readdirSync(this.#folder))) || [];
	}

	#fileOf(code: string): string {
		return join(this.#folder, `${code}.json`);
	}
}
