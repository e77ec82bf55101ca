import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import type {ListenOptions} from '../ssh/hosting.js';
import type {Entrant} from '../table/setup.js';

export interface Flags {
	readonly seed: string | undefined;
	readonly plain: boolean;
	readonly ascii: boolean;
	readonly color: boolean;
	readonly motion: boolean;
	readonly pace: number | undefined;
	readonly save: boolean;
}

/** Without an address, `serve` keeps to this machine and `host` asks. */
export type ListenFlags = Omit<ListenOptions, 'host'> & {readonly host: string | undefined};

export const defaultListenFlags: ListenFlags = {
	host: undefined,
	port: 2222,
	authorizedKeys: undefined,
	open: false,
	maxConnections: 200,
	maxPerAddress: 32,
};

interface ServeRequest {
	readonly kind: 'serve';
	readonly listen: ListenFlags;
}

export interface SavedRequest {
	readonly kind: 'resume' | 'replay' | 'review';
	readonly reference: string | undefined;
	/** To resume: the moves after which a new game is to go on from this one. */
	readonly from?: number | undefined;
	/** To review: whose moves. */
	readonly player?: string | undefined;
}

export interface StatsRequest {
	readonly kind: 'stats';
	/** `undefined` for everybody. */
	readonly name: string | undefined;
	readonly json: boolean;
}

export type PlayRequest =
	| {readonly kind: 'menu'}
	/** Without players they are asked for. `rules` is `undefined` if the command line names none. */
	| {
			readonly kind: 'game';
			readonly game: GameDefinition;
			readonly players: readonly Entrant[];
			readonly rules: Rules | undefined;
	  }
	| {readonly kind: 'host'; readonly listen: ListenFlags}
	| SavedRequest;

/** What a command line asks for, checked. */
export type Request = (PlayRequest | ServeRequest | StatsRequest | {readonly kind: 'games'; readonly json: boolean}) & {
	readonly flags: Flags;
};
