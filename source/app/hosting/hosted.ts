import {createContext, useContext} from 'react';
import type {Invitation} from '../../client/invitation.js';
import {ExplainedError} from '../../core/errors.js';
import type {Client} from '../../protocol/client.js';

/** A server that runs in this process, with whoever is at the keyboard as one of its members. */
export interface Hosted {
	readonly client: Client;
	invitation(): Invitation;
	stop(): Promise<void>;
}

/** The way to start one. It rejects with the reason, in a player's words. */
export type StartHosting = (choices: {readonly isPublic: boolean; readonly isOnAnyPort: boolean}) => Promise<Hosted>;

/** Set for the host's own screens, and for no visitor's. */
export const HostedContext = createContext<Pick<Hosted, 'invitation' | 'stop'> | undefined>(undefined);

export function useHosted(): Pick<Hosted, 'invitation' | 'stop'> | undefined {
	return useContext(HostedContext);
}

/** Hosting failed for a reason that another port would cure. */
export class PortError extends ExplainedError {}
