import type {GameDefinition} from '../core/game-definition.js';
import type {Clock} from '../utils/clock.js';
import type {Person} from './evening.js';
import type {GameStore} from './store.js';

/** What a party is given by the keyboard or the server that runs it. */
export interface PartyOptions {
	readonly games: readonly GameDefinition[];
	readonly gameStore: GameStore;
	readonly clock: Clock;
	/** The pause before a bot's move, in milliseconds. */
	readonly pace: number | (() => number);
	readonly isTurnByTurn?: boolean | undefined;
	/** Without one, each party gets a seed that nobody can guess. */
	readonly seed: string | undefined;
	/** For whoever runs the server. */
	readonly log: (line: string) => void;
	/** Something that belongs in the record or in a list of parties may have changed. */
	readonly onChange: () => void;
	readonly onMove: () => void;
	/** For somebody who is not at the party, and is to hear it as soon as they can. */
	readonly tellAbsent?: (person: Person, text: string) => void;
	/** A bot failed, and nobody was waiting for it who could be told. */
	readonly onError: (error: unknown) => void;
}
