import {quoted} from '../core/words.js';
import {fingerprintOf, parseKey} from './keys.js';

interface AuthorizedKeys {
	readonly fingerprints: ReadonlySet<string>;
	/** One for each line that admits nobody. */
	readonly warnings: readonly string[];
}

/** Options, which may hold quoted spaces; then the key's type and the key. A comment may follow. */
const linePattern = /^(?:((?:[^\s"]|"(?:\\.|[^"\\])*")+)\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(\S+)/;

/** Reads OpenSSH's `authorized_keys` format. */
export function parseAuthorizedKeys(bytes: Buffer): AuthorizedKeys {
	// Windows PowerShell writes UTF-16.
	const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
	const fingerprints = new Set<string>();
	const warnings: string[] = [];
	for (const [index, raw] of text.split(/\r\n|\r|\n/).entries()) {
		const line = raw.trim();
		if (line === '' || line.startsWith('#')) continue;
		const [, options, type, data] = linePattern.exec(line) ?? [];
		const key = type ? parseKey(`${type} ${data}`) : undefined;
		// These only forbid what Parlor never offers. Ignoring any other would admit more than the line means to.
		const unknown = options?.split(',').find(option => !/^(restrict|no-[\w-]+)$/i.test(option));
		if (key && unknown === undefined) {
			fingerprints.add(fingerprintOf(key));
		} else {
			const reason = key
				? `Parlor cannot honour the option ${quoted(unknown?.split('=')[0])}`
				: 'it is not a public key that Parlor can read';
			warnings.push(`line ${index + 1} admits nobody: ${reason}.`);
		}
	}
	return {fingerprints, warnings};
}
