import type {Avatar} from '../../core/avatar.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {nameKey} from '../../core/names.js';
import type {Language} from '../../messages/languages.js';
import type {Message} from '../../messages/message.js';
import type {PreferenceValues} from '../../settings/preferences.js';
import {backUp} from '../backup.js';
import {replaceFile} from '../files.js';
import {writeEventually} from '../retries.js';
import {type LastSetup, noSettings, readSettings, type StoredSettings} from './settings-file.js';

/** With the longest names, this many still make a file that is small enough to be read back. */
const MAX_PEOPLE = 200;

/**
 * The last set-up of each game, the choices made in Settings, and people's avatars and languages. A file that
 * cannot be read or written stops nothing.
 */
export class Settings {
	readonly #file: string;
	readonly #games: readonly GameDefinition[];
	readonly #isSaving: boolean;
	/** The changes that the file does not have yet. */
	#unsaved = noSettings;
	/** Read once, since every snapshot asks. */
	#people: StoredSettings | undefined;

	constructor(file: string, games: readonly GameDefinition[], isSaving: boolean) {
		this.#file = file;
		this.#games = games;
		this.#isSaving = isSaving;
	}

	/** What could not be read in the file, if anything. */
	get problem(): Message | undefined {
		return readSettings(this.#file, this.#games).problem;
	}

	recall(game: GameDefinition): LastSetup | undefined {
		return this.#unsaved.setups[game.id] ?? readSettings(this.#file, this.#games).setups[game.id];
	}

	remember(game: GameDefinition, {players: seats, rules, hasCurtain = true, hasOpenHands}: LastSetup): void {
		const players = seats.map(({name, bot, aids}) => ({name, ...(bot && {bot}), ...(aids && {aids})}));
		const setup = {players, rules, ...(!hasCurtain && {hasCurtain}), ...(hasOpenHands && {hasOpenHands})};
		this.#save({setups: {[game.id]: setup}});
	}

	recallAvatar(name: string): Avatar | undefined {
		return ownValue(this.#knownPeople.avatars, nameKey(name));
	}

	rememberAvatar(name: string, avatar: Avatar): void {
		this.#save({avatars: {[nameKey(name)]: avatar}});
	}

	recallLanguage(name: string): Language | undefined {
		return ownValue(this.#knownPeople.languages, nameKey(name));
	}

	rememberLanguage(name: string, language: Language | undefined): void {
		this.#save({languages: {[nameKey(name)]: language}});
	}

	readPreferences(): PreferenceValues {
		return readSettings(this.#file, this.#games).preferences;
	}

	savePreferences(preferences: PreferenceValues): void {
		this.#save({preferences});
	}

	get #knownPeople(): StoredSettings {
		this.#people ??= readSettings(this.#file, this.#games);
		return this.#people;
	}

	#save(changes: Partial<StoredSettings>): void {
		this.#people = merged(this.#knownPeople, changes);
		this.#unsaved = merged(this.#unsaved, changes);
		if (!this.#isSaving) return;
		writeEventually(this.#file, () => {
			// Another Parlor may have changed the file since it was last read.
			const stored = readSettings(this.#file, this.#games);
			if (stored.needsCopy) backUp(this.#file);
			replaceFile(this.#file, `${JSON.stringify(merged(stored, this.#unsaved), undefined, '\t')}\n`);
			this.#unsaved = noSettings;
		});
	}
}

function merged(old: StoredSettings, changes: Partial<StoredSettings>): StoredSettings {
	return {
		setups: {...old.setups, ...changes.setups},
		preferences: {...old.preferences, ...changes.preferences},
		avatars: latest(old.avatars, changes.avatars),
		languages: latest(old.languages, changes.languages),
	};
}

/** Somebody can be called "constructor". */
function ownValue<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
	return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Whoever has changed nothing for longest is forgotten first. */
function latest<Value>(old: Record<string, Value>, changes: Record<string, Value> = {}): Record<string, Value> {
	const unchanged = Object.entries(old).filter(([name]) => !Object.hasOwn(changes, name));
	return Object.fromEntries([...unchanged, ...Object.entries(changes)].slice(-MAX_PEOPLE));
}
