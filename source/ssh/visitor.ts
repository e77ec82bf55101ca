import {repairName} from '../core/names.js';
import {Publisher} from '../core/publisher.js';
import type {Credentials} from './login.js';
import type {Room} from './room.js';
import {digestOf, randomGroups, tidyCode} from './secrets.js';

/** The identity that a guest's code stands for. Only this is stored, never the code. */
export function guestId(code: string): string {
	return digestOf('guest', tidyCode(code));
}

/** One person on one connection: who they are, and where in the house. */
export class Visitor extends Publisher {
	readonly #network: string;
	readonly #hangUp: (farewell: string) => void;
	readonly #key: string | undefined;
	#id: string;
	#name: string;
	#seatCode: string | undefined;
	#room: Room | undefined;
	#news: {readonly text: string} | undefined;

	constructor({username, fingerprint}: Credentials, network: string, hangUp: (farewell: string) => void) {
		super();
		this.#network = network;
		this.#hangUp = hangUp;
		this.#key = fingerprint ? digestOf('key', fingerprint) : undefined;
		this.#name = repairName(username);
		this.#seatCode = fingerprint ? undefined : randomGroups(3);
		this.#id = fingerprint ? digestOf('key', fingerprint, username) : guestId(this.#seatCode ?? '');
	}

	/** What owns a seat: a key together with a user name, or a guest's code. Never a name alone. */
	get id(): string {
		return this.#id;
	}

	/** The same for one key under any user name. A guest has only their code. */
	get person(): string {
		return this.#key ?? this.#id;
	}

	get network(): string {
		return this.#network;
	}

	get name(): string {
		return this.#name;
	}

	/** What gets a guest their seat back. A visitor with a key needs none. */
	get seatCode(): string | undefined {
		return this.#seatCode;
	}

	/** `undefined` in the lobby. */
	get room(): Room | undefined {
		return this.#room;
	}

	/** The last thing that they were told. */
	get news(): {readonly text: string} | undefined {
		return this.#news;
	}

	/** Ends the connection, with a last word. */
	hangUp(farewell: string): void {
		this.#hangUp(farewell);
	}

	rename(name: string): void {
		this.#name = name;
		this.publish();
	}

	/** Becomes the guest that a code was given to. */
	adopt(seatCode: string): void {
		this.#seatCode = tidyCode(seatCode).replace(/.{4}(?!$)/g, '$&-');
		this.#id = guestId(seatCode);
	}

	goTo(room: Room | undefined): void {
		this.#room = room;
		this.#news = undefined;
		this.publish();
	}

	tell(text: string): void {
		this.#news = {text};
		this.publish();
	}
}
