import {ifPossible} from '../storage/errors.js';
import {digestOf, isSameSecret} from './secrets.js';
import type {Vault} from './vault.js';

/** Who may come in. */
export type Access =
	| {readonly kind: 'open'}
	| {readonly kind: 'keys'; readonly fingerprints: ReadonlySet<string>}
	| {readonly kind: 'passphrase'; readonly passphrase: Passphrase};

const KNOWN_KEYS = 'known-keys';
const MOST_KNOWN_KEYS = 2000;

/** A passphrase, and the keys that have given it. They are remembered together with it, so a new one forgets them. */
export class Passphrase {
	readonly #text: string;
	readonly #vault: Vault;
	#known: string[];

	constructor(text: string, vault: Vault) {
		this.#text = text.trim();
		this.#vault = vault;
		this.#known = vault.read(KNOWN_KEYS)?.split('\n') ?? [];
	}

	get text(): string {
		return this.#text;
	}

	matches(guess: string): boolean {
		return isSameSecret(guess.trim().normalize(), this.#text.normalize());
	}

	wasGivenBy(fingerprint: string): boolean {
		return this.#known.includes(digestOf(this.#text, fingerprint));
	}

	remember(fingerprint: string): void {
		this.#known = [...this.#known, digestOf(this.#text, fingerprint)].slice(-MOST_KNOWN_KEYS);
		// At worst the key is asked again after a restart.
		ifPossible(() => this.#vault.write(KNOWN_KEYS, this.#known.join('\n')));
	}
}
