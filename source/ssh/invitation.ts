import type {AddressInfo} from 'node:net';
import {networkInterfaces} from 'node:os';
import {likelyAddresses, vpnAddresses} from '../client/addresses.js';
import type {Endpoint} from '../client/endpoint.js';
import type {Invitation} from '../client/invitation.js';
import {msg} from '../messages/message.js';
import {printable} from '../utils/text.js';
import type {Access} from './login/access.js';
import type {Tunnel} from './tunnel/tunnel.js';

/** The ways into a running server. */
export interface Entrance {
	readonly bound: AddressInfo;
	readonly publicAddress: Endpoint | undefined;
	readonly tunnel: Tunnel | undefined;
	readonly access: Access;
	readonly isKeysOnly: boolean;
	/** Of the main host key. */
	readonly fingerprint: string;
}

type Way = Pick<Invitation, 'reach' | 'address' | 'port'> & Partial<Invitation>;

export function invitationTo(entrance: Entrance): Invitation {
	const {access, isKeysOnly, fingerprint, tunnel} = entrance;
	return {
		otherAddresses: [],
		obstacle: tunnel?.problem,
		...wayTo(entrance),
		access: access.kind,
		isKeysOnly: isKeysOnly && access.kind !== 'keys',
		passphrase: access.kind === 'passphrase' ? printable(access.passphrase.text) : undefined,
		fingerprint,
	};
}

function wayTo({bound, publicAddress, tunnel}: Entrance): Way {
	const port = tunnel?.route.port ?? bound.port;
	if (publicAddress) return {reach: 'anywhere', address: publicAddress.host, port: publicAddress.port ?? port};
	if (!tunnel) return directWayTo(bound);
	const {machine, isOpen} = tunnel.route;
	return isOpen
		? {reach: 'anywhere', address: machine.host, port}
		: {reach: 'anywhere', address: 'localhost', port, jump: machine};
}

function directWayTo({address: bound, port}: AddressInfo): Way {
	if (isLoopback(bound)) return {reach: 'machine', address: bound, port};
	const interfaces = networkInterfaces();
	const isEverywhere = bound === '0.0.0.0' || bound === '::';
	const [address, ...otherAddresses] = isEverywhere ? likelyAddresses(interfaces, bound === '::') : [bound];
	if (address === undefined)
		return {reach: 'machine', address: 'localhost', port, obstacle: msg('invitation.noNetwork')};
	return {reach: vpnAddresses(interfaces).includes(address) ? 'vpn' : 'network', address, otherAddresses, port};
}

export function isLoopback(address: string): boolean {
	return /^(127\.|::1$)/.test(address);
}
