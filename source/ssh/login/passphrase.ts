import {explainError} from '../../core/errors.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import {ifPossible} from '../../storage/errors.js';
import {digestOf, isSameSecret, randomGroups, tidyCode} from '../../utils/secrets.js';
import {withoutDirectionMarks} from '../../utils/text.js';
import type {SecretStore} from './secret-store.js';

const KNOWN_KEYS = 'known-keys';
const MAX_KNOWN_KEYS = 2000;

/** All the strength of such a passphrase is in its letters, so their case and the hyphens need not be typed. */
const MADE_BY_PARLOR = /^[a-z]{4}(-[a-z]{4}){2}$/;

/** The server's own passphrase, made at its first start. */
export function loadPassphrase(secrets: SecretStore): Promise<string> {
	const canBeTyped = (text: string): boolean => text.length <= 1000 && !/[\p{Cc}\uFFFD]/u.test(text);
	return secrets.readOrCreate('passphrase', canBeTyped, () => randomGroups(3).toLowerCase());
}

/**
 * A passphrase, and the keys that have given it. Each key is hashed with the passphrase, so changing it forgets them
 * all.
 */
export class Passphrase {
	readonly #text: string;
	readonly #tidy: (text: string) => string;
	/** `undefined` if the file of known keys is unusable, so that it is not overwritten. */
	readonly #secrets: SecretStore | undefined;
	#known: string[] = [];

	constructor(text: string, secrets: SecretStore, warn: (message: Message) => void, isChosen = false) {
		this.#text = text.trim();
		this.#tidy = !isChosen && MADE_BY_PARLOR.test(this.#text) ? tidyCode : asTyped;
		try {
			const isList = (content: string): boolean => content.split(/\s+/).every(line => /^[\w-]{43}$/.test(line));
			this.#known = secrets.read(KNOWN_KEYS, isList)?.split(/\s+/) ?? [];
			this.#secrets = secrets;
		} catch (error) {
			warn(sentences(explainError(error), msg('secret.missingKnownKeys')));
		}
	}

	get text(): string {
		return this.#text;
	}

	matches(guess: string): boolean {
		return isSameSecret(this.#tidy(guess), this.#tidy(this.#text));
	}

	wasGivenBy(fingerprint: string): boolean {
		return this.#known.includes(digestOf(this.#text, fingerprint));
	}

	remember(fingerprint: string): void {
		this.#known = [...this.#known, digestOf(this.#text, fingerprint)].slice(-MAX_KNOWN_KEYS);
		// At worst the key is asked again after a restart.
		ifPossible(() => this.#secrets?.write(KNOWN_KEYS, this.#known.join('\n')));
	}
}

function asTyped(text: string): string {
	return withoutDirectionMarks(text).trim().normalize();
}
