import {type Message, msg} from '../../messages/message.js';
import {excerpt} from '../../utils/text.js';
import {fingerprintOf, parseKey} from './keys.js';

interface ParsedKeys {
	readonly fingerprints: ReadonlySet<string>;
	/** One for each line, or part of one, that admits nobody. */
	readonly warnings: readonly Message[];
}

/** Options, which may hold quoted spaces; then the key's type and the key. A comment may follow. */
const linePattern = /^(?:((?:[^\s"]|"(?:\\.|[^"\\])*")+)\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(\S+)/;

/**
 * Finds a key anywhere in a line. Concatenating files that lack a final newline puts one key in the comment of another.
 */
const keyPattern = /(?:ssh|ecdsa|sk)-[\w@.-]{1,60}\s+AAAA/g;

/** These only allow a terminal, or concern what Parlor never offers. Ignoring any other would admit too many. */
const harmlessOption = /^(restrict|no-[\w-]+|pty|user-rc|(agent|port|x11)-forwarding)$/i;

/** Reads OpenSSH's `authorized_keys` format. */
export function parseAuthorizedKeys(bytes: Buffer): ParsedKeys {
	// Windows PowerShell writes UTF-16.
	const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
	const fingerprints = new Set<string>();
	const warnings: Message[] = [];
	for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
		const line = raw.trim();
		if (line === '' || line.startsWith('#')) continue;
		const read = readLine(line);
		if ('fingerprint' in read) fingerprints.add(read.fingerprint);
		if ((line.match(keyPattern)?.length ?? 0) > 1) {
			warnings.push(msg('problem' in read ? 'keyFile.severalKeys' : 'keyFile.onlyFirstKey', {line: index + 1}));
		} else if ('problem' in read) {
			warnings.push(msg('keyFile.badLine', {line: index + 1, cause: read.problem}));
		}
	}
	return {fingerprints, warnings};
}

function readLine(line: string): {fingerprint: string} | {problem: Message} {
	const [, options, type, data] = linePattern.exec(line) ?? [];
	// ssh2 would parse a certificate, as a key that nobody holds.
	if (type?.includes('-cert-')) return {problem: msg('keyFile.certificate')};
	const key = type ? parseKey(`${type} ${data}`) : undefined;
	if (!key) return {problem: msg('keyFile.notAKey')};
	const unknown = options?.split(',').find(option => !harmlessOption.test(option));
	if (unknown !== undefined) return {problem: msg('keyFile.unknownOption', {option: excerpt(unknown.split('=')[0])})};
	return {fingerprint: fingerprintOf(key)};
}
