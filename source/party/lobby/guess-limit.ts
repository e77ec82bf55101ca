export const MAX_WRONG = 10;
const WINDOW_MS = 5 * 60_000;

/** One IPv6 subscriber has a whole /64, so that counts as one address. */
export function networkOf(address: string): string {
	const plain = address.replace(/^::ffff:(?=\d+\.)/, '');
	if (!plain.includes(':')) return plain;
	const [head = [], tail = []] = plain.split('::').map(half => half.split(':').filter(Boolean));
	const groups = [...head, ...new Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
	return `${groups.slice(0, 4).join(':')}::/64`;
}

/** In place of a network, for all who come through the server's tunnel and so have no address of their own. */
export const TUNNEL = 'tunnel';

/** What a limit goes by, where a new login must not shed it. */
export interface Origin {
	readonly network: string;
	/** Their key's fingerprint, or else their user name. It is only as good as their word. */
	readonly who: string;
}

export function isSameOrigin(one: Origin | undefined, other: Origin): boolean {
	return one?.network === other.network && (one.network !== TUNNEL || one.who === other.who);
}

/** Counts the wrong guesses at one kind of secret: by network, and in the tunnel by person too. */
export class GuessLimit {
	readonly #byNetwork = new RecentCounts();
	readonly #inTunnel = new RecentCounts();

	isBarred({network, who}: Origin): boolean {
		return (network === TUNNEL ? this.#inTunnel.of(who) : this.#byNetwork.of(network)) >= MAX_WRONG;
	}

	/** Somebody who changes their name with every guess is never barred, so callers must limit this sum too. */
	get wrongInTunnel(): number {
		return this.#byNetwork.of(TUNNEL);
	}

	countWrong({network, who}: Origin): void {
		this.#byNetwork.add(network);
		if (network === TUNNEL) this.#inTunnel.add(who);
	}
}

/** Each count lapses a while after it began. */
class RecentCounts {
	/** In the order in which they lapse. */
	readonly #counts = new Map<string, {count: number; readonly until: number}>();

	of(key: string): number {
		for (const [known, {until}] of this.#counts) {
			if (until > performance.now()) break;
			this.#counts.delete(known);
		}
		return this.#counts.get(key)?.count ?? 0;
	}

	add(key: string): void {
		const record = this.#counts.get(key) ?? {count: 0, until: performance.now() + WINDOW_MS};
		record.count++;
		this.#counts.set(key, record);
	}
}
