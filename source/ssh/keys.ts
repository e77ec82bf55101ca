import {createHash} from 'node:crypto';
import ssh2, {type ParsedKey} from 'ssh2';
import {ifPossible} from '../storage/errors.js';

export function parseKey(data: string | Buffer): ParsedKey | undefined {
	const key = ifPossible(() => ssh2.utils.parseKey(data));
	return key instanceof Error ? undefined : key;
}

/** As OpenSSH shows it. */
export function fingerprintOf(key: ParsedKey): string {
	return `SHA256:${createHash('sha256').update(key.getPublicSSH()).digest('base64').replace(/=+$/, '')}`;
}

export function newHostKey(): string {
	for (;;) {
		// About one in 250 of the keys that ssh2 makes cannot be read back.
		const key = ssh2.utils.generateKeyPairSync('ed25519').private;
		if (parseKey(key)) return key;
	}
}
