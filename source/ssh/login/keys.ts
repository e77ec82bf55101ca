import {createHash} from 'node:crypto';
import ssh2, {type ParsedKey} from 'ssh2';
import {ifPossible} from '../../storage/errors.js';

export function parseKey(data: string | Buffer): ParsedKey | undefined {
	const key = ifPossible(() => ssh2.utils.parseKey(data));
	return key instanceof Error ? undefined : key;
}

/** As OpenSSH shows it. */
export function fingerprintOf(key: ParsedKey): string {
	return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;
}
