import {readdirSync, readFileSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import * as v from 'valibot';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import {causeOf, ifPossible} from '../storage/errors.js';
import {replaceFile} from '../storage/files.js';
import {playerSchema, rulesSchema, tallySchema} from '../storage/format.js';
import type {Seat, Tally} from '../table/setup.js';

/** A seat and the visitor who holds it. A bot's has no owner, and nor has one that a person gave up. */
export interface Chair extends Seat {
	readonly owner?: string;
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
}

const recordSchema = v.object({
	version: v.literal(1),
	code: v.pipe(v.string(), v.regex(/^[A-Z]+$/)),
	game: v.string(),
	rules: rulesSchema,
	isListed: v.boolean(),
	clock: v.pipe(v.number(), v.minValue(0)),
	chairs: v.array(v.object({...playerSchema.entries, owner: v.optional(v.string()), visited: v.optional(v.number())})),
	match: v.optional(v.object({id: v.pipe(v.string(), v.regex(/^[\w-]+$/)), seed: v.string(), tally: tallySchema})),
});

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

	readAll(games: readonly GameDefinition[]): RoomRecord[] {
		return this.#names()
			.filter(name => name.endsWith('.json'))
			.flatMap(name => {
				const file = join(this.#folder, name);
				try {
					const {
						game: id,
						rules,
						match,
						...record
					} = v.parse(recordSchema, JSON.parse(readFileSync(file, 'utf8').trim()));
					const game = games.find(candidate => candidate.id === id);
					if (!game) throw new Error(`there is no game ${id}`);
					return {...record, game, match, rules: game.ruleBook.resolve(rules, game.seats.least)};
				} catch (error) {
					this.#warn(`passed over ${file}: ${causeOf(error)}`);
					return [];
				}
			});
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
