import type {AuthContext, AuthenticationType, KeyboardAuthContext, PublicKeyAuthContext} from 'ssh2';
import {type Message, msg} from '../../messages/message.js';
import {english} from '../../messages/translate.js';
import {type Origin, TUNNEL} from '../../party/lobby/guess-limit.js';
import {excerpt} from '../../utils/text.js';
import type {Access} from './access.js';
import {fingerprintOf, parseKey} from './keys.js';
import type {Passphrase} from './passphrase.js';
import type {PassphraseGuesses} from './passphrase-guesses.js';

export interface Credentials {
	readonly username: string;
	/** Of the key that the client proved to hold. A guest has none. */
	readonly fingerprint: string | undefined;
}

interface LoginOptions {
	readonly access: Access;
	readonly isKeysOnly: boolean;
	readonly guesses: PassphraseGuesses;
	readonly isConnected: () => boolean;
	readonly network: string;
	readonly onAdmitted: (credentials: Credentials) => void;
	readonly onGiveUp: () => void;
}

/** Enough for an agent full of keys, each offered and then signed with. */
const MAX_REQUESTS = 40;
const MAX_WRONG_PASSPHRASES = 3;

const TYPED_METHODS: AuthenticationType[] = ['keyboard-interactive', 'password'];

/** Authenticates one connection. */
export class Login {
	readonly #options: LoginOptions;
	#requests = 0;
	#wrongPassphrases = 0;
	/** A key that has been proved, and has yet to give the passphrase. */
	#proved: Credentials | undefined;
	#username: string | undefined;
	#failure: Message | undefined;

	constructor(options: LoginOptions) {
		this.#options = options;
	}

	/** Why the client is not in, if it has tried. */
	get failureCause(): Message | undefined {
		if (this.#username === undefined) return undefined;
		const cause = this.#failure ?? msg(`refused.nothingTried.${this.#options.access.kind}`);
		return msg('refused.withUser', {cause, user: excerpt(this.#username)});
	}

	/** ssh2 gives no request, and no way to answer, for a method that it does not know. */
	answer(request: AuthContext | undefined): void {
		const {access, isKeysOnly} = this.#options;
		this.#username = request?.username ?? this.#username ?? '';
		if (!request) this.#giveUp(msg('refused.unknownMethod'));
		else if (++this.#requests > MAX_REQUESTS) this.#giveUp(msg('refused.tooManyAttempts'));
		else if (request.method === 'publickey') this.#answerKey(request);
		else if (access.kind === 'keys' || !TYPED_METHODS.includes(request.method)) this.#refuse(request);
		else if (isKeysOnly && !this.#keyOf(request)) this.#turnAway(request, msg('refused.guest'), msg('login.needsKey'));
		else if (access.kind === 'open') this.#admit(request, undefined);
		else if (request.method === 'keyboard-interactive') this.#askPassphrase(request, access.passphrase);
		else this.#checkPassphrase(request, access.passphrase, 'password' in request ? request.password : undefined);
	}

	#giveUp(failure: Message): void {
		this.#failure = failure;
		this.#options.onGiveUp();
	}

	/** Only one way of logging in can tell a client why. OpenSSH tries it before a password. */
	#turnAway(request: AuthContext, failure: Message, advice: Message): void {
		const {onGiveUp} = this.#options;
		this.#failure = failure;
		if (request.method === 'keyboard-interactive') request.prompt([], '', `${english(advice)}\n`, onGiveUp);
		else onGiveUp();
	}

	/** The key that has been proved for the request's user name. */
	#keyOf({username}: AuthContext): string | undefined {
		return this.#proved?.username === username ? this.#proved.fingerprint : undefined;
	}

	#originOf(request: AuthContext): Origin {
		return {network: this.#options.network, who: this.#keyOf(request) ?? request.username.slice(0, 100)};
	}

	#whyBarred(): Message {
		return this.#options.network === TUNNEL ? msg('refused.barredInTunnel') : msg('refused.barred');
	}

	#refuse(request: AuthContext, failure?: Message): void {
		this.#failure = failure ?? this.#failure;
		// Offering `publickey` again after a key has been proved makes OpenSSH go round in circles.
		const methods: AuthenticationType[] = this.#proved ? [] : ['publickey'];
		request.reject(this.#options.access.kind === 'keys' ? methods : [...methods, ...TYPED_METHODS]);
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
			const failure = msg('refused.unknownKeyType', {type: excerpt(request.key.algo)});
			this.#refuse(request, access.kind === 'keys' ? failure : undefined);
		} else if (access.kind === 'keys' && !access.keys.has(fingerprint)) {
			this.#refuse(request, msg('refused.unlistedKey', {fingerprint}));
		} else if (!signature) {
			if (access.kind === 'keys') this.#failure = msg('refused.lockedKey', {fingerprint});
			// ssh2 would answer with plain `ssh-rsa`, which Dropbear takes as an order to sign with SHA-1.
			if (hashAlgo) request.key.algo = hashAlgo.replace('sha', 'rsa-sha2-');
			// Without a signature the client is only asking whether the key is acceptable, so accepting admits nobody.
			request.accept();
		} else if (!blob || key.verify(blob, signature, hashAlgo) !== true) {
			// `verify` can return an Error, which is truthy.
			this.#refuse(request, msg('refused.badSignature', {fingerprint}));
		} else if (access.kind !== 'passphrase' || access.passphrase.wasGivenBy(fingerprint)) {
			this.#admit(request, fingerprint);
		} else {
			this.#proved = {username, fingerprint};
			request.reject(TYPED_METHODS, true);
		}
	}

	#askPassphrase(request: KeyboardAuthContext, passphrase: Passphrase): void {
		const {guesses} = this.#options;
		if (guesses.isBarred(this.#originOf(request))) {
			this.#turnAway(request, this.#whyBarred(), msg('lobby.tooManyGuesses'));
			return;
		}
		// OpenSSH may just have asked for the passphrase of the visitor's own key, so the advice says which one is meant.
		const advice = this.#wrongPassphrases > 0 ? english('login.wrongPassphrase') : english('login.advice');
		// Dropbear puts nothing between the title, the advice and the prompt.
		request.prompt(
			[{prompt: `${english('login.prompt')} `, echo: false}],
			'',
			`${advice}\n`,
			(answers: string[] | Error) => {
				if (Array.isArray(answers)) this.#checkPassphrase(request, passphrase, answers[0]);
			},
		);
	}

	#checkPassphrase(request: AuthContext, passphrase: Passphrase, guess: unknown): void {
		const {guesses, isConnected} = this.#options;
		// A request to change a password carries an object where the text should be.
		const isRight = typeof guess === 'string' && passphrase.matches(guess);
		guesses.inTurn(this.#originOf(request), () => isConnected() && this.#answerGuess(request, passphrase, isRight));
	}

	#answerGuess(request: AuthContext, passphrase: Passphrase, isRight: boolean): void {
		const {guesses, onGiveUp} = this.#options;
		const origin = this.#originOf(request);
		// This is checked again after the prompt, since many connections can be waiting at their prompts at once.
		if (guesses.isBarred(origin)) {
			this.#giveUp(this.#whyBarred());
		} else if (isRight) {
			const fingerprint = this.#keyOf(request);
			if (fingerprint) passphrase.remember(fingerprint);
			this.#admit(request, fingerprint);
		} else {
			guesses.countWrong(origin);
			this.#refuse(request, msg('refused.wrongPassphrase'));
			if (++this.#wrongPassphrases === MAX_WRONG_PASSPHRASES) onGiveUp();
		}
	}
}
