import * as v from 'valibot';
import type {Message} from '../../messages/message.js';
import {parseDay, spellDay} from '../../puzzles/days.js';
import {MAX_LESSONS, MAX_RUNS, noProgress, type Progress, type ProgressStore} from '../../puzzles/progress.js';
import {backUp} from '../backup.js';
import {replaceFile} from '../files.js';
import {check, readOptionalJson} from '../json.js';
import {whileLocked} from '../lock.js';
import {writeEventually} from '../retries.js';
import {wholeNumber} from '../schemas.js';

const VERSION = 1;
const MINUTES_A_DAY = 24 * 60;

const day = v.pipe(v.string(), v.transform(parseDay));
const fileSchema = v.object({
	version: v.literal(VERSION),
	runs: v.pipe(
		v.array(
			v.pipe(
				v.object({first: day, last: day}),
				v.check(({first, last}) => first <= last),
			),
		),
		v.maxLength(MAX_RUNS),
	),
	zone: v.optional(v.pipe(v.number(), v.minValue(-MINUTES_A_DAY), v.maxValue(MINUTES_A_DAY))),
	lessons: v.pipe(
		v.array(v.object({game: v.string(), move: wholeNumber, due: day, found: wholeNumber})),
		v.maxLength(MAX_LESSONS),
	),
});

/** One person's progress at puzzles. It is read afresh each time, since another Parlor may have added to it. */
export class ProgressFile implements ProgressStore {
	readonly #file: string;
	readonly #isSaving: boolean;
	/** The changes that the file does not have yet. */
	#unsaved: ((progress: Progress) => Progress)[] = [];

	constructor(file: string, isSaving: boolean) {
		this.#file = file;
		this.#isSaving = isSaving;
	}

	/** Why the file is passed over, if it is. */
	get problem(): Message | undefined {
		return this.#stored().problem;
	}

	read(): Progress {
		return this.#unsaved.reduce((progress, change) => change(progress), this.#stored().value ?? noProgress);
	}

	update(change: (progress: Progress) => Progress): void {
		this.#unsaved.push(change);
		if (this.#isSaving) writeEventually(this.#file, () => this.#write());
	}

	#stored(): {readonly value?: Progress; readonly problem?: Message} {
		return readOptionalJson(this.#file, value => check(fileSchema, value, 'progress'));
	}

	#write(): void {
		whileLocked(this.#file, () => {
			const {runs, zone, lessons} = this.read();
			const stored = {
				version: VERSION,
				runs: runs.map(({first, last}) => ({first: spellDay(first), last: spellDay(last)})),
				zone,
				lessons: lessons.map(lesson => ({...lesson, due: spellDay(lesson.due)})),
			};
			if (this.problem) backUp(this.#file);
			replaceFile(this.#file, `${JSON.stringify(stored)}\n`);
			this.#unsaved = [];
		});
	}
}
