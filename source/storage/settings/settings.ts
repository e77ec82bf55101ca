import type {GameDefinition} from '../../core/game-definition.js';
import type {Message} from '../../messages/message.js';
import type {PreferenceValues} from '../../settings/preferences.js';
import type {Choices} from '../../table/setup.js';
import {backUp} from '../backup.js';
import {replaceFile} from '../files.js';
import {writeEventually} from '../retries.js';
import type {StoredSettings} from './settings-file.js';
import {readSettings} from './settings-file.js';

/** The last set-up of each game, and the choices made in Settings. A file that cannot be read or written stops nothing. */
export class Settings {
	readonly #file: string;
	readonly #games: readonly GameDefinition[];
	readonly #isSaving: boolean;
	/** The changes that the file does not have yet. */
	#unsaved: StoredSettings = {setups: {}, preferences: {}};

	constructor(file: string, games: readonly GameDefinition[], isSaving: boolean) {
		this.#file = file;
		this.#games = games;
		this.#isSaving = isSaving;
	}

	/** What could not be read in the file, if anything. */
	get problem(): Message | undefined {
		return readSettings(this.#file, this.#games).problem;
	}

	recall(game: GameDefinition): Choices | undefined {
		return this.#unsaved.setups[game.id] ?? readSettings(this.#file, this.#games).setups[game.id];
	}

	remember(game: GameDefinition, {players: seats, rules}: Choices): void {
		const players = seats.map(({name, bot}) => (bot ? {name, bot} : {name}));
		this.#save({setups: {[game.id]: {players, rules}}, preferences: {}});
	}

	readPreferences(): PreferenceValues {
		return readSettings(this.#file, this.#games).preferences;
	}

	savePreferences(preferences: PreferenceValues): void {
		this.#save({setups: {}, preferences});
	}

	#save(changes: StoredSettings): void {
		this.#unsaved = merged(this.#unsaved, changes);
		if (!this.#isSaving) return;
		writeEventually(this.#file, () => {
			// Another Parlor may have changed the file since it was last read.
			const stored = readSettings(this.#file, this.#games);
			if (stored.needsCopy) backUp(this.#file);
			replaceFile(this.#file, `${JSON.stringify(merged(stored, this.#unsaved), undefined, '\t')}\n`);
			this.#unsaved = {setups: {}, preferences: {}};
		});
	}
}

function merged(old: StoredSettings, changes: StoredSettings): StoredSettings {
	return {setups: {...old.setups, ...changes.setups}, preferences: {...old.preferences, ...changes.preferences}};
}
