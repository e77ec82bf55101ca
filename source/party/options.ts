import type {GameDefinition} from '../core/game-definition.js';
import type {Language} from '../messages/languages.js';
import type {Clock} from '../utils/clock.js';
import type {AvatarBook} from './avatars.js';
import type {GameStore} from './store.js';

/** What a party is given by the keyboard or the server that runs it. */
export interface PartyOptions {
	readonly games: readonly GameDefinition[];
	readonly gameStore: GameStore;
	readonly clock: Clock;
	/** At one keyboard. On a server each member brings their own. */
	readonly avatarBook?: AvatarBook | undefined;
	readonly languageBook?: LanguageBook | undefined;
	/** The pause before a bot's move, in milliseconds. */
	readonly pace: number | (() => number);
	readonly isTurnByTurn?: boolean | undefined;
	/** Without one, each party gets a seed that nobody can guess. */
	readonly seed: string | undefined;
	/** On a server that has been restarted: until when, by `clock.now()`, nobody loses anything by being away. */
	readonly graceUntil?: number | undefined;
	/** A bot failed, and nobody was waiting for it who could be told. */
	readonly onError: (error: unknown) => void;
}

/** Where one keyboard keeps the languages that its people have chosen for their own turns, by name. */
export interface LanguageBook {
	recallLanguage(name: string): Language | undefined;
	rememberLanguage(name: string, language: Language | undefined): void;
}
