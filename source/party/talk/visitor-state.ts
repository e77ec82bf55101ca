import type {Message} from '../../messages/message.js';
import {itemAt} from '../../utils/lists.js';
import {RateLimit} from '../../utils/rate-limit.js';

/** Bounds the memory that a server spends on people who may never come back. */
const MAX_VISITORS = 5000;
const MAX_MUTED = 200;

/** What a visitor has chosen or incurred. It belongs to their key or their guest's code, and outlasts a connection. */
export class VisitorState {
	readonly nudges = new RateLimit(1, 5000);
	readonly messages = new RateLimit(5, 10_000);
	/** For telling a table that they came, went or changed seats. */
	readonly announcements = new RateLimit(6, 60_000);
	readonly renames = new RateLimit(6, 60_000);
	/** What they are to be told when they come back. */
	unread: Message | undefined;
	#muted: ReadonlySet<string> = new Set();

	/** The `key` of each member whom they do not want to hear, oldest first. It is replaced, and never changed. */
	get muted(): ReadonlySet<string> {
		return this.#muted;
	}

	get hasMutes(): boolean {
		return this.#muted.size > 0;
	}

	hasMuted(key: string): boolean {
		return this.#muted.has(key);
	}

	setMuted(key: string, isMuted: boolean): void {
		const others = [...this.#muted].filter(each => each !== key);
		this.#muted = new Set((isMuted ? [...others, key] : others).slice(-MAX_MUTED));
	}
}

/** The state of a server's visitors, by their `key`. */
export class VisitorStates {
	/** Those who came longest ago are first. */
	readonly #states = new Map<string, VisitorState>();

	of(key: string): VisitorState {
		const state = this.#states.get(key) ?? new VisitorState();
		this.#states.delete(key);
		if (this.#states.size >= MAX_VISITORS) this.#forgetOne();
		this.#states.set(key, state);
		return state;
	}

	/** Mutes go last, so that a stream of guests does not undo anybody's. */
	#forgetOne(): void {
		const all = [...this.#states];
		const [key] = all.find(([, {hasMutes}]) => !hasMutes) ?? itemAt(all, 0);
		this.#states.delete(key);
	}
}
