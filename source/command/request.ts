import {availableParallelism} from 'node:os';
import type {GameDefinition} from '../core/game-definition.js';
import type {Rules} from '../core/rule-book.js';
import type {Language} from '../messages/languages.js';
import type {AdminCommand} from '../protocol/admin.js';
import type {Command} from '../protocol/commands.js';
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
	readonly language: Language | undefined;
}

/** Without an address, `serve` keeps to this machine and `host` asks. */
export type ListenFlags = Omit<ListenOptions, 'host'> & {readonly host: string | undefined};

export const defaultListenFlags: ListenFlags = {
	host: undefined,
	port: 2222,
	authorizedKeys: undefined,
	open: false,
	keysOnly: false,
	maxConnections: 200,
	maxPerAddress: 32,
	workers: availableParallelism(),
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

export interface StatusRequest {
	readonly kind: 'status';
	readonly json: boolean;
}

export interface AdminRequest {
	readonly kind: 'admin';
	readonly command: AdminCommand | 'who';
}

export interface ListRequest {
	readonly json: boolean;
	/** Whether it is about the server's games, and not the keyboard's. */
	readonly server: boolean;
}

export interface StatsRequest extends ListRequest {
	readonly kind: 'stats';
	/** `undefined` for everybody. */
	readonly name: string | undefined;
}

export type TrainingRequest =
	| {readonly kind: 'puzzle'; readonly command: Command}
	| {readonly kind: 'ladder'; readonly game: GameDefinition | undefined};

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
	| SavedRequest
	| TrainingRequest;

/** What a command line asks for, checked. */
export type Request = (
	| PlayRequest
	| ServeRequest
	| StatusRequest
	| AdminRequest
	| StatsRequest
	| ({readonly kind: 'games'} & ListRequest)
) & {
	readonly flags: Flags;
};
