import {showEndpoint} from '../client/endpoint.js';
import {commandFor, otherAddressesLine} from '../client/invitation.js';
import {lineList, type Message, msg, verbatim} from '../messages/message.js';
import type {Hosting} from './hosting.js';
import {isLoopback} from './invitation.js';
import type {Access} from './login/access.js';

function accessLine(access: Access): Message {
	if (access.kind === 'passphrase') return msg('greeting.passphrase', {passphrase: access.passphrase.text});
	if (access.kind === 'open') return msg('greeting.open');
	return msg('greeting.keys', {count: access.keys.size});
}

/** What the operator reads when the server has started. */
export function greeting(hosting: Hosting): Message {
	const {bound, hostKeys, access, tunnel} = hosting;
	const invitation = hosting.invitation();
	const blank = verbatim('');
	return lineList(
		msg('greeting.listening', {address: showEndpoint({host: bound.address, port: bound.port})}),
		...hostKeys.map(({fingerprint, kind}) => msg('greeting.hostKey', {fingerprint, kind})),
		accessLine(access),
		invitation.isKeysOnly && msg('greeting.keysOnly'),
		blank,
		msg('greeting.join'),
		verbatim(`  ${commandFor(invitation)}`),
		invitation.otherAddresses.length > 0 && otherAddressesLine(invitation),
		invitation.obstacle,
		blank,
		!tunnel && isLoopback(bound.address) && msg('greeting.loopback'),
		msg('greeting.stop', {key: msg('key.interrupt')}),
	);
}
