import {causeOf, codeOf} from '../storage/errors.js';
import {quoted} from '../utils/text.js';

const MAX_PRIVILEGED_PORT = 1023;

/** Why a server cannot listen, and what to do about it. */
export function whyNotListening(error: unknown, host: string, port: number, platform = process.platform): string {
	const code = codeOf(error);
	if (code === 'EADDRINUSE')
		return `Port ${port} is already in use. Stop what is on it, or choose another with --port.`;
	if (code !== 'EACCES')
		return `Can't listen on ${quoted(host)}: ${causeOf(error)}. Give --host an address of this machine.`;
	// Windows has no privileged ports, but Hyper-V and WSL reserve whole ranges.
	if (platform === 'win32') return `Port ${port} is reserved by Windows. Choose one far from it with --port.`;
	const advice = port > 0 && port <= MAX_PRIVILEGED_PORT ? `one above ${MAX_PRIVILEGED_PORT}` : 'another';
	return `You may not listen on port ${port}. Choose ${advice} with --port.`;
}
