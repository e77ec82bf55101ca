import * as v from 'valibot';
import type {Message} from '../messages/message.js';
import type {Reply} from './client.js';
import type {Listing} from './snapshot.js';

/** A day. */
export const MAX_MINUTES_TO_STOP = 1440;

/** What whoever runs a server can have done. No visitor's `Client` leads to any of it. */
export const adminCommandSchema = v.variant('type', [
	v.object({type: v.picklist(['kick', 'ban', 'unban']), name: v.string()}),
	v.object({type: v.literal('say'), text: v.string()}),
	v.object({type: v.literal('close'), code: v.string()}),
	v.object({
		type: v.literal('stop'),
		minutes: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_MINUTES_TO_STOP)),
	}),
	v.object({type: v.literal('cancelStop')}),
]);

export type AdminCommand = v.InferOutput<typeof adminCommandSchema>;

/** A running server, from its own process or through its socket. */
export interface Admin {
	readonly overview: () => Promise<Overview>;
	/** The answer says what was done. For a stop at once, it comes when all is saved. */
	readonly send: (command: AdminCommand) => Promise<Reply<Message>>;
}

export interface Overview {
	readonly version: string;
	readonly pid: number;
	/** This and `stopsIn` are in seconds. */
	readonly uptime: number;
	readonly stopsIn: number | undefined;
	/** Where it listens, as `HOST:PORT`. */
	readonly address: string;
	/** What friends type to get to the lobby. */
	readonly command: string;
	/** Trouble in saving, or with the tunnel. */
	readonly problems: readonly Message[];
	readonly visitors: readonly VisitorDetails[];
	readonly tables: readonly Pick<Listing, 'code' | 'game' | 'players' | 'state'>[];
	readonly bans: readonly Ban[];
}

export interface VisitorDetails {
	readonly name: string;
	/** Of their table. */
	readonly code: string | undefined;
	/** The one who hosts at the server's own keyboard has neither of these, and a guest no fingerprint. */
	readonly address: string | undefined;
	readonly fingerprint: string | undefined;
	readonly isAtKeyboard: boolean;
	/** In milliseconds. */
	readonly roundTrip: number;
}

/** Of a key, or else of the guests from a network. The name is the one that they had, and is only for lifting it. */
export type Ban = {readonly name: string} & (
	| {readonly fingerprint: string; readonly network?: undefined}
	| {readonly fingerprint?: undefined; readonly network: string}
);
