import {createContext, useContext} from 'react';
import type {Endpoint} from '../../client/endpoint.js';
import type {Invitation} from '../../client/invitation.js';
import {ExplainedError} from '../../core/errors.js';
import type {Admin} from '../../protocol/admin.js';
import type {Client} from '../../protocol/client.js';

/** A server that runs in this process, with whoever is at the keyboard as one of its members. */
export interface Hosted {
	readonly client: Client;
	invitation(): Invitation;
	readonly admin: Admin;
	/** Resolves once it has stopped, which `parlor admin` can ask for too. */
	readonly stopped: Promise<void>;
	stop(): Promise<void>;
}

/** Where the friends are. */
export type Whereabouts =
	| {readonly kind: 'machine' | 'network'}
	| {readonly kind: 'vpn'; readonly address: string}
	| {readonly kind: 'router'; readonly address: Endpoint}
	| {readonly kind: 'tunnel'; readonly via: Endpoint};

export interface HostingChoices {
	/** Without this, the command line's flags have said it. */
	readonly friends?: Whereabouts | undefined;
	readonly isOnAnyPort?: boolean;
}

/** The way to start one. It rejects with the reason, in a player's words. */
export type StartHosting = (choices: HostingChoices) => Promise<Hosted>;

/** Set for the host's own screens, and for no visitor's. */
export const HostedContext = createContext<Hosted | undefined>(undefined);

export function useHosted(): Hosted | undefined {
	return useContext(HostedContext);
}

/** Hosting failed for a reason that another port would cure. */
export class PortError extends ExplainedError {}
