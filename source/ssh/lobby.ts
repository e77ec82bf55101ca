import {IllegalArgumentException, messageOf, refusalOf} from '../core/errors.js';
import {Publisher} from '../core/publisher.js';
import {randomLetters} from '../core/random.js';
import {quoted} from '../core/words.js';
import {Archive, type ArchiveOptions} from '../storage/archive.js';
import {SaveError} from '../storage/errors.js';
import {Guesses, TOO_MANY_GUESSES} from './guesses.js';
import {type House, Room} from './room.js';
import {RoomFiles, type RoomPlan} from './room-files.js';
import {digestOf, isSameSecret, tidyCode} from './secrets.js';
import {guestId, type Visitor} from './visitor.js';

interface LobbyOptions extends Omit<ArchiveOptions, 'onError'> {
	readonly folder: string;
	readonly seed: string | undefined;
	readonly log: (line: string) => void;
	/** How long a seat waits for its player before a bot stands in. */
	readonly graceMs: number;
	/** How long a table that everybody has left stays in memory. */
	readonly idleMs: number;
	/** The most connections from one address. It may open as many tables as that many visitors. */
	readonly maxPerAddress: number;
}

const CODE_LETTERS = 5;
const MOST_TABLES_EACH = 3;
const MOST_TABLES = 2000;

/** All the tables of a server, and the ways to them. Refusals throw `IllegalArgumentException`. */
export class Lobby extends Publisher {
	readonly #options: LobbyOptions;
	readonly #files: RoomFiles;
	readonly #house: House;
	/** By a digest of the code, so that the time of a search says nothing about any code. */
	readonly #rooms = new Map<string, Room>();
	readonly #idle = new Map<Room, NodeJS.Timeout>();
	/** The address that each table was opened from. A guest is somebody new at each login, but an address is not. */
	readonly #openers = new WeakMap<Room, string>();
	readonly #guesses = new Guesses();

	constructor(options: LobbyOptions) {
		super();
		const {folder, isSaving, log, games, graceMs, seed} = options;
		this.#options = options;
		this.#files = new RoomFiles(folder, isSaving, log);
		this.#house = {
			graceMs,
			seed,
			log,
			archive: onError => new Archive(folder, {...options, onError}),
			changed: room => this.#changed(room),
			moved: room => this.#files.catchUp(room.record),
			close: (room, reason) => this.#close(room, reason),
			failed: (room, error) => this.#fail(room, error),
		};
		for (const record of this.#files.readAll(games)) {
			const room = new Room(record, this.#house);
			this.#rooms.set(digestOf(room.code), room);
			this.#restSoon(room);
		}
		this.tidy();
	}

	/** The visitor's own tables first, then the listed ones that somebody is at. */
	tablesFor(visitor: Visitor): Room[] {
		const others = [...this.#rooms.values()].filter(
			room => room.plan.isListed && room.presences.includes('here') && room.seatOf(visitor) === undefined,
		);
		return [...this.#ownedBy(visitor.id), ...others.sort((one, other) => (one.code < other.code ? -1 : 1))];
	}

	/** Takes a new arrival to the table of a code, or back to their seat. Otherwise they stay in the lobby. */
	welcome(visitor: Visitor, code: string | undefined): void {
		const [own] = this.#ownedBy(visitor.id);
		if (code !== undefined) this.follow(visitor, code);
		else if (own) this.#enter(visitor, own);
	}

	create(visitor: Visitor, plan: RoomPlan): void {
		this.#expectRoomFor(visitor);
		if (this.#rooms.size >= MOST_TABLES)
			throw new IllegalArgumentException('The server has no room for another table.');
		const opened = [...this.#rooms.values()].filter(room => this.#openers.get(room) === visitor.network);
		if (opened.length >= MOST_TABLES_EACH * this.#options.maxPerAddress)
			throw new IllegalArgumentException('Too many tables have been opened from your address.');
		let code: string;
		do code = randomLetters(CODE_LETTERS);
		while (this.#rooms.has(digestOf(code)));
		const room = new Room({...plan, code, chairs: [], match: undefined}, this.#house);
		this.#rooms.set(digestOf(code), room);
		this.#openers.set(room, visitor.network);
		room.enter(visitor);
		room.sitDown(visitor);
	}

	/** Goes to a table, and takes a seat if one is free. */
	join(visitor: Visitor, room: Room): void {
		if (!this.#enter(visitor, room) || room.seatOf(visitor) !== undefined) return;
		const refusal = refusalOf(() => this.sitDown(visitor, room));
		if (!refusal) return;
		const mayBeBack = visitor.seatCode !== undefined && room.presences.includes('away');
		visitor.tell(`${mayBeBack ? 'If a seat is yours, enter its code in the lobby.' : refusal} You are watching.`);
	}

	watch(visitor: Visitor, room: Room): void {
		this.#enter(visitor, room);
	}

	sitDown(visitor: Visitor, room: Room): void {
		if (!room.whyFull) this.#expectRoomFor(visitor);
		room.sitDown(visitor);
	}

	/** A table's code leads to that table, and a guest's code to their seat. */
	follow(visitor: Visitor, typed: string): void {
		if (this.#guesses.isBarred(visitor.network)) throw new IllegalArgumentException(TOO_MANY_GUESSES);
		const code = tidyCode(typed);
		const room = this.#rooms.get(digestOf(code));
		const [held] = this.#ownedBy(guestId(code));
		if (room && isSameSecret(room.code, code)) {
			this.join(visitor, room);
		} else if (held) {
			visitor.adopt(code);
			this.#enter(visitor, held);
		} else {
			this.#guesses.countWrong(visitor.network);
			throw new IllegalArgumentException(`No table or seat has the code ${quoted(typed)}.`);
		}
	}

	/** Forgets the tables and games that nobody has touched for a month. */
	tidy(): void {
		for (const room of this.#rooms.values()) {
			if (room.visitors.length === 0 && this.#files.isAbandoned(room.code)) this.#close(room, '');
		}
		this.#files.prune([...this.#rooms.values()].map(room => room.record.match?.id));
	}

	/** Syncs every game to disk. The tables stay there for the next start. */
	close(): void {
		for (const timer of this.#idle.values()) clearTimeout(timer);
		for (const room of this.#rooms.values()) {
			this.#files.catchUp(room.record);
			room.clear('');
		}
	}

	/** The one that they were at last comes first. */
	#ownedBy(id: string): Room[] {
		const visitOf = ({chairs}: Room): number => chairs.find(({owner}) => owner === id)?.visited ?? 0;
		const rooms = [...this.#rooms.values()].filter(room => room.seatOf({id}) !== undefined);
		return rooms.sort((one, other) => visitOf(other) - visitOf(one));
	}

	#expectRoomFor({id}: Visitor): void {
		if (this.#ownedBy(id).length < MOST_TABLES_EACH) return;
		throw new IllegalArgumentException(`You have a seat at ${MOST_TABLES_EACH} tables already. Give one up first.`);
	}

	#enter(visitor: Visitor, room: Room): boolean {
		try {
			room.enter(visitor);
			return true;
		} catch (error) {
			if (!(error instanceof SaveError)) throw error;
			// The reason names a path, which is the operator's business.
			this.#options.log(`table ${room.code}: ${error.message}`);
			visitor.tell(`The game at table ${room.code} can't be opened. The server's log says why.`);
			return false;
		}
	}

	#changed(room: Room): void {
		if (!this.#rooms.has(digestOf(room.code))) return;
		if (room.chairs.every(({owner}) => owner === undefined) && room.visitors.length === 0) {
			this.#close(room, '');
			return;
		}
		this.#files.write(room.record);
		if (room.visitors.length > 0) this.#stopResting(room);
		else this.#restSoon(room);
		this.publish();
	}

	/** Only a game under way is worth coming back to. It stays on disk. */
	#restSoon(room: Room): void {
		if (this.#idle.has(room)) return;
		const rest = (): void => {
			this.#idle.delete(room);
			if (room.sitting?.table.journal?.problem) return;
			if (this.#options.isSaving && this.#isUnderWay(room)) room.clear('');
			else this.#close(room, '');
		};
		this.#idle.set(room, setTimeout(rest, this.#options.idleMs));
	}

	#isUnderWay(room: Room): boolean {
		const {match} = room.record;
		if (!match) return false;
		const isOver = room.sitting?.isOver ?? this.#house.archive(error => this.#fail(room, error)).isFinished(match.id);
		return !isOver;
	}

	#stopResting(room: Room): void {
		clearTimeout(this.#idle.get(room));
		this.#idle.delete(room);
	}

	#close(room: Room, reason: string): void {
		if (room.sitting && !room.sitting.isOver) this.#options.log(`table ${room.code}: closed in the middle of its game`);
		this.#stopResting(room);
		this.#rooms.delete(digestOf(room.code));
		this.#files.remove(room.code);
		room.clear(reason);
		this.publish();
	}

	#fail(room: Room, error: unknown): void {
		this.#options.log(`table ${room.code} failed: ${messageOf(error)}`);
		room.clear(`Something went wrong at table ${room.code}. Its game is kept.`);
		if (this.#rooms.has(digestOf(room.code))) this.#restSoon(room);
		this.publish();
	}
}
