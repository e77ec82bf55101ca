import type {AuthContext, AuthenticationType, KeyboardAuthContext, PublicKeyAuthContext} from 'ssh2';
import {english} from '../../messages/translate.js';
import type {GuessLimit} from '../../party/lobby/guess-limit.js';
import {quoted} from '../../utils/text.js';
import type {Access} from './access.js';
import {fingerprintOf, parseKey} from './keys.js';
import type {Passphrase} from './passphrase.js';

export interface Credentials {
	readonly username: string;
	/** Of the key that the client proved to hold. A guest has none. */
	readonly fingerprint: string | undefined;
}

interface LoginOptions {
	readonly access: Access;
	readonly guesses: GuessLimit;
	readonly network: string;
	readonly onAdmitted: (credentials: Credentials) => void;
	readonly onGiveUp: () => void;
}

/** Enough for an agent full of keys, each offered and then signed with. */
const MAX_REQUESTS = 40;
const MAX_WRONG_PASSPHRASES = 3;

const BARRED = 'too many wrong passphrases from its address';
const BY_TYPING: AuthenticationType[] = ['keyboard-interactive', 'password'];

/** OpenSSH may just have asked for another passphrase, that of the visitor's own key. */
const ADVICE = "Type the passphrase that your host gave you. It is not your SSH key's.";

/** One connection's way in. */
export class Login {
	readonly #options: LoginOptions;
	#requests = 0;
	#wrongPassphrases = 0;
	/** A key that has been proved, and has yet to give the passphrase. */
	#proved: Credentials | undefined;
	#username: string | undefined;
	#fault: string | undefined;

	constructor(options: LoginOptions) {
		this.#options = options;
	}

	/** Why the client is not in, if it has tried. */
	get obstacle(): string | undefined {
		if (this.#username === undefined) return undefined;
		const lack = {keys: 'no key offered', passphrase: 'no passphrase given', open: 'no way of logging in tried'};
		return `${this.#fault ?? lack[this.#options.access.kind]} (user ${quoted(this.#username)})`;
	}

	/** ssh2 gives no request, and no way to answer, for a method that it does not know. */
	answer(request: AuthContext | undefined): void {
		const {access} = this.#options;
		this.#username = request?.username ?? this.#username ?? '';
		if (!request) this.#giveUp('a way of logging in that Parlor does not offer');
		else if (++this.#requests > MAX_REQUESTS) this.#giveUp('too many attempts to log in');
		else if (request.method === 'publickey') this.#answerKey(request);
		else if (access.kind === 'keys' || !BY_TYPING.includes(request.method)) this.#refuse(request);
		else if (access.kind === 'open') this.#admit(request, undefined);
		else if (request.method === 'keyboard-interactive') this.#askPassphrase(request, access.passphrase);
		else this.#judge(request, access.passphrase, 'password' in request ? request.password : undefined);
	}

	#giveUp(fault: string): void {
		this.#fault = fault;
		this.#options.onGiveUp();
	}

	#refuse(request: AuthContext, fault?: string): void {
		this.#fault = fault ?? this.#fault;
		// Offering `publickey` again after a key has been proved makes OpenSSH go round in circles.
		const methods: AuthenticationType[] = this.#proved ? [] : ['publickey'];
		request.reject(this.#options.access.kind === 'keys' ? methods : [...methods, ...BY_TYPING]);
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
		if (!key || !fingerprint) {
			const fault = `a kind of key that Parlor cannot read, ${quoted(request.key.algo)}`;
			this.#refuse(request, access.kind === 'keys' ? fault : undefined);
		} else if (access.kind === 'keys' && !access.keys.has(fingerprint)) {
			this.#refuse(request, `key not listed, ${fingerprint}`);
		} else if (!signature) {
			if (access.kind === 'keys') this.#fault = `a listed key was offered but not unlocked, ${fingerprint}`;
			// ssh2 would answer with plain `ssh-rsa`, which Dropbear takes as an order to sign with SHA-1.
			if (hashAlgo) request.key.algo = hashAlgo.replace('sha', 'rsa-sha2-');
			// Only a question: would this key do? Accepting it admits nobody.
			request.accept();
		} else if (!blob || key.verify(blob, signature, hashAlgo) !== true) {
			// `verify` can return an Error, which is truthy.
			this.#refuse(request, `a bad signature for the key ${fingerprint}`);
		} else if (access.kind !== 'passphrase' || access.passphrase.wasGivenBy(fingerprint)) {
			this.#admit(request, fingerprint);
		} else {
			this.#proved = {username, fingerprint};
			request.reject(BY_TYPING, true);
		}
	}

	#askPassphrase(request: KeyboardAuthContext, passphrase: Passphrase): void {
		const {guesses, network, onGiveUp} = this.#options;
		if (guesses.isBarred(network)) {
			this.#fault = BARRED;
			request.prompt([], '', `${english('lobby.tooManyGuesses')}\n`, onGiveUp);
			return;
		}
		const advice = this.#wrongPassphrases > 0 ? 'That was not the passphrase.' : ADVICE;
		// Dropbear puts nothing between the title, the advice and the prompt.
		request.prompt([{prompt: 'Parlor passphrase: ', echo: false}], '', `${advice}\n`, (answers: string[] | Error) => {
			if (Array.isArray(answers)) this.#judge(request, passphrase, answers[0]);
		});
	}

	/** A request to change a password carries an object where the text should be. */
	#judge(request: AuthContext, passphrase: Passphrase, guess: unknown): void {
		const {guesses, network, onGiveUp} = this.#options;
		// Asked even after a prompt, since many connections can wait at their prompts together.
		if (guesses.isBarred(network)) {
			this.#giveUp(BARRED);
		} else if (typeof guess === 'string' && passphrase.matches(guess)) {
			const fingerprint = this.#proved?.username === request.username ? this.#proved.fingerprint : undefined;
			if (fingerprint) passphrase.remember(fingerprint);
			this.#admit(request, fingerprint);
		} else {
			guesses.countWrong(network);
			this.#refuse(request, 'wrong passphrase');
			if (++this.#wrongPassphrases === MAX_WRONG_PASSPHRASES) onGiveUp();
		}
	}
}
