import * as v from 'valibot';
import type {GameDefinition} from '../../core/game-definition.js';
import type {Message} from '../../messages/message.js';
import type {Evening} from '../../party/evening.js';
import {backUp} from '../backup.js';
import {replaceFile} from '../files.js';
import {VERSION} from '../games/format.js';
import {check, readOptionalJson} from '../json.js';
import {whileLocked} from '../lock.js';
import {writeEventually} from '../retries.js';
import {listOf, parseEvening, timeSchema} from '../schemas.js';
import {mergeEvenings} from './merge-evenings.js';

/** After a longer break it is another evening. */
const MAX_BREAK_MS = 12 * 3_600_000;
const MAX_EVENINGS = 30;

const storedSchema = v.object({played: timeSchema, evening: v.unknown(), underWay: v.optional(v.string())});
const fileSchema = v.object({
	version: v.picklist([2, VERSION]),
	...storedSchema.entries,
	others: v.optional(listOf(storedSchema), []),
});

interface EveningState {
	readonly evening: Evening;
	/** The id of the game in progress. The tally does not include it, even if its file has a result by now. */
	readonly underWay?: string | undefined;
}

interface StoredEvening extends EveningState {
	readonly played: number;
}

/** An evening that this process plays. */
interface OpenEvening {
	/** The state that this process last wrote or read. It is the base for merging with other processes. */
	saved: EveningState;
	current: EveningState;
	/** False while the evening is open only to finish one of its old games. */
	isTonight: boolean;
}

/**
 * Stores the latest evenings at this keyboard, tonight's first, so that a tally outlives the process. A failure to read
 * or write is not fatal, since each game's file also has a copy of its evening.
 */
export class EveningStore {
	readonly #file: string;
	readonly #games: readonly GameDefinition[];
	readonly #isSaving: boolean;
	/** By id, in the order in which they were last opened. */
	readonly #open = new Map<string, OpenEvening>();
	readonly #unsaved = new Set<OpenEvening>();

	constructor(file: string, games: readonly GameDefinition[], isSaving: boolean) {
		this.#file = file;
		this.#games = games;
		this.#isSaving = isSaving;
	}

	/** Why the file is passed over, if it is. */
	get problem(): Message | undefined {
		return this.#read().problem;
	}

	/** The evening that a new game belongs to, if there is one. */
	tonight(): Evening | undefined {
		const open = [...this.#open.values()];
		const [first] = this.#read().value ?? [];
		const state =
			open.findLast(({isTonight}) => isTonight)?.current ?? (isRecent(first) ? first : open.at(-1)?.current);
		return state && this.withId(state.evening.id)?.evening;
	}

	/** The evening with that id, with this process's changes merged into the file's. */
	withId(id: string): EveningState | undefined {
		const stored = this.#stored(id);
		const open = this.#open.get(id);
		return open ? mergeWithStored(open, stored) : stored;
	}

	/** Call before an evening is played or changed. */
	open(evening: Evening): void {
		const {id} = evening;
		const stored = this.#stored(id);
		const open = this.#open.get(id) ?? {isTonight: false};
		this.#open.delete(id);
		// The existing object is reused, since `#unsaved` may still refer to it.
		this.#open.set(
			id,
			Object.assign(open, {saved: stored ?? {evening}, current: {evening, underWay: stored?.underWay}}),
		);
	}

	/**
	 * Records a change. `isTonight` is true once people have chosen to go on with this evening, and not just to finish
	 * one of its games.
	 */
	update(evening: Evening, underWay: string | undefined, isTonight: boolean): void {
		const open = this.#open.get(evening.id);
		if (!open) return;
		const {current} = open;
		const hasChanged = (isTonight && !open.isTonight) || underWay !== current.underWay || evening !== current.evening;
		// A game's header lists only the people who were there at its start, so later changes must be saved here.
		const havePeopleChanged =
			underWay !== undefined && underWay === current.underWay && evening.people !== current.evening.people;
		open.current = {evening, underWay};
		open.isTonight ||= isTonight;
		if (!this.#isSaving || !hasChanged || !(evening.games > 0 || havePeopleChanged || this.#stored(evening.id))) return;
		this.#unsaved.add(open);
		writeEventually(this.#file, () => {
			for (const each of this.#unsaved) this.#write(each);
		});
	}

	#stored(id: string): StoredEvening | undefined {
		return this.#read().value?.find(({evening}) => evening.id === id);
	}

	#write(open: OpenEvening): void {
		whileLocked(this.#file, () => {
			const {value: all = [], problem} = this.#read();
			const old = all.find(({evening}) => evening.id === open.current.evening.id);
			const state = {played: Date.now(), ...mergeWithStored(open, old)};
			const rest = all.filter(each => each !== old);
			const goesFirst = old === all[0] || !isRecent(all[0]) || (open.isTonight && state.evening.games > 0);
			const [first, ...others] = rest.toSpliced(goesFirst ? 0 : 1, 0, state).slice(0, MAX_EVENINGS);
			if (problem) backUp(this.#file);
			replaceFile(this.#file, `${JSON.stringify({version: VERSION, ...first, others})}\n`);
			open.saved = open.current;
			this.#unsaved.delete(open);
		});
	}

	#read(): {readonly value?: StoredEvening[]; readonly problem?: Message} {
		return readOptionalJson(this.#file, value => {
			const {others, ...first} = check(fileSchema, value, 'evening');
			return [first, ...others].map(({played, evening, underWay}) => ({
				played,
				evening: parseEvening(evening, this.#games),
				underWay,
			}));
		});
	}
}

function isRecent(stored: StoredEvening | undefined): boolean {
	return stored !== undefined && Date.now() - stored.played < MAX_BREAK_MS;
}

function mergeWithStored({saved, current}: OpenEvening, stored: EveningState | undefined): EveningState {
	if (!stored) return current;
	const theirGame = stored.underWay === saved.underWay ? undefined : stored.underWay;
	return {
		evening: mergeEvenings(saved.evening, current.evening, stored.evening),
		underWay: current.underWay ?? theirGame,
	};
}
