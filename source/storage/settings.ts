import {readFileSync} from 'node:fs';
import * as v from 'valibot';
import type {GameDefinition} from '../core/game-definition.js';
import {checkName} from '../core/names.js';
import {type Choices, namesOf, newSetup} from '../table/setup.js';
import {ifPossible} from './errors.js';
import {replaceFile} from './files.js';
import {playerSchema, rulesSchema} from './format.js';

const settingsSchema = v.object({setups: v.record(v.string(), v.unknown())});
const choicesSchema = v.object({players: v.array(playerSchema), rules: rulesSchema});

/** The last set-up of each game. It is a convenience, so a file that cannot be read or written is passed over. */
export class Settings {
	readonly #file: string;
	readonly #isSaving: boolean;
	readonly #thisRun = new Map<string, Choices>();

	constructor(file: string, isSaving: boolean) {
		this.#file = file;
		this.#isSaving = isSaving;
	}

	recall(game: GameDefinition): Choices | undefined {
		return (
			this.#thisRun.get(game.id) ??
			ifPossible(() => {
				const {players, rules} = newSetup(game, v.parse(choicesSchema, this.#setups()[game.id]));
				for (const [seat, {name}] of players.entries()) checkName(name, namesOf(players.slice(0, seat)));
				return {players, rules};
			})
		);
	}

	remember(game: GameDefinition, {players, rules}: Choices): void {
		this.#thisRun.set(game.id, {players, rules});
		if (!this.#isSaving) return;
		const setups = {...this.#setups(), [game.id]: {players, rules}};
		ifPossible(() => replaceFile(this.#file, `${JSON.stringify({setups}, undefined, '\t')}\n`));
	}

	#setups(): Record<string, unknown> {
		return ifPossible(() => v.parse(settingsSchema, JSON.parse(readFileSync(this.#file, 'utf8').trim())).setups) ?? {};
	}
}
