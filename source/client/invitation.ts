import {listed} from '../utils/text.js';

/** What a friend needs to get into a server. */
export interface Invitation {
	readonly address: string;
	/** Less likely ones, in order. */
	readonly otherAddresses: readonly string[];
	/** Whether other machines are welcome, but this one is on no network. */
	readonly isOffline: boolean;
	readonly port: number;
	readonly isLoopback: boolean;
	readonly access: 'passphrase' | 'open' | 'keys';
	readonly passphrase: string | undefined;
	readonly fingerprint: string;
}

/** To the lobby, or with a code straight to that table. */
export function commandFor({address, port}: Invitation, code?: string): string {
	return code === undefined ? `ssh -p ${port} ${address}` : `ssh -t -p ${port} ${address} ${code}`;
}

export const NO_NETWORK = 'This machine is on no network, so no other can reach it yet.';

export function otherAddressesLine({otherAddresses}: Invitation): string {
	return `If that fails, try ${listed(otherAddresses.slice(0, 4), 'or')} as the address.`;
}

/** Each step is a sentence and, on a line of its own, the text to copy. */
export function stepsOf(invitation: Invitation, code: string | undefined): (readonly [string, string?])[] {
	const {isLoopback, isOffline, otherAddresses, access, passphrase, fingerprint} = invitation;
	const ways = {
		passphrase: 'When it asks for the passphrase:',
		open: 'It needs no passphrase.',
		keys: 'Their key must be in your file of authorized keys.',
	};
	return [
		...(isOffline ? [[NO_NETWORK] as const] : []),
		[
			isLoopback || isOffline ? 'On this machine only, your friend runs:' : 'On your network, your friend runs:',
			commandFor(invitation, code),
		],
		...(otherAddresses.length > 0 ? [[otherAddressesLine(invitation)] as const] : []),
		[ways[access], passphrase],
		['The first time, ssh shows this key:', fingerprint],
	];
}
