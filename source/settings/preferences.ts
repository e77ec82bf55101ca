import type {Language} from '../messages/languages.js';
import {type Message, msg, type Value} from '../messages/message.js';
import {Publisher} from '../utils/publisher.js';
import type {ChosenKeys} from './rebinding.js';

/** The pause before a bot's move, in milliseconds. */
export const paces = {slow: 1400, normal: 700, fast: 300, instant: 0} as const;

type Speed = keyof typeof paces;

export const speeds = Object.keys(paces) as Speed[];

/** What a person has chosen. Whatever is missing is left to the default, or to what the terminal says of itself. */
export interface PreferenceValues {
	readonly name?: string | undefined;
	readonly speed?: Speed | undefined;
	readonly motion?: boolean | undefined;
	readonly bell?: boolean | undefined;
	readonly colors?: 256 | 16 | 0 | undefined;
	readonly background?: 'dark' | 'light' | undefined;
	readonly ascii?: boolean | undefined;
	/** Whether letters are shortcuts among friends too, where they otherwise begin a message. */
	readonly shortcuts?: boolean | undefined;
	/** Whether bots say a few words now and then. They do unless this is false. */
	readonly remarks?: boolean | undefined;
	readonly language?: Language | undefined;
	readonly keys?: ChosenKeys | undefined;
}

/** What a flag or a variable has settled for this run. `by` names it. */
export type Overrides = {
	readonly [Key in keyof PreferenceValues]?: {readonly value: PreferenceValues[Key]; readonly by: Value} | false;
};

export interface PreferencesData {
	readonly chosen: PreferenceValues;
	readonly overrides: Overrides;
	readonly locale: Language;
}

/** One person's settings while Parlor runs. It publishes each change. */
export class Preferences extends Publisher {
	/** The language until one is chosen. */
	readonly locale: Language;
	readonly #overrides: Overrides;
	readonly #save: (changes: PreferenceValues) => void;
	#chosen: PreferenceValues;

	/** `save` is given only what has changed, so it never sees an override. */
	constructor(
		chosen: PreferenceValues = {},
		overrides: Overrides = {},
		save: (changes: PreferenceValues) => void = () => {},
		locale: Language = 'en',
	) {
		super();
		this.locale = locale;
		this.#chosen = chosen;
		this.#overrides = overrides;
		this.#save = save;
	}

	/** What makes a copy of it on another thread. */
	get data(): PreferencesData {
		return {chosen: this.#chosen, overrides: this.#overrides, locale: this.locale};
	}

	get language(): Language {
		return this.get('language') ?? this.locale;
	}

	get<Key extends keyof PreferenceValues>(key: Key): PreferenceValues[Key] {
		const override: {readonly value: PreferenceValues[Key]} | false | undefined = this.#overrides[key];
		return override ? override.value : this.#chosen[key];
	}

	/** Why it cannot be changed, if it cannot. */
	whyFixed(key: keyof PreferenceValues): Message | undefined {
		const override = this.#overrides[key];
		return override ? msg('settings.fixedBy', {cause: override.by}) : undefined;
	}

	change(changes: PreferenceValues): void {
		this.#chosen = {...this.#chosen, ...changes};
		this.#save(changes);
		this.publish();
	}
}
