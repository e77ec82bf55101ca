import {PortError} from '../app/hosting/hosted.js';
import {ExplainedError} from '../core/errors.js';
import {msg} from '../messages/message.js';
import {causeOf, codeOf} from '../storage/errors.js';
import {excerpt} from '../utils/text.js';

const MAX_PRIVILEGED_PORT = 1023;

/** Why a server cannot listen, and what to do about it. */
export function listenError(error: unknown, host: string, port: number, platform = process.platform): ExplainedError {
	const code = codeOf(error);
	if (code === 'EADDRINUSE') return new PortError(msg('listen.inUse', {port}));
	if (code !== 'EACCES') {
		return new ExplainedError(msg('listen.badHost', {host: excerpt(host), cause: causeOf(error)}));
	}
	// Windows has no privileged ports, but Hyper-V and WSL reserve whole ranges.
	if (platform === 'win32') return new PortError(msg('listen.reserved', {port}));
	return new PortError(
		port > 0 && port <= MAX_PRIVILEGED_PORT
			? msg('listen.privileged', {port, max: MAX_PRIVILEGED_PORT})
			: msg('listen.forbidden', {port}),
	);
}
