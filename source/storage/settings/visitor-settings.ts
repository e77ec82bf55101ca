import * as v from 'valibot';
import type {Avatar, AvatarMemory} from '../../core/avatar.js';
import {isSameName} from '../../core/names.js';
import type {Message} from '../../messages/message.js';
import type {PreferenceValues} from '../../settings/preferences.js';
import {backUp} from '../backup.js';
import {replaceFile} from '../files.js';
import {check, readOptionalJson} from '../json.js';
import {writeEventually} from '../retries.js';
import {avatarSchema} from '../schemas.js';
import {readPreferences} from './read-preferences.js';

/** With the longest names, this many still make a file that is small enough to be read back. */
export const MAX_VISITORS = 500;

/** Writes are delayed, because a held key changes a setting thirty times a second. */
const WRITE_AFTER_MS = 1000;

const fileSchema = v.object({
	visitors: v.array(
		v.object({
			id: v.string(),
			key: v.optional(v.string()),
			preferences: v.record(v.string(), v.unknown()),
			avatar: v.optional(avatarSchema),
		}),
	),
});

interface Visitor {
	/** A digest of their SSH key, for which their name is kept. */
	readonly key?: string | undefined;
	readonly preferences: PreferenceValues;
	readonly avatar?: Avatar | undefined;
}

/** The settings of a server's visitors, by identity. Those changed longest ago make room for others. */
export class VisitorSettings {
	/** Why the file is passed over, if it is. */
	readonly problem: Message | undefined;
	readonly #file: string;
	readonly #known: Map<string, Visitor>;
	#writing: NodeJS.Timeout | undefined;
	#needsCopy: boolean;

	constructor(file: string) {
		const {value, problem} = readOptionalJson(file, read => check(fileSchema, read, 'visitors'));
		this.#file = file;
		const visitors = value?.visitors.slice(-MAX_VISITORS) ?? [];
		this.#known = new Map(
			visitors.map(({id, key, preferences, avatar}) => [
				id,
				{key, preferences: readPreferences(preferences).values, avatar},
			]),
		);
		this.problem = problem;
		this.#needsCopy = problem !== undefined;
	}

	recall(id: string): PreferenceValues {
		return this.#known.get(id)?.preferences ?? {};
	}

	remember(id: string, changes: PreferenceValues, key?: string): void {
		this.#change(id, {key, preferences: {...this.recall(id), ...changes}});
	}

	/** The names that others have chosen. Where the file has one name for two visitors, it is kept from neither. */
	namesKeptFrom({id, key}: {readonly id: string; readonly key: string}): string[] {
		const own = this.recall(id).name;
		return [...this.#known].flatMap(([other, visitor]) => {
			const {name} = visitor.preferences;
			const isOwn = other === id || visitor.key === key || (own !== undefined && isSameName(own, name ?? ''));
			return name === undefined || isOwn ? [] : name;
		});
	}

	avatarMemoryOf(id: string): AvatarMemory {
		return {recall: () => this.#known.get(id)?.avatar, remember: avatar => this.#change(id, {avatar})};
	}

	#change(id: string, changes: Partial<Visitor>): void {
		const values = {preferences: {}, ...this.#known.get(id), ...changes};
		this.#known.delete(id);
		this.#known.set(id, values);
		const [oldest = ''] = this.#known.keys();
		if (this.#known.size > MAX_VISITORS) this.#known.delete(oldest);
		this.#writing ??= setTimeout(() => this.flush(), WRITE_AFTER_MS);
	}

	/** Writes what is waiting to be written. */
	flush(): void {
		if (!this.#writing) return;
		clearTimeout(this.#writing);
		this.#writing = undefined;
		const visitors = [...this.#known].map(([id, visitor]) => ({id, ...visitor}));
		writeEventually(this.#file, () => {
			if (this.#needsCopy) backUp(this.#file);
			this.#needsCopy = false;
			replaceFile(this.#file, `${JSON.stringify({visitors})}\n`);
		});
	}
}
