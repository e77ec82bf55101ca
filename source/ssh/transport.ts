import type {Socket} from 'node:net';
import ssh2, {type Algorithms, type Connection} from 'ssh2';
import {type Message, msg} from '../messages/message.js';
import {excerpt} from '../utils/text.js';

const algorithms: Algorithms = {
	// ssh2 offers group exchange and cannot serve it, so a client that prefers it would never get in.
	kex: {remove: ['diffie-hellman-group-exchange-sha256'], append: [], prepend: []},
	// With compression, ssh2 throws on any write after a connection has dropped.
	compress: ['none'],
};

// The library's own pings are off, since it does not tell how long their answers took.
ssh2.Server.KEEPALIVE_CLIENT_INTERVAL = 0;

/** Speaks SSH on a socket, and calls back once the client has shown that it does too. */
export function startSsh(socket: Socket, hostKeys: readonly string[], onClient: (client: Connection) => void): void {
	const config = {hostKeys: [...hostKeys], ident: 'Parlor', algorithms};
	// A server for each socket is cheap, and is the one way to know which socket a client is on.
	new ssh2.Server(config, onClient).injectSocket(socket);
}

/** What lies under a `Connection`. ssh2 does not publish it, which is one reason why its version is pinned. */
interface Protocol {
	ping(): void;
	readonly _handlers: {REQUEST_SUCCESS?: () => void; REQUEST_FAILURE?: () => void};
}

/** Returns the way to ping a client. Clients refuse a ping, which answers it just as well. */
export function pingerOf(client: Connection, onAnswer: () => void): () => void {
	const {_protocol: protocol} = client as Connection & {readonly _protocol: Protocol};
	Object.assign(protocol._handlers, {REQUEST_SUCCESS: onAnswer, REQUEST_FAILURE: onAnswer});
	return () => protocol.ping();
}

/** Describes an error from ssh2 for the host. Returns `undefined` if it only means that the client has disconnected. */
export function describeSshError(
	error: Error & {readonly level?: string; readonly code?: unknown},
): Message | undefined {
	if (error.level === 'socket' || typeof error.code === 'number') return undefined;
	const [, lacking] =
		/^Handshake failed: no matching (?:[CS]->[CS] )?([\w ]{1,30}?)(?: algorithm| format)?$/.exec(error.message) ?? [];
	return lacking
		? msg('refused.noAlgorithm', {purpose: lacking})
		: msg('refused.sshError', {text: excerpt(error.message)});
}
