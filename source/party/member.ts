import {type Avatar, type AvatarMemory, freeAvatar} from '../core/avatar.js';
import {repairName} from '../core/names.js';
import type {Message} from '../messages/message.js';
import type {FeedLine} from '../protocol/snapshot.js';
import type {Trainer} from '../puzzles/trainer.js';
import type {Findings} from '../review/findings.js';
import type {Review} from '../review/review.js';
import {Publisher} from '../utils/publisher.js';
import {digestOf, randomGroups, tidyCode} from '../utils/secrets.js';
import type {Origin} from './lobby/guess-limit.js';
import {VisitorState} from './talk/visitor-state.js';

interface Arrival {
	readonly username: string;
	/** Of the key that was proved. Without one the member is a guest. */
	readonly fingerprint?: string | undefined;
	/** Where they come from, for the limits that a guest could otherwise shed by logging in again. */
	readonly network?: string;
	/** Asked for with the member's id. A guest has none. */
	readonly avatarMemory?: ((id: string) => AvatarMemory | undefined) | undefined;
	readonly address?: string | undefined;
	/** The latest estimate for their link, in milliseconds. */
	readonly roundTrip?: () => number;
	/** Ends the connection, with a last word. */
	readonly hangUp?: (farewell: Message) => void;
}

/** Who a member is to the server's operator. It is plain data, and can be kept after they have gone. */
export interface Identity extends Pick<Arrival, 'fingerprint' | 'address'> {
	readonly id: string;
	readonly name: string;
	readonly network: string;
}

/** Moves are counted apart, so that a few minutes of play do not push the talk out. */
const MAX_MOVES = 120;
const MAX_OTHER_LINES = 200;

/** The identity that a guest's code stands for. Only this is stored, never the code. */
export function guestId(code: string): string {
	return digestOf('guest', tidyCode(code));
}

/** One keyboard or connection: who it is, and what it has been told. It publishes whenever its snapshot may differ. */
export class Member extends Publisher {
	/** A lobby replaces it with the one that this identity had before. */
	state = new VisitorState();
	/** From their first puzzle on. */
	trainer: Trainer | undefined;
	readonly #arrival: Arrival;
	readonly #keyDigest: string | undefined;
	#id: string;
	#name: string;
	#seatCode: string | undefined;
	#avatar: Avatar | undefined;
	#feed: readonly FeedLine[] = [];
	#told = 0;
	#review: Review | undefined;

	constructor(arrival: Arrival) {
		super();
		const {username, fingerprint} = arrival;
		this.#arrival = arrival;
		this.#keyDigest = fingerprint ? digestOf('key', fingerprint) : undefined;
		this.#name = repairName(username);
		this.#seatCode = fingerprint ? undefined : randomGroups(3);
		this.#id = fingerprint ? digestOf('key', fingerprint, username) : guestId(this.#seatCode ?? '');
	}

	/** What holds a seat: a key together with a user name, or a guest's code. Never a name alone. */
	get id(): string {
		return this.#id;
	}

	/** A digest of the SSH key alone, or else the guest's id. Removals and mutes go by it, so a new user name sheds neither. */
	get key(): string {
		return this.#keyDigest ?? this.#id;
	}

	get network(): string {
		return this.#arrival.network ?? '';
	}

	get identity(): Identity {
		const {fingerprint, address} = this.#arrival;
		return {id: this.#id, name: this.#name, fingerprint, address, network: this.network};
	}

	get origin(): Origin {
		const {fingerprint, username} = this.#arrival;
		return {network: this.network, who: fingerprint ?? username};
	}

	get roundTrip(): number {
		return this.#arrival.roundTrip?.() ?? 0;
	}

	get name(): string {
		return this.#name;
	}

	/** The one that they have been given or have chosen, if any. */
	get ownAvatar(): Avatar | undefined {
		return this.#arrival.avatarMemory?.(this.#id)?.recall() ?? this.#avatar;
	}

	get avatar(): Avatar {
		return this.ownAvatar ?? freeAvatar(this.#name);
	}

	/** What gets a guest their seat back. A member with a key needs none. */
	get seatCode(): string | undefined {
		return this.#seatCode;
	}

	get feed(): readonly FeedLine[] {
		return this.#feed;
	}

	get findings(): Findings | undefined {
		return this.#review?.findings;
	}

	/** A member has one review at a time, so the last is stopped. */
	setReview(review: Review | undefined): void {
		this.#review?.stop();
		this.#review = review;
	}

	hangUp(farewell: Message): void {
		this.#arrival.hangUp?.(farewell);
	}

	rename(name: string): void {
		this.#name = name;
		this.publish();
	}

	setAvatar(avatar: Avatar): void {
		this.#avatar = avatar;
		this.#arrival.avatarMemory?.(this.#id)?.remember(avatar);
		this.publish();
	}

	/** Becomes the guest that a code was given to. */
	adopt(seatCode: string): void {
		this.#seatCode = tidyCode(seatCode).replace(/.{4}(?!$)/g, '$&-');
		this.#id = guestId(seatCode);
	}

	/** Adds lines to the feed. It does not publish: the caller does, once its change is complete. */
	hear(lines: readonly Omit<FeedLine, 'id'>[]): void {
		if (lines.length === 0) return;
		const feed = [...this.#feed, ...lines.map(line => ({...line, id: ++this.#told}))];
		const room = {moves: MAX_MOVES, others: MAX_OTHER_LINES};
		this.#feed = feed
			.reverse()
			.filter(({kind}) => room[kind === 'move' ? 'moves' : 'others']-- > 0)
			.reverse();
	}

	/** Tells this member alone, at once. */
	tell(message: Message): void {
		this.hear([{kind: 'alert', message}]);
		this.publish();
	}

	/** For a move to another place, where the old feed and review are of no use. */
	clearFeed(): void {
		this.#feed = [];
		this.setReview(undefined);
	}
}
