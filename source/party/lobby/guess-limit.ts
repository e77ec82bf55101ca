const MAX_WRONG = 10;
const WINDOW_MS = 5 * 60_000;

/** One IPv6 subscriber has a whole /64, so that counts as one address. */
export function networkOf(address: string): string {
	const plain = address.replace(/^::ffff:(?=\d+\.)/, '');
	if (!plain.includes(':')) return plain;
	const [head = [], tail = []] = plain.split('::').map(half => half.split(':').filter(Boolean));
	const groups = [...head, ...new Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
	return `${groups.slice(0, 4).join(':')}::/64`;
}

/** Counts each network's wrong guesses at one kind of secret. */
export class GuessLimit {
	/** In the order in which they expire. */
	readonly #wrong = new Map<string, {count: number; readonly until: number}>();

	isBarred(network: string): boolean {
		for (const [known, {until}] of this.#wrong) {
			if (until > performance.now()) break;
			this.#wrong.delete(known);
		}
		return (this.#wrong.get(network)?.count ?? 0) >= MAX_WRONG;
	}

	countWrong(network: string): void {
		const record = this.#wrong.get(network) ?? {count: 0, until: performance.now() + WINDOW_MS};
		record.count++;
		this.#wrong.set(network, record);
	}
}
