import {readdirSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import * as v from 'valibot';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import {causeOf, ifPossible} from '../storage/errors.js';
import {replaceFile} from '../storage/files.js';
import {bySeat, checkSetup, gameCalled, playerSchema, rulesSchema, tallySchema} from '../storage/format.js';
import {check, readJson} from '../storage/json.js';
import type {Seat, Tally} from '../table/setup.js';

/** A seat and the visitor who holds it. A bot's has no owner, and nor has one that a person gave up. */
export interface Chair extends Seat {
	readonly owner?: string;
	/** The owner under any user name, so that removing them holds even while they are away. */
	readonly person?: string;
	/** When the owner last came to the table, in milliseconds. */
	readonly visited?: number;
}

/** What a table's host chooses when making it. */
export interface RoomPlan {
	readonly game: GameDefinition;
	readonly rules: Rules;
	readonly isListed: boolean;
	/** Seconds for a move; 0 is no limit. */
	readonly clock: number;
}

/** The game at a table. Its file appears only with the first move, and until then the seed gives the same deal. */
export interface Match {
	readonly id: string;
	readonly seed: string;
	readonly tally: Tally;
}

export interface RoomRecord extends RoomPlan {
	readonly code: string;
	readonly chairs: readonly Chair[];
	readonly match: Match | undefined;
	/** The `owner` of the host's seat. */
	readonly host?: string;
	/** Each `owner` and `person` that the host has removed. */
	readonly barred?: readonly string[];
}

/** An hour, in seconds. The menu offers less, and a timer overflows at 25 days. */
const LONGEST_CLOCK = 3600;

const chairSchema = v.object({
	...playerSchema.entries,
	owner: v.optional(v.pipe(v.string(), v.nonEmpty())),
	person: v.optional(v.string()),
	visited: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))),
});

const recordSchema = v.object({
	version: v.literal(1),
	code: v.pipe(v.string(), v.regex(/^[A-Z]{1,16}$/)),
	game: v.string(),
	rules: rulesSchema,
	isListed: v.boolean(),
	clock: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_CLOCK)),
	chairs: bySeat(chairSchema),
	match: v.optional(v.object({id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)), seed: v.string(), tally: tallySchema})),
	host: v.optional(v.string()),
	barred: v.optional(v.array(v.string())),
});

function parseRecord(value: unknown, games: readonly GameDefinition[]): RoomRecord {
	const {match, ...stored} = check(recordSchema, value, 'a table');
	const {chairs} = stored;
	const game = gameCalled(stored.game, games);
	const rules = game.ruleBook.resolve(stored.rules, Math.max(game.seats.least, chairs.length));
	if (match) checkSetup({...match, game, rules, players: chairs});
	const owners = chairs.flatMap(({owner}) => owner ?? []);
	if (new Set(owners).size < owners.length) throw new Error('one player has two seats');
	if (chairs.some(({owner, bot}) => owner && bot)) throw new Error("a seat is both a player's and a bot's");
	return {...stored, game, rules, match};
}

const KEPT_MS = 30 * 24 * 3_600_000;

/** Who sits where, a small file for each table, beside the tables' games. */
export class RoomFiles {
	readonly #folder: string;
	readonly #isSaving: boolean;
	readonly #warn: (line: string) => void;
	/** The codes of the tables whose last write failed. */
	readonly #unsaved = new Set<string>();

	constructor(folder: string, isSaving: boolean, warn: (line: string) => void) {
		this.#folder = folder;
		this.#isSaving = isSaving;
		this.#warn = warn;
	}

	/** A file that cannot be used is named in a warning, and left as it is. */
	readAll(games: readonly GameDefinition[]): RoomRecord[] {
		const records: RoomRecord[] = [];
		/** By game, since two tables that played into one file would ruin it. */
		const codes = new Map<string, string>();
		for (const name of this.#names().filter(each => each.endsWith('.json'))) {
			const file = join(this.#folder, name);
			try {
				const record = parseRecord(readJson(file), games);
				const {code, match} = record;
				if (file !== this.#fileOf(code)) throw new Error(`it holds table ${code}, so its name must be ${code}.json`);
				if (match && codes.has(match.id)) throw new Error(`its game is also table ${codes.get(match.id)}'s`);
				if (match) codes.set(match.id, code);
				records.push(record);
			} catch (error) {
				this.#warn(`passed over ${file}: ${causeOf(error)}`);
			}
		}
		return records;
	}

	write(record: RoomRecord): void {
		try {
			if (this.#isSaving)
				replaceFile(this.#fileOf(record.code), `${JSON.stringify({version: 1, ...record, game: record.game.id})}\n`);
			this.#unsaved.delete(record.code);
		} catch (error) {
			if (!this.#unsaved.has(record.code)) this.#warn(`table ${record.code} is not saved: ${causeOf(error)}`);
			this.#unsaved.add(record.code);
		}
	}

	/** Tries again if the last write failed, since a game's moves are of no use without its seats. */
	catchUp(record: RoomRecord): void {
		if (this.#unsaved.has(record.code)) this.write(record);
	}

	remove(code: string): void {
		this.#unsaved.delete(code);
		if (this.#isSaving) ifPossible(() => rmSync(this.#fileOf(code)));
	}

	/** Whether nobody has come to a table or left it for a month. */
	isAbandoned(code: string): boolean {
		return this.#isOld(this.#fileOf(code));
	}

	/** Deletes the games that nobody has played for a month, but for those that a table still has. */
	prune(kept: readonly (string | undefined)[]): void {
		for (const name of this.#isSaving ? this.#names() : []) {
			const file = join(this.#folder, name);
			if (name.endsWith('.jsonl') && !kept.includes(name.slice(0, -6)) && this.#isOld(file))
				ifPossible(() => rmSync(file));
		}
	}

	#isOld(file: string): boolean {
		return (ifPossible(() => statSync(file).mtimeMs) ?? Date.now()) < Date.now() - KEPT_MS;
	}

	#names(): string[] {
		return ifPossible(() => readdirSync(this.#folder)) ?? [];
	}

	#fileOf(code: string): string {
		return join(this.#folder, `${code}.json`);
	}
}
