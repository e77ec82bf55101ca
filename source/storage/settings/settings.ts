import type {Avatar} from '../../core/avatar.js';
import type {GameDefinition} from '../../core/game-definition.js';
import {nameKey} from '../../core/names.js';
import type {Message} from '../../messages/message.js';
import type {PreferenceValues} from '../../settings/preferences.js';
import {backUp} from '../backup.js';
import {replaceFile} from '../files.js';
import {writeEventually} from '../retries.js';
import type {StoredSettings} from './settings-file.js';
import {type LastSetup, noSettings, readSettings} from './settings-file.js';

/** With the longest names, this many still make a file that is small enough to be read back. */
const MAX_AVATARS = 200;

/**
 * The last set-up of each game, the choices made in Settings, and people's avatars. A file that cannot be read or
 * written stops nothing.
 */
export class Settings {
	readonly #file: string;
	readonly #games: readonly GameDefinition[];
	readonly #isSaving: boolean;
	/** The changes that the file does not have yet. */
	#unsaved = noSettings;
	/** Read once, since every snapshot asks. */
	#avatars: Map<string, Avatar> | undefined;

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
		return this.#knownAvatars.get(nameKey(name));
	}

	rememberAvatar(name: string, avatar: Avatar): void {
		this.#knownAvatars.set(nameKey(name), avatar);
		this.#save({avatars: {[nameKey(name)]: avatar}});
	}

	readPreferences(): PreferenceValues {
		return readSettings(this.#file, this.#games).preferences;
	}

	savePreferences(preferences: PreferenceValues): void {
		this.#save({preferences});
	}

	get #knownAvatars(): Map<string, Avatar> {
		this.#avatars ??= new Map(Object.entries(readSettings(this.#file, this.#games).avatars));
		return this.#avatars;
	}

	#save(changes: Partial<StoredSettings>): void {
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
	const avatars = Object.entries({...old.avatars, ...changes.avatars}).slice(-MAX_AVATARS);
	return {
		setups: {...old.setups, ...changes.setups},
		preferences: {...old.preferences, ...changes.preferences},
		avatars: Object.fromEntries(avatars),
	};
}
