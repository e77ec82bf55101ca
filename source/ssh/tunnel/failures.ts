import type {Endpoint} from '../../client/endpoint.js';
import {type Message, msg} from '../../messages/message.js';

/** The first that matches what ssh wrote is taken for the cause. */
const causes = [
	['changedKey', /HOST IDENTIFICATION HAS CHANGED/],
	['unknownKey', /Host key verification failed/],
	['loginRefused', /Permission denied \(|Too many authentication failures/],
	['unknownName', /Could not resolve hostname/],
	['noAnswer', /connect to host .*: /],
] as const;

/** What to do about a tunnel that ssh has given up, from the last lines that it wrote. */
export function explainFailure(lines: readonly string[], via: Endpoint, remotePort: number): Message {
	const {user, host, port} = via;
	const text = lines.join('\n');
	const command = ['ssh', port && `-p ${port}`, user ? `${user}@${host}` : host].filter(Boolean).join(' ');
	const [cause] = causes.find(([, pattern]) => pattern.test(text)) ?? [];
	if (cause) return msg(`tunnel.failure.${cause}`, {host, command});
	if (text.includes('remote port forwarding failed')) {
		return remotePort === 0 ? msg('tunnel.noForwarding', {host}) : msg('tunnel.portRefused', {host, port: remotePort});
	}
	const last = lines.at(-1)?.slice(0, 200);
	return last ? msg('tunnel.sshSaid', {text: last}) : msg('tunnel.sshEnded');
}
