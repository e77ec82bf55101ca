import * as v from 'valibot';
import type {GameDefinition} from '../core/game-definition.js';
import {checkName} from '../core/names.js';
import type {Wishes} from '../core/preferences.js';
import {type Choices, namesOf} from '../table/setup.js';
import {ifPossible} from './errors.js';
import {replaceFile} from './files.js';
import {check, readIfSound} from './json.js';
import {entrantSchema, listOf, rulesSchema} from './schemas.js';
import {wishesSchema} from './wishes.js';

const choicesSchema = v.object({players: listOf(entrantSchema), rules: rulesSchema});
/** A damaged set-up is dropped by itself, so that the other games keep theirs. */
const settingsSchema = v.object({
	setups: v.record(v.string(), v.fallback(v.optional(choicesSchema), undefined)),
	preferences: v.optional(wishesSchema),
});

type Stored = v.InferOutput<typeof settingsSchema>;

/**
 * The last set-up of each game, and the choices made in Settings. It is a convenience, so a file that cannot be read
 * or written is passed over.
 */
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
				const choices = this.#setups()[game.id];
				if (!choices) return undefined;
				const {players} = choices;
				const rules = game.ruleBook.resolve(choices.rules, players.length);
				for (const [seat, {name}] of players.entries()) checkName(name, namesOf(players.slice(0, seat)));
				return {players, rules};
			})
		);
	}

	remember(game: GameDefinition, {players: seats, rules}: Choices): void {
		const players = seats.map(({name, bot}) => (bot ? {name, bot} : {name}));
		this.#thisRun.set(game.id, {players, rules});
		this.#rewrite(old => ({...old, setups: {...old.setups, [game.id]: {players, rules}}}));
	}

	recallWishes(): Wishes {
		return this.#read().value?.preferences ?? {};
	}

	rememberWishes(changes: Wishes): void {
		this.#rewrite(old => ({...old, preferences: {...old.preferences, ...changes}}));
	}

	/** Why the file is passed over, if it is. */
	get problem(): string | undefined {
		return this.#read().problem;
	}

	/** From the file as it is now, since another Parlor may have changed it. */
	#rewrite(change: (old: Stored) => Stored): void {
		if (!this.#isSaving) return;
		const stored = change(this.#read().value ?? {setups: {}});
		ifPossible(() => replaceFile(this.#file, `${JSON.stringify(stored, undefined, '\t')}\n`));
	}

	#setups(): Record<string, Choices | undefined> {
		return this.#read().value?.setups ?? {};
	}

	#read(): {readonly value?: Stored; readonly problem?: string} {
		return readIfSound(this.#file, value => check(settingsSchema, value, 'the settings'));
	}
}
