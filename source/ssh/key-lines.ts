import {quoted} from '../core/words.js';
import {fingerprintOf, parseKey} from './keys.js';

interface KeyLines {
	readonly fingerprints: ReadonlySet<string>;
	/** One for each line that admits nobody. */
	readonly warnings: readonly string[];
}

/** Options, which may hold quoted spaces; then the key's type and the key. A comment may follow. */
const linePattern = /^(?:((?:[^\s"]|"(?:\\.|[^"\\])*")+)\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(\S+)/;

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
		else warnings.push(`line ${index + 1} admits nobody: ${read.fault}.`);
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
