import {join} from 'node:path';
import type {GameDefinition} from '../core/game-definition.js';
import {type Choices, newSetup, rematchOf} from '../table/setup.js';
import type {Table} from '../table/table.js';
import {Archive, type ArchiveOptions, type Resumed} from './archive.js';
import {Settings} from './settings.js';

interface ParlorOptions extends ArchiveOptions {
	readonly home: string;
	readonly seed: string | undefined;
}

/** Local play: the saved games, the settings, and the one table that is in use. */
export class Parlor {
	readonly archive: Archive;
	readonly settings: Settings;
	readonly #seed: string | undefined;
	#table: Table | undefined;

	constructor(options: ParlorOptions) {
		this.archive = new Archive(join(options.home, 'games'), options);
		this.settings = new Settings(join(options.home, 'settings.json'), options.isSaving);
		this.#seed = options.seed;
	}

	start(game: GameDefinition, choices: Choices): Table {
		return this.#use(this.archive.open(newSetup(game, choices, this.#seed)));
	}

	rematch({log}: Table): Table {
		return this.#use(this.archive.open(rematchOf(log.setup, log.standing)));
	}

	/** Throws `SaveError`. */
	resume(reference: string): Resumed {
		const resumed = this.archive.resume(reference);
		this.#use(resumed.table);
		return resumed;
	}

	/** Closes the table that is in use, and returns it. One that could not be saved is returned until another is used. */
	leave(): Table | undefined {
		const table = this.#table;
		table?.close();
		if (!table?.journal?.problem) this.#table = undefined;
		return table;
	}

	#use(table: Table): Table {
		this.leave();
		this.#table = table;
		return table;
	}
}

/** For a table that has been left: how to come back to it, or that it was not saved. */
export function partingWords({log, journal}: Table): string | undefined {
	if (journal?.problem) return `The game is not saved${journal.reference ? ' in full' : ''}: ${journal.problem}.`;
	if (log.standing.turn === undefined || !journal?.reference) return undefined;
	const {reference} = journal;
	const argument = /^[\w./-]+$/.test(reference) ? reference : `'${reference.replaceAll("'", "'\\''")}'`;
	return `The game is saved. To go on: parlor resume ${argument}`;
}
