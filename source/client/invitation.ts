import {lineList, type Message, msg, orList, verbatim} from '../messages/message.js';
import {type Endpoint, showEndpoint} from './endpoint.js';

/** What a friend needs to get into a server. */
export interface Invitation {
	/** Where they can be. */
	readonly reach: 'machine' | 'network' | 'vpn' | 'anywhere';
	readonly address: string;
	readonly port: number;
	/** The machine that they must log in to first, since the port is open only there. */
	readonly jump?: Endpoint | undefined;
	/** Less likely addresses, in order. */
	readonly otherAddresses: readonly string[];
	/** Why friends cannot get in just now, if that is known. */
	readonly obstacle?: Message | undefined;
	readonly access: 'passphrase' | 'open' | 'keys';
	readonly isKeysOnly: boolean;
	readonly passphrase: string | undefined;
	readonly fingerprint: string;
}

/** To the lobby, or with a code straight to that table. */
export function commandFor({address, port, jump}: Invitation, code?: string): string {
	return ['ssh', code && '-t', jump && `-J ${showEndpoint(jump)}`, `-p ${port}`, address, code]
		.filter(Boolean)
		.join(' ');
}

export function otherAddressesLine({otherAddresses}: Invitation): Message {
	return msg('invitation.otherAddresses', {addresses: orList(otherAddresses.slice(0, 4))});
}

interface InvitationStep {
	readonly sentence: Message;
	/** It gets a line of its own, so that it is easy to select. */
	readonly toCopy?: string | undefined;
}

/** For the host to read. */
export function stepsOf(invitation: Invitation, code: string | undefined): InvitationStep[] {
	const {reach, jump, obstacle, otherAddresses, access, isKeysOnly, passphrase, fingerprint} = invitation;
	const steps: (InvitationStep | false | undefined)[] = [
		obstacle && {sentence: obstacle},
		{
			sentence: jump ? msg('invitation.withJump', {host: jump.host}) : msg(`invitation.reach.${reach}`),
			toCopy: commandFor(invitation, code),
		},
		otherAddresses.length > 0 && {sentence: otherAddressesLine(invitation)},
		isKeysOnly && {sentence: msg('invitation.keysOnly')},
		{sentence: msg(`invitation.access.${access}`), toCopy: passphrase},
		{sentence: msg('invitation.hostKey'), toCopy: fingerprint},
	];
	return steps.filter(step => typeof step === 'object');
}

/** For the friend to read, pasted into a message. */
export function letterOf(invitation: Invitation, code: string | undefined): Message {
	const {jump, isKeysOnly, passphrase, fingerprint} = invitation;
	return lineList(
		msg('letter.opening'),
		verbatim(commandFor(invitation, code)),
		jump && msg('letter.jump', {host: jump.host}),
		isKeysOnly && msg('letter.keysOnly'),
		passphrase !== undefined && msg('letter.passphrase', {passphrase}),
		msg('letter.hostKey', {fingerprint}),
	);
}
