import {type Message, msg, orList} from '../messages/message.js';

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

export function otherAddressesLine({otherAddresses}: Invitation): Message {
	return msg('invitation.otherAddresses', {addresses: orList(otherAddresses.slice(0, 4))});
}

export interface InvitationStep {
	readonly sentence: Message;
	/** It gets a line of its own, so that it is easy to select. */
	readonly toCopy?: string | undefined;
}

export function stepsOf(invitation: Invitation, code: string | undefined): InvitationStep[] {
	const {isLoopback, isOffline, otherAddresses, access, passphrase, fingerprint} = invitation;
	return [
		...(isOffline ? [{sentence: msg('invitation.noNetwork')}] : []),
		{
			sentence: msg(isLoopback || isOffline ? 'invitation.onThisMachine' : 'invitation.onYourNetwork'),
			toCopy: commandFor(invitation, code),
		},
		...(otherAddresses.length > 0 ? [{sentence: otherAddressesLine(invitation)}] : []),
		{sentence: msg(`invitation.access.${access}`), toCopy: passphrase},
		{sentence: msg('invitation.hostKey'), toCopy: fingerprint},
	];
}
