import {IllegalArgumentException, refusalOf} from '../core/errors.js';
import type {BotLevel} from '../core/levels.js';
import {itemAt} from '../core/lists.js';
import {freeName} from '../core/names.js';
import {resultLine} from '../core/story.js';
import {quoted} from '../core/words.js';
import {type Archive, newGameId} from '../storage/archive.js';
import {botName, namesOf, newSetup, rematchOf, rotate, type Setup} from '../table/setup.js';
import type {Chair, Match, RoomPlan, RoomRecord} from './room-files.js';
import {type Presence, Sitting} from './sitting.js';
import type {Visitor} from './visitor.js';

/** What a room needs of the lobby. */
export interface House {
	readonly graceMs: number;
	readonly seed: string | undefined;
	/** The tables' games, whose bots report a failure to `onError`. */
	archive(onError: (error: unknown) => void): Archive;
	log(line: string): void;
	changed(room: Room): void;
	moved(room: Room): void;
	close(room: Room, reason: string): void;
	failed(room: Room, error: unknown): void;
}

/** Keeps a table's file small, however many guests come and are removed. */
const MOST_BARRED = 1000;

/** One table with the people at it: who sits where, who watches, and what the host may do. Refusals throw. */
export class Room {
	readonly code: string;
	readonly plan: RoomPlan;
	readonly #house: House;
	readonly #visitors = new Set<Visitor>();
	/** What each returning player missed, until they have read it. */
	readonly #recaps = new WeakMap<Visitor, readonly string[]>();
	#chairs: readonly Chair[];
	#match: Match | undefined;
	/** In memory only while somebody is here, and for a while after. */
	#sitting: Sitting | undefined;
	/** Those that the host has removed, by `id` and by `person`. They may still watch. */
	#barred: readonly string[];
	#hostId: string | undefined;
	/** Runs while the role is held for a host who is away. */
	#hostWait: NodeJS.Timeout | undefined;

	constructor({code, chairs, match, game, rules, isListed, clock, host, barred = []}: RoomRecord, house: House) {
		this.code = code;
		this.plan = {game, rules, isListed, clock};
		this.#house = house;
		this.#chairs = chairs;
		this.#match = match;
		this.#barred = barred;
		this.#hostId = host ?? chairs.find(({owner}) => owner)?.owner;
	}

	get record(): RoomRecord {
		return {
			code: this.code,
			...this.plan,
			chairs: this.#chairs,
			match: this.#match,
			host: this.#hostId,
			barred: this.#barred,
		};
	}

	get chairs(): readonly Chair[] {
		return this.#chairs;
	}

	get visitors(): readonly Visitor[] {
		return [...this.#visitors];
	}

	/** `undefined` while the host is away. */
	get host(): Visitor | undefined {
		return this.visitors.find(({id}) => id === this.#hostId);
	}

	get hasStarted(): boolean {
		return this.#match !== undefined;
	}

	get sitting(): Sitting | undefined {
		return this.#sitting;
	}

	get presences(): Presence[] {
		return this.#chairs.map(({bot, owner}) => {
			if (owner === undefined) return bot ? 'bot' : 'vacated';
			return this.visitors.some(({id}) => id === owner) ? 'here' : 'away';
		});
	}

	/** Why nobody else can sit down, if so. */
	get whyFull(): string | undefined {
		const {game, rules} = this.plan;
		if (this.#match) return 'The game has begun.';
		if (this.#chairs.length >= game.seats.most) return 'Every seat is taken.';
		return refusalOf(() => game.ruleBook.resolve(rules, Math.max(game.seats.least, this.#chairs.length + 1)));
	}

	seatOf({id}: Pick<Visitor, 'id'>): number | undefined {
		const seat = this.#chairs.findIndex(({owner}) => owner === id);
		return seat < 0 ? undefined : seat;
	}

	recapFor(visitor: Visitor): readonly string[] | undefined {
		return this.#recaps.get(visitor);
	}

	/** The visitor gets their seat if they have one, even from a stale connection, and otherwise watches. */
	enter(visitor: Visitor): void {
		if (this.#match) this.#sitting ??= this.#sit(this.#match);
		const seat = this.seatOf(visitor);
		if (seat !== undefined) {
			this.#chairs = this.#chairs.with(seat, {
				...itemAt(this.#chairs, seat),
				person: visitor.person,
				visited: Date.now(),
			});
			const missed = this.#sitting?.missedBy(seat) ?? [];
			if (missed.length > 0) this.#recaps.set(visitor, missed);
			const stale = this.visitors.find(({id}) => id === visitor.id);
			if (stale) this.#dismiss(stale);
			else this.#announce(`${itemAt(this.#chairs, seat).name} is back.`);
		}
		this.#visitors.add(visitor);
		visitor.goTo(this);
		this.#changed();
	}

	/** Their seat is held. */
	exit(visitor: Visitor): void {
		this.#visitors.delete(visitor);
		this.#recaps.delete(visitor);
		visitor.goTo(undefined);
		const seat = this.seatOf(visitor);
		if (seat !== undefined) this.#announce(`${itemAt(this.#chairs, seat).name} is away. The seat is held.`);
		this.#changed();
	}

	/** Leaves for good. */
	leave(visitor: Visitor): void {
		this.standUp(visitor);
		this.exit(visitor);
	}

	sitDown(visitor: Visitor): void {
		if (this.seatOf(visitor) !== undefined) return;
		const {id, person} = visitor;
		if (this.#barred.includes(id) || this.#barred.includes(person))
			throw new IllegalArgumentException('The host removed you, so you can only watch.');
		this.#addChair({name: freeName(visitor.name, namesOf(this.#chairs)), owner: id, person, visited: Date.now()});
	}

	standUp(visitor: Visitor): void {
		const seat = this.seatOf(visitor);
		if (seat !== undefined) this.#vacate(seat, 'left');
	}

	addBot(by: Visitor, bot: BotLevel): void {
		this.#expectHost(by);
		this.#addChair({name: botName(namesOf(this.#chairs)), bot});
	}

	remove(by: Visitor, seat: number): void {
		this.#expectHost(by);
		const {owner, person} = itemAt(this.#chairs, seat);
		if (owner) this.#barred = [...this.#barred, owner, person ?? owner].slice(-MOST_BARRED);
		this.#vacate(seat, 'was removed');
		this.visitors.find(({id}) => id === owner)?.tell('The host removed you from your seat. You are watching.');
	}

	start(by: Visitor): void {
		this.#expectHost(by);
		if (this.#match) throw new IllegalArgumentException('The game has begun.');
		const {game, rules} = this.plan;
		if (this.#chairs.length < game.seats.least) throw new IllegalArgumentException('Wait for a friend, or add a bot.');
		this.#begin(newSetup(game, {players: this.#chairs, rules}, this.#house.seed));
	}

	/** Any player may ask for it. Everyone stays seated, and a seat that was given up becomes a bot's. */
	rematch(by: Visitor): void {
		const sitting = this.#sitting;
		if (!sitting?.isOver || this.seatOf(by) === undefined)
			throw new IllegalArgumentException('There is no rematch to ask for.');
		const {setup, standing} = sitting.table.log;
		this.#chairs = rotate(this.#chairs).map(chair => (chair.owner ? chair : {bot: 'normal', ...chair}));
		this.#begin(rematchOf(setup, standing));
		this.#announce(`${resultLine(standing.winner, namesOf(setup.players))} This is the rematch.`, by);
	}

	end(by: Visitor): void {
		this.#expectHost(by);
		this.#house.close(this, `${by.name} ended the game at table ${this.code}.`);
	}

	/** Sends everybody to the lobby, and lets the game leave memory. */
	clear(reason: string): void {
		for (const visitor of this.#visitors) {
			visitor.goTo(undefined);
			visitor.tell(reason);
		}
		this.#visitors.clear();
		this.#stopWaitingForHost();
		this.#sitting?.close();
		this.#sitting = undefined;
	}

	#dismiss(stale: Visitor): void {
		this.#visitors.delete(stale);
		stale.goTo(undefined);
		stale.hangUp('You connected again, and your seat has moved there.');
	}

	#expectHost(visitor: Visitor): void {
		if (visitor !== this.host) throw new IllegalArgumentException("Only the table's host can do that.");
	}

	#addChair(chair: Chair): void {
		const {whyFull} = this;
		if (whyFull) throw new IllegalArgumentException(whyFull);
		this.#chairs = [...this.#chairs, chair];
		this.#changed();
	}

	#vacate(seat: number, how: string): void {
		const {name} = itemAt(this.#chairs, seat);
		this.#chairs = this.#match ? this.#chairs.with(seat, {name}) : this.#chairs.toSpliced(seat, 1);
		if (this.#match) this.#announce(`${name} ${how}, and a bot has the seat.`);
		this.#changed();
	}

	#begin({game, seed, tally}: Setup): void {
		this.#sitting?.close();
		this.#match = {id: newGameId(game), seed, tally};
		this.#sitting = this.#sit(this.#match);
		this.#house.log(`table ${this.code}: ${game.title} began: ${namesOf(this.#chairs).map(quoted).join(', ')}`);
		for (const visitor of this.#visitors) {
			this.#recaps.delete(visitor);
			visitor.goTo(this);
		}
		this.#changed();
	}

	#sit({id, seed, tally}: Match): Sitting {
		const {game, rules, clock} = this.plan;
		const house = this.#house;
		const onError = (error: unknown): void => house.failed(this, error);
		const archive = house.archive(onError);
		// Owners are left out: the players' list goes into the game's file.
		const players = this.#chairs.map(({name, bot}) => ({name, bot}));
		const table = archive.reopen({game, rules, players, seed, tally}, id);
		table.subscribe(() => house.moved(this));
		const onOver = (): void => {
			const {winner} = table.log.standing;
			house.log(`table ${this.code}: ${game.title} ended: ${resultLine(winner, namesOf(players).map(quoted))}`);
			this.#changed();
		};
		return new Sitting(table, {clock, graceMs: house.graceMs, announce: text => this.#announce(text), onOver, onError});
	}

	#announce(text: string, except?: Visitor): void {
		for (const visitor of this.#visitors) if (visitor !== except) visitor.tell(text);
	}

	/** The role is held as a seat is, so that neither a dropped link nor a restart hands it to whoever is quickest. */
	#settleHost(): void {
		const heir = this.#firstSeated;
		if (this.#hostId === undefined || this.seatOf({id: this.#hostId}) === undefined) {
			this.#stopWaitingForHost();
			this.#hostId = heir ?? this.#chairs.find(({owner}) => owner)?.owner;
		}
		if (this.host) {
			this.#stopWaitingForHost();
		} else if (heir !== undefined) {
			this.#hostWait ??= setTimeout(() => {
				this.#hostWait = undefined;
				this.#hostId = this.#firstSeated ?? heir;
				this.#changed();
			}, this.#house.graceMs);
		}
	}

	#stopWaitingForHost(): void {
		clearTimeout(this.#hostWait);
		this.#hostWait = undefined;
	}

	get #firstSeated(): string | undefined {
		return this.visitors.find(visitor => this.seatOf(visitor) !== undefined)?.id;
	}

	#changed(): void {
		this.#settleHost();
		this.#sitting?.update(this.presences);
		for (const visitor of this.#visitors) visitor.publish();
		this.#house.changed(this);
	}
}
