import {generateKeyPair} from 'node:crypto';
import {promisify} from 'node:util';
import ssh2 from 'ssh2';
import {ExplainedError, explainError} from '../../core/errors.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import {ifPossible} from '../../storage/errors.js';
import {fingerprintOf, parseKey} from './keys.js';
import type {SecretStore} from './secret-store.js';

export interface HostKey {
	/** As OpenSSH names it: `ED25519`, `ECDSA` or `RSA`. */
	readonly kind: string;
	readonly fingerprint: string;
	readonly secret: string;
}

const generate = promisify(generateKeyPair);

export function newEd25519Key(): string {
	for (;;) {
		// About one in 250 of the keys that ssh2 makes cannot be read back.
		const key = ssh2.utils.generateKeyPairSync('ed25519').private;
		if (parseKey(key)) return key;
	}
}

async function newEcdsaKey(): Promise<string> {
	const {privateKey} = await generate('ec', {namedCurve: 'P-256'});
	return privateKey.export({type: 'sec1', format: 'pem'}).toString();
}

/** Only old clients choose this key, and a longer one would add up to a second to the first start. */
export async function newRsaKey(): Promise<string> {
	const {privateKey} = await generate('rsa', {modulusLength: 2048});
	return privateKey.export({type: 'pkcs1', format: 'pem'}).toString();
}

const fallbackKeys = [
	{name: 'host-key-ecdsa', kind: 'ECDSA', make: newEcdsaKey},
	{name: 'host-key-rsa', kind: 'RSA', make: newRsaKey},
];

/**
 * The server's keys, the main one first. A damaged main key stops the server, since a new one would make every friend's
 * client warn of an impostor. The others are for clients that lack Ed25519, so a problem with them is only a warning.
 */
export async function loadHostKeys(secrets: SecretStore, warn: (message: Message) => void): Promise<HostKey[]> {
	const main = hostKeyOf(await secrets.readOrCreate('host-key', canSign, newEd25519Key));
	const keys = [main];
	for (const {name, kind, make} of fallbackKeys.filter(fallback => fallback.kind !== main.kind)) {
		try {
			keys.push(
				hostKeyOf(await secrets.readOrCreate(name, secret => canSign(secret) && hostKeyOf(secret).kind === kind, make)),
			);
		} catch (error) {
			warn(sentences(explainError(error), msg('secret.missingHostKey', {kind})));
		}
	}
	return keys;
}

/** A key with one letter changed may still parse, and would then fail every handshake. */
function canSign(secret: string): boolean {
	const key = parseKey(secret);
	return ifPossible(() => key?.isPrivateKey() && key.verify('proof', key.sign('proof'))) === true;
}

function hostKeyOf(secret: string): HostKey {
	const key = parseKey(secret);
	if (!key) throw new ExplainedError(msg('secret.unreadableHostKey'));
	return {kind: key.type.replace(/^ssh-|-sha2.*/, '').toUpperCase(), fingerprint: fingerprintOf(key), secret};
}
