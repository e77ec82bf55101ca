import type {AddressInfo} from 'node:net';
import {networkInterfaces} from 'node:os';
import {commandFor, type Invitation, otherAddressesLine} from '../client/invitation.js';
import {lineList, type Message, msg, verbatim} from '../messages/message.js';
import {printable} from '../utils/text.js';
import {likelyAddresses} from './addresses.js';
import type {Hosting} from './hosting.js';
import type {Access} from './login/access.js';

/** The likeliest first. */
function addressesOf({address}: AddressInfo): string[] {
	return address === '0.0.0.0' || address === '::' ? likelyAddresses(networkInterfaces(), address === '::') : [address];
}

function accessLine(access: Access): Message {
	if (access.kind === 'passphrase') return msg('greeting.passphrase', {passphrase: access.passphrase.text});
	if (access.kind === 'open') return msg('greeting.open');
	return msg('greeting.keys', {count: access.keys.size});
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
export function greeting(hosting: Hosting): Message {
	const {bound, hostKeys, access} = hosting;
	const {address, port, family} = bound;
	const invitation = invitationTo(hosting);
	const blank = verbatim('');
	return lineList(
		msg('greeting.listening', {address: family === 'IPv6' ? `[${address}]` : address, port}),
		...hostKeys.map(({fingerprint, kind}) => msg('greeting.hostKey', {fingerprint, kind})),
		accessLine(access),
		blank,
		msg('greeting.join'),
		verbatim(`  ${commandFor(invitation)}`),
		invitation.otherAddresses.length > 0 && otherAddressesLine(invitation),
		invitation.isOffline && msg('invitation.noNetwork'),
		blank,
		invitation.isLoopback && msg('greeting.loopback'),
		msg('greeting.stop', {key: msg('key.interrupt')}),
	);
}
