import {isIPv6} from 'node:net';
import {fail} from '../core/errors.js';
import {msg} from '../messages/message.js';
import {excerpt, withoutDirectionMarks} from '../utils/text.js';

/** A machine, as somebody has named it. */
export interface Endpoint {
	readonly user?: string | undefined;
	readonly host: string;
	readonly port?: number | undefined;
}

// Nothing that these match can be taken for an option or mean anything to a shell, also where ssh's own
// configuration puts it into a command.
const USER = /^\w[\w.+@-]{0,255}$/;
const HOST = /^\w[\w.-]{0,252}$/;

/** Reads `[USER@]HOST[:PORT]`, with an IPv6 address in brackets if a port follows. A refusal throws. */
export function parseVia(text: string): Endpoint {
	return endpointIn(text) ?? fail(msg('endpoint.malformedVia', {text: excerpt(text)}));
}

/** The same without a user. */
export function parsePublicAddress(text: string): Endpoint {
	const endpoint = endpointIn(text);
	return endpoint && !endpoint.user ? endpoint : fail(msg('endpoint.malformedPublic', {text: excerpt(text)}));
}

function endpointIn(typed: string): Endpoint | undefined {
	const [, user, rest = ''] = /^(?:(.*)@)?(.*)$/s.exec(withoutDirectionMarks(typed).trim()) ?? [];
	const [, bracketed, name = rest, digits] = /^(?:\[(.*)\]|([^:]*))(?::(\d{1,5}))?$/.exec(rest) ?? [];
	const host = bracketed ?? name;
	const port = digits === undefined ? undefined : Number(digits);
	const isHost = (isIPv6(host) && !host.includes('%')) || (bracketed === undefined && HOST.test(host));
	const isPort = port === undefined || (port >= 1 && port <= 65_535);
	return isHost && isPort && (user === undefined || USER.test(user)) ? {user, host, port} : undefined;
}

export function showEndpoint({user, host, port}: Endpoint): string {
	const address = isIPv6(host) ? `[${host}]` : host;
	return `${user ? `${user}@` : ''}${port === undefined ? host : `${address}:${port}`}`;
}
