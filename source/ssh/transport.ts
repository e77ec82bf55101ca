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

/**
 * Speaks SSH on a socket, and calls back once the client has shown that it does too. A client that is logged in is
 * pinged whenever it has been quiet for `pingMs`; giving up on it is left to the caller.
 */
export function startSsh(
	socket: Socket,
	hostKeys: readonly string[],
	pingMs: number,
	onClient: (client: Connection) => void,
): void {
	const keepalive = {keepaliveInterval: pingMs, keepaliveCountMax: Number.MAX_SAFE_INTEGER};
	// A server for each socket is cheap, and is the one way to know which socket a client is on.
	new ssh2.Server({hostKeys: [...hostKeys], ident: 'Parlor', algorithms, ...keepalive}, onClient).injectSocket(socket);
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
