import type {AddressInfo} from 'node:net';
import {networkInterfaces} from 'node:os';
import {commandFor, type Invitation, otherAddressesLine} from '../client/invitation.js';
import {english} from '../messages/translate.js';
import {counted, printable} from '../utils/text.js';
import {likelyAddresses} from './addresses.js';
import type {Hosting} from './hosting.js';
import type {Access} from './login/access.js';

/** The likeliest first. */
function addressesOf({address}: AddressInfo): string[] {
	return address === '0.0.0.0' || address === '::' ? likelyAddresses(networkInterfaces(), address === '::') : [address];
}

function whoGetsIn(access: Access): string {
	if (access.kind === 'passphrase') return `Passphrase:  ${printable(access.passphrase.text)}`;
	if (access.kind === 'open') return 'Access:      open to anyone who can reach it';
	return `Access:      ${counted(access.keys.size, 'authorized key')}`;
}

export function invitationTo({bound, hostKeys, access}: Hosting): Invitation {
	const [address, ...otherAddresses] = addressesOf(bound);
	return {
		address: address ?? 'localhost',
		otherAddresses,
		isOffline: address === undefined,
		port: bound.port,
		isLoopback: /^(127\.|::1$)/.test(bound.address),
		access: access.kind,
		passphrase: access.kind === 'passphrase' ? printable(access.passphrase.text) : undefined,
		fingerprint: hostKeys[0]?.fingerprint ?? '',
	};
}

/** What the operator reads when the server has started. */
export function greeting(hosting: Hosting): string {
	const {bound, hostKeys, access} = hosting;
	const {address, port, family} = bound;
	const invitation = invitationTo(hosting);
	return [
		`Parlor is listening on ${family === 'IPv6' ? `[${address}]` : address}:${port}.`,
		...hostKeys.map(({fingerprint, kind}) => `Host key:    ${fingerprint} (${kind})`),
		whoGetsIn(access),
		'',
		'Friends join with:',
		`  ${commandFor(invitation)}`,
		...(invitation.otherAddresses.length > 0 ? [english(otherAddressesLine(invitation))] : []),
		...(invitation.isOffline ? [english('invitation.noNetwork')] : []),
		'',
		...(invitation.isLoopback ? ['Only this machine can join. To let others in, add --host 0.0.0.0.'] : []),
		'Ctrl-C stops the server.',
	].join('\n');
}
