import {GuessLimit, MAX_WRONG, type Origin, TUNNEL} from '../../party/lobby/guess-limit.js';

/** That makes 150 guesses in five minutes, for everybody in the tunnel together. */
const PAUSE_MS = 2000;

/**
 * In the tunnel nobody can be told from anybody else for certain, so barring all would let one lock the rest out.
 * After many wrong guesses they take turns instead, with a pause after each wrong one. A right guess waits its turn
 * too, or a slow answer would already be an answer.
 */
export class PassphraseGuesses extends GuessLimit {
	readonly #waiting: (() => void)[] = [];
	#pause: NodeJS.Timeout | undefined;

	/** Calls `check` when it is its turn. */
	inTurn({network}: Origin, check: () => void): void {
		if (network === TUNNEL && this.#pause) this.#waiting.push(check);
		else check();
	}

	override countWrong(origin: Origin): void {
		super.countWrong(origin);
		if (origin.network !== TUNNEL || this.wrongInTunnel <= MAX_WRONG) return;
		this.#pause = setTimeout(() => {
			this.#pause = undefined;
			while (!this.#pause && this.#waiting.length > 0) this.#waiting.shift()?.();
		}, PAUSE_MS).unref();
	}
}
