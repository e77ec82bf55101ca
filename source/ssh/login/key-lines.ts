import {quoted} from '../../utils/text.js';
import {fingerprintOf, parseKey} from './keys.js';

interface KeyLines {
	readonly fingerprints: ReadonlySet<string>;
	/** One for each line, or part of one, that admits nobody. */
	readonly warnings: readonly string[];
}

/** Options, which may hold quoted spaces; then the key's type and the key. A comment may follow. */
const linePattern = /^(?:((?:[^\s"]|"(?:\\.|[^"\\])*")+)\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(\S+)/;

/** A key anywhere. Joining files that lack their last newline puts one in the comment of another. */
const keyPattern = /(?:ssh|ecdsa|sk)-[\w@.-]{1,60}\s+AAAA/g;

/** These only allow a terminal, or concern what Parlor never offers. Ignoring any other would admit too many. */
const harmlessOption = /^(restrict|no-[\w-]+|pty|user-rc|(agent|port|x11)-forwarding)$/i;

/** Reads OpenSSH's `authorized_keys` format. */
export function parseAuthorizedKeys(bytes: Buffer): KeyLines {
	// Windows PowerShell writes UTF-16.
	const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
	const fingerprints = new Set<string>();
	const warnings: string[] = [];
	for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
		const line = raw.trim();
		if (line === '' || line.startsWith('#')) continue;
		const read = readLine(line);
		if ('fingerprint' in read) fingerprints.add(read.fingerprint);
		if ((line.match(keyPattern)?.length ?? 0) > 1) {
			const fate = 'fault' in read ? 'admits nobody' : 'admits only its first key';
			warnings.push(`line ${index + 1} ${fate}: it has more than one. Put each key on a line of its own.`);
		} else if ('fault' in read) {
			warnings.push(`line ${index + 1} admits nobody: ${read.fault}.`);
		}
	}
	return {fingerprints, warnings};
}

function readLine(line: string): {fingerprint: string} | {fault: string} {
	const [, options, type, data] = linePattern.exec(line) ?? [];
	// ssh2 would parse a certificate, as a key that nobody holds.
	if (type?.includes('-cert-')) return {fault: 'it is a certificate. List the public key itself'};
	const key = type ? parseKey(`${type} ${data}`) : undefined;
	if (!key) return {fault: 'it is not a public key that Parlor can read'};
	const unknown = options?.split(',').find(option => !harmlessOption.test(option));
	if (unknown !== undefined) return {fault: `Parlor cannot honour the option ${quoted(unknown.split('=')[0])}`};
	return {fingerprint: fingerprintOf(key)};
}
