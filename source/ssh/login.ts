import type {AuthContext, AuthenticationType, KeyboardAuthContext, PublicKeyAuthContext} from 'ssh2';
import type {Access, Passphrase} from './access.js';
import {type Guesses, TOO_MANY_GUESSES} from './guesses.js';
import {fingerprintOf, parseKey} from './keys.js';

export interface Credentials {
	readonly username: string;
	/** Of the key that the client proved to hold. A guest has none. */
	readonly fingerprint: string | undefined;
}

interface LoginOptions {
	readonly access: Access;
	readonly guesses: Guesses;
	readonly network: string;
	readonly onAdmitted: (credentials: Credentials) => void;
	readonly onGiveUp: (reason: string) => void;
}

/** Enough for an agent full of keys, each offered and then signed with. */
const MOST_REQUESTS = 40;
const MOST_WRONG_PASSPHRASES = 3;

/** One connection's way in. */
export class Login {
	readonly #options: LoginOptions;
	#requests = 0;
	#wrongPassphrases = 0;
	/** A key that has been proved, and has yet to give the passphrase. */
	#proved: Credentials | undefined;

	constructor(options: LoginOptions) {
		this.#options = options;
	}

	answer(request: AuthContext): void {
		const {access, onGiveUp} = this.#options;
		if (++this.#requests > MOST_REQUESTS) onGiveUp('too many attempts to log in');
		else if (request.method === 'publickey') this.#answerKey(request);
		else if (request.method !== 'keyboard-interactive' || access.kind === 'keys') this.#refuse(request);
		else if (access.kind === 'open') this.#admit(request, undefined);
		else this.#askPassphrase(request, access.passphrase);
	}

	#refuse(request: AuthContext): void {
		// Offering `publickey` again after a key has been proved makes OpenSSH go round in circles.
		const methods: AuthenticationType[] = this.#proved ? [] : ['publickey'];
		request.reject(this.#options.access.kind === 'keys' ? methods : [...methods, 'keyboard-interactive']);
	}

	#admit(request: AuthContext, fingerprint: string | undefined): void {
		this.#options.onAdmitted({username: request.username, fingerprint});
		request.accept();
	}

	#answerKey(request: PublicKeyAuthContext): void {
		const {access} = this.#options;
		const {blob, signature, hashAlgo, username} = request;
		const key = parseKey(request.key.data);
		const fingerprint = key && fingerprintOf(key);
		if (!key || !fingerprint || (access.kind === 'keys' && !access.fingerprints.has(fingerprint))) {
			this.#refuse(request);
		} else if (!signature) {
			// Only a question: would this key do? Accepting it admits nobody.
			request.accept();
		} else if (!blob || key.verify(blob, signature, hashAlgo) !== true) {
			// `verify` can return an Error, which is truthy.
			this.#refuse(request);
		} else if (access.kind !== 'passphrase' || access.passphrase.wasGivenBy(fingerprint)) {
			this.#admit(request, fingerprint);
		} else {
			this.#proved = {username, fingerprint};
			request.reject(['keyboard-interactive'], true);
		}
	}

	#askPassphrase(request: KeyboardAuthContext, passphrase: Passphrase): void {
		const {guesses, network, onGiveUp} = this.#options;
		if (guesses.isBarred(network)) {
			request.prompt([], 'Parlor', TOO_MANY_GUESSES, () => onGiveUp('too many wrong passphrases from its address'));
			return;
		}
		const advice = this.#wrongPassphrases > 0 ? 'That was not the passphrase.' : 'Your host has the passphrase.';
		request.prompt([{prompt: 'Passphrase: ', echo: false}], 'Parlor', advice, (answers: string[] | Error) => {
			if (!Array.isArray(answers)) return;
			// Asked again, since many connections can wait at their prompts together.
			if (!guesses.isBarred(network) && passphrase.matches(answers[0] ?? '')) {
				const fingerprint = this.#proved?.username === request.username ? this.#proved.fingerprint : undefined;
				if (fingerprint) passphrase.remember(fingerprint);
				this.#admit(request, fingerprint);
				return;
			}
			guesses.countWrong(network);
			this.#refuse(request);
			if (++this.#wrongPassphrases === MOST_WRONG_PASSPHRASES) onGiveUp('wrong passphrase');
		});
	}
}
