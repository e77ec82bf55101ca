import {errorText} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import type {Listing} from '../../protocol/snapshot.js';
import {Leaderboard} from '../../records/leaderboard.js';
import {getOrAdd} from '../../utils/maps.js';
import {randomLetters} from '../../utils/random.js';
import {digestOf, isSameSecret} from '../../utils/secrets.js';
import {type Evening, playing} from '../evening.js';
import type {PartyOptions} from '../options.js';
import {Party} from '../party.js';
import {rulesIn} from '../plan.js';
import {type PartyRecord, type PartyStore, RETENTION_MS} from '../store.js';
import {timeSinceVisit, timeToMove} from '../time/slow-games.js';
import {isPlaceAtStake, keepTime} from '../time/waiting.js';
import {logGames} from './log-games.js';

export interface PartiesOptions extends Omit<PartyOptions, 'onError'> {
	/** For whoever runs the server. */
	readonly log: (line: string) => void;
	readonly store: PartyStore;
	readonly isSaving: boolean;
}

interface Listeners {
	/** A listing or the leaderboard may have changed. */
	readonly onChange: () => void;
	/** It has become that person's turn at a party that they are away from, or has stopped being so. */
	readonly onTurn: (party: Party, id: string) => void;
	/** A party has been opened, or read from its record. */
	readonly onAdd: (party: Party) => void;
}

const CODE_LETTERS = 5;

/** How long a party that everybody has left stays in memory. */
const IDLE_MS = 300_000;

/** How long people get to find their way back after a restart. */
const RESTART_GRACE_MS = 300_000;

/** For a slow game whose file could not be read when it was due. */
const RETRY_MS = 3_600_000;

/** A listing as it is for everybody. */
type CommonListing = Omit<Listing, 'isOwn' | 'isYourTurn'>;

/** All the parties of a server. This stores them, counts their results, and lets the idle ones leave memory. */
export class Parties {
	readonly leaderboard: Leaderboard;
	readonly #options: PartiesOptions;
	readonly #listeners: Listeners;
	/** By a digest of the code, so that the time of a search says nothing about any code. */
	readonly #parties = new Map<string, Party>();
	/** For each party that nobody is at: the timer that lets it leave memory, or that brings its slow game back. */
	readonly #idleTimers = new Map<Party, () => void>();
	readonly #listings = new WeakMap<Party, CommonListing>();
	/** The id of the person to move, as the listeners last heard. */
	readonly #movers = new WeakMap<Party, string | undefined>();

	/** By a person's id. Every watcher's snapshot asks, so it is kept until a party changes. */
	#seats: Map<string, Party[]> | undefined;

	constructor(options: PartiesOptions, listeners: Listeners) {
		this.#options = options;
		this.#listeners = listeners;
		this.leaderboard = new Leaderboard(options);
		const graceUntil = options.clock.now() + RESTART_GRACE_MS;
		for (const record of options.store.readAll()) {
			const party = this.#add(record, graceUntil);
			if (party.isSlow) this.#scheduleWaking(party);
			else this.#scheduleUnload(party);
		}
	}

	get all(): Party[] {
		return [...this.#parties.values()];
	}

	called(code: string): Party | undefined {
		const party = this.#parties.get(digestOf(code));
		return party && isSameSecret(`${party.code}`, code) ? party : undefined;
	}

	/** An empty party, with a code of its own. */
	open(host: string, plan: Evening['plan']): Party {
		let code: string;
		do code = randomLetters(CODE_LETTERS);
		while (this.#parties.has(digestOf(code)));
		return this.#add({code, host, evening: {id: code, people: [], plan, games: 0, draws: 0}});
	}

	/** The one that they were at last comes first. */
	ownedBy(id: string): Party[] {
		const visitOf = (party: Party): number => party.personOf({id})?.visited ?? 0;
		const parties = this.all.filter(party => (party.personOf({id})?.role ?? 'gone') !== 'gone');
		return parties.sort((one, other) => visitOf(other) - visitOf(one));
	}

	/** The parties at which somebody is down to play. */
	seatsOf(id: string): readonly Party[] {
		if (!this.#seats) {
			const seats = new Map<string, Party[]>();
			for (const party of this.#parties.values()) {
				for (const person of playing(party.people)) seats.set(person.id, [...(seats.get(person.id) ?? []), party]);
			}
			this.#seats = seats;
		}
		return this.#seats.get(id) ?? [];
	}

	/** Those where it is their turn. Games in which somebody is waiting come first, and then the nearest deadlines. */
	turnsOf(id: string): Party[] {
		const urgencyOf = (party: Party): number => timeToMove(party) ?? 0;
		return this.seatsOf(id)
			.filter(({turn}) => turn?.id === id)
			.sort((one, other) => urgencyOf(one) - urgencyOf(other));
	}

	listingOf(party: Party): CommonListing {
		return getOrAdd(this.#listings, party, () => listingOf(party));
	}

	/** Forgets the parties and games that nobody has touched for a month. */
	tidy(): void {
		const {store, gameStore, isSaving} = this.#options;
		for (const party of this.#parties.values()) {
			// A slow game's file changes with every move that a bot makes for those who have stopped coming.
			const isAbandoned = party.isSlow ? timeSinceVisit(party) > RETENTION_MS : store.isAbandoned(`${party.code}`);
			if (party.members.length === 0 && isAbandoned) this.remove(party);
		}
		store.prune(this.all.map(party => party.record.game?.id));
		void this.leaderboard.recount(isSaving ? gameStore.results() : undefined).then(() => this.#listeners.onChange());
	}

	/** Ends a party for good, and tells whoever is at it why. Its games stay on disk. */
	remove(party: Party, reason?: Message): void {
		if (party.liveTable) this.#log(party, 'closed in the middle of its game');
		this.#seats = undefined;
		this.#cancelIdleTimer(party);
		this.#parties.delete(digestOf(`${party.code}`));
		this.#options.store.remove(`${party.code}`);
		party.disperse(reason);
		this.#listeners.onChange();
	}

	/** Syncs every game to disk. The parties stay there for the next start. */
	close(): void {
		this.leaderboard.stop();
		for (const party of this.#parties.values()) {
			this.#cancelIdleTimer(party);
			this.#retryFailedSave(party);
			party.disperse();
		}
	}

	#add(record: PartyRecord, graceUntil?: number): Party {
		const party: Party = keepTime(
			new Party(record, {...this.#options, graceUntil, onError: error => this.#fail(party, error)}),
		);
		party.events
			.on('changed', () => this.#changed(party))
			.on('moved', () => this.#moved(party))
			.on('gameEnded', ({id, log}) => this.leaderboard.add(id, log));
		logGames(party, line => this.#log(party, line));
		this.#movers.set(party, party.turn?.id);
		this.#listeners.onAdd(party);
		this.#parties.set(digestOf(`${record.code}`), party);
		return party;
	}

	#log({code}: Party, line: string): void {
		this.#options.log(`table ${code}: ${line}`);
	}

	#changed(party: Party): void {
		this.#seats = undefined;
		if (!this.#parties.has(digestOf(`${party.code}`))) return;
		if (party.people.every(({bot, role}) => bot || role === 'gone') && !isPlaceAtStake(party)) {
			this.remove(party);
			return;
		}
		this.#options.store.write(party.record);
		if (party.members.length > 0) this.#cancelIdleTimer(party);
		else this.#scheduleUnload(party);
		this.#listings.delete(party);
		this.#reportTurn(party);
		this.#listeners.onChange();
	}

	#moved(party: Party): void {
		// Only a slow game's deadline must be saved with each move.
		if (party.isSlow) {
			this.#options.store.write(party.record);
			this.#listings.delete(party);
		} else {
			this.#retryFailedSave(party);
		}
		this.#reportTurn(party);
	}

	#reportTurn(party: Party): void {
		const ids = [this.#movers.get(party), party.turn?.id];
		if (ids[0] === ids[1]) return;
		this.#movers.set(party, party.turn?.id);
		for (const id of ids) if (id !== undefined && !party.memberOf({id})) this.#listeners.onTurn(party, id);
	}

	/** Writes the party's record again if that failed last time, since a game's moves are of no use without it. */
	#retryFailedSave(party: Party): void {
		if (this.#options.store.isBehind(`${party.code}`)) this.#options.store.write(party.record);
	}

	/** After a while, lets an empty party leave memory. It stays on disk only if it is slow, or its game is under way. */
	#scheduleUnload(party: Party): void {
		const {isSaving} = this.#options;
		this.#whileIdle(party, IDLE_MS, () => {
			if (party.table?.journal?.problem || (party.isSlow && !isSaving)) return;
			if (!party.isSlow && !(isSaving && isUnderWay(party))) return this.remove(party);
			party.disperse();
			this.#scheduleWaking(party);
		});
	}

	/** Brings a slow game back into memory once there is a move for a bot to make. */
	#scheduleWaking(party: Party): void {
		if (!party.isSlow || !party.turn) return;
		this.#whileIdle(party, timeToMove(party) ?? 0, () => {
			try {
				party.openTable();
				party.commit();
			} catch (error) {
				this.#log(party, `can't go on: ${errorText(error)}`);
				this.#whileIdle(party, RETRY_MS, () => this.#scheduleWaking(party));
			}
		});
	}

	/** It takes the place of the party's last timer. */
	#whileIdle(party: Party, milliseconds: number, action: () => void): void {
		this.#cancelIdleTimer(party);
		this.#idleTimers.set(party, this.#options.clock.after(milliseconds, action));
	}

	#cancelIdleTimer(party: Party): void {
		this.#idleTimers.get(party)?.();
		this.#idleTimers.delete(party);
	}

	#fail(party: Party, error: unknown): void {
		this.#log(party, `failed: ${errorText(error)}`);
		party.disperse(msg('lobby.tableFailed', {code: `${party.code}`}));
		this.#changed(party);
	}
}

/** Also for a game that is not in memory. */
function isUnderWay({table, record: {game}, options}: Party): boolean {
	return game !== undefined && !(table ? table.log.standing.outcome : options.gameStore.isFinished(game.id));
}

function listingOf(party: Party): CommonListing {
	const {plan, people} = party.evening;
	const players = playing(people).map(({name, bot}) => ({name, bot}));
	const isFull = players.length >= party.nextGame.seats.most;
	const left = timeToMove(party);
	const begun = isUnderWay(party) ? 'playing' : 'finished';
	return {
		code: `${party.code}`,
		game: plan.game,
		rules: rulesIn(plan, party.nextGame),
		host: party.host?.name ?? players[0]?.name ?? '',
		players,
		state: plan.isClosed ? 'closed' : party.record.game ? begun : isFull ? 'full' : 'open',
		deadline: left === undefined ? undefined : party.options.clock.now() + left,
	};
}
