import * as v from 'valibot';
import type {GameDefinition} from '../core/game-definition.js';
import type {Evening} from '../party/evening.js';
import {ifPossible} from './errors.js';
import {replaceFile} from './files.js';
import {VERSION} from './format.js';
import {check, readIfSound} from './json.js';
import {parseEvening, timeSchema} from './schemas.js';

/** After a longer break it is another evening. */
const LONGEST_BREAK_MS = 12 * 3_600_000;

const fileSchema = v.object({
	version: v.literal(VERSION),
	played: timeSchema,
	evening: v.unknown(),
	underWay: v.optional(v.string()),
});

interface Kept {
	readonly evening: Evening;
	/** The id of the game that was on, and so is not in the tally even if its file has a result. */
	readonly underWay?: string;
}

/**
 * The latest evening at this keyboard, so that its tally outlives the process. Each game's file has a copy as it
 * stood then, so a file that cannot be read or written is passed over.
 */
export class LastEvening {
	readonly #file: string;
	readonly #games: readonly GameDefinition[];
	readonly #isSaving: boolean;
	#thisRun: Kept | undefined;
	#written: string | undefined;

	constructor(file: string, games: readonly GameDefinition[], isSaving: boolean) {
		this.#file = file;
		this.#games = games;
		this.#isSaving = isSaving;
	}

	recent(): Evening | undefined {
		if (this.#thisRun) return this.#thisRun.evening;
		const stored = this.#read().value;
		return stored && Date.now() - stored.played < LONGEST_BREAK_MS ? stored.evening : undefined;
	}

	withId(id: string): Kept | undefined {
		return [this.#thisRun, this.#read().value].find(kept => kept?.evening.id === id);
	}

	keep(evening: Evening, underWay: string | undefined): void {
		const last = this.#thisRun;
		if (evening === last?.evening && underWay === last.underWay) return;
		const hadTally = last?.evening.id === evening.id && last.evening.games > 0;
		this.#thisRun = {evening, underWay};
		const text = JSON.stringify(this.#thisRun);
		if (!this.#isSaving || (evening.games === 0 && !hadTally) || text === this.#written) return;
		this.#written = text;
		ifPossible(() =>
			replaceFile(this.#file, `${JSON.stringify({version: VERSION, played: Date.now(), evening, underWay})}\n`),
		);
	}

	/** Why the file is passed over, if it is. */
	get problem(): string | undefined {
		return this.#read().problem;
	}

	#read(): {readonly value?: Kept & {readonly played: number}; readonly problem?: string} {
		return readIfSound(this.#file, value => {
			const {evening, ...rest} = check(fileSchema, value, 'an evening');
			return {...rest, evening: parseEvening(evening, this.#games)};
		});
	}
}
