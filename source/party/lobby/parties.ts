import {errorText} from '../../core/errors.js';
import {msg} from '../../messages/message.js';
import type {Listing} from '../../protocol/snapshot.js';
import {Leaderboard} from '../../records/leaderboard.js';
import {randomLetters} from '../../utils/random.js';
import {digestOf, isSameSecret} from '../../utils/secrets.js';
import {type Evening, playing} from '../evening.js';
import type {PartyOptions} from '../options.js';
import {Party} from '../party.js';
import {rulesIn} from '../plan.js';
import type {PartyRecord, PartyStore} from '../store.js';
import {isPlaceAtStake, keepTime} from '../waiting.js';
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
	/** A party has been opened, or read from its record. */
	readonly onAdd: (party: Party) => void;
}

const CODE_LETTERS = 5;

/** How long a party that everybody has left stays in memory. */
const IDLE_MS = 300_000;

/** All the parties of a server. This stores them, counts their results, and lets the idle ones leave memory. */
export class Parties {
	readonly leaderboard: Leaderboard;
	readonly #options: PartiesOptions;
	readonly #listeners: Listeners;
	/** By a digest of the code, so that the time of a search says nothing about any code. */
	readonly #parties = new Map<string, Party>();
	readonly #unloadTimers = new Map<Party, () => void>();
	readonly #listings = new WeakMap<Party, Omit<Listing, 'isOwn'>>();

	/** By a person's id. Every watcher's snapshot asks, so it is kept until a party changes. */
	#seatCounts: Map<string, number> | undefined;

	constructor(options: PartiesOptions, listeners: Listeners) {
		this.#options = options;
		this.#listeners = listeners;
		this.leaderboard = new Leaderboard(options);
		for (const record of options.store.readAll()) this.#scheduleUnload(this.#add(record));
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

	/** The number of parties at which somebody is down to play. */
	seatsHeldBy(id: string): number {
		if (!this.#seatCounts) {
			const counts = new Map<string, number>();
			for (const person of this.all.flatMap(party => playing(party.people)))
				counts.set(person.id, (counts.get(person.id) ?? 0) + 1);
			this.#seatCounts = counts;
		}
		return this.#seatCounts.get(id) ?? 0;
	}

	listingOf(party: Party): Omit<Listing, 'isOwn'> {
		const listing = this.#listings.get(party) ?? listingOf(party);
		this.#listings.set(party, listing);
		return listing;
	}

	/** Forgets the parties and games that nobody has touched for a month. */
	tidy(): void {
		const {store, gameStore, isSaving} = this.#options;
		for (const party of this.#parties.values()) {
			if (party.members.length === 0 && store.isAbandoned(`${party.code}`)) this.#close(party);
		}
		store.prune(this.all.map(party => party.record.game?.id));
		void this.leaderboard.recount(isSaving ? gameStore.results() : undefined).then(() => this.#listeners.onChange());
	}

	/** Syncs every game to disk. The parties stay there for the next start. */
	close(): void {
		this.leaderboard.stop();
		for (const party of this.#parties.values()) {
			this.#cancelUnload(party);
			this.#retryFailedSave(party);
			party.disperse();
		}
	}

	#add(record: PartyRecord): Party {
		const party: Party = keepTime(new Party(record, {...this.#options, onError: error => this.#fail(party, error)}));
		party.events
			.on('changed', () => this.#changed(party))
			.on('moved', () => this.#retryFailedSave(party))
			.on('gameEnded', ({id, log}) => this.leaderboard.add(id, log));
		logGames(party, line => this.#log(party, line));
		this.#listeners.onAdd(party);
		this.#parties.set(digestOf(`${record.code}`), party);
		return party;
	}

	#log({code}: Party, line: string): void {
		this.#options.log(`table ${code}: ${line}`);
	}

	#changed(party: Party): void {
		this.#seatCounts = undefined;
		if (!this.#parties.has(digestOf(`${party.code}`))) return;
		if (party.people.every(({bot, role}) => bot || role === 'gone') && !isPlaceAtStake(party)) {
			this.#close(party);
			return;
		}
		this.#options.store.write(party.record);
		if (party.members.length > 0) this.#cancelUnload(party);
		else this.#scheduleUnload(party);
		this.#listings.delete(party);
		this.#listeners.onChange();
	}

	/** Writes the party's record again if that failed last time, since a game's moves are of no use without it. */
	#retryFailedSave(party: Party): void {
		if (this.#options.store.isBehind(`${party.code}`)) this.#options.store.write(party.record);
	}

	/** After a while, lets an empty party leave memory. It stays on disk only if its game is under way. */
	#scheduleUnload(party: Party): void {
		const {clock, isSaving} = this.#options;
		const rest = (): void => {
			this.#unloadTimers.delete(party);
			if (party.table?.journal?.problem) return;
			if (isSaving && isUnderWay(party)) party.disperse();
			else this.#close(party);
		};
		if (!this.#unloadTimers.has(party)) this.#unloadTimers.set(party, clock.after(IDLE_MS, rest));
	}

	#cancelUnload(party: Party): void {
		this.#unloadTimers.get(party)?.();
		this.#unloadTimers.delete(party);
	}

	#close(party: Party): void {
		if (party.liveTable) this.#log(party, 'closed in the middle of its game');
		this.#seatCounts = undefined;
		this.#cancelUnload(party);
		this.#parties.delete(digestOf(`${party.code}`));
		this.#options.store.remove(`${party.code}`);
		party.disperse();
		this.#listeners.onChange();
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

function listingOf(party: Party): Omit<Listing, 'isOwn'> {
	const {plan, people} = party.evening;
	const players = playing(people).map(({name, bot}) => ({name, bot}));
	const isFull = players.length >= party.nextGame.seats.most;
	const begun = isUnderWay(party) ? 'playing' : 'finished';
	return {
		code: `${party.code}`,
		game: plan.game,
		rules: rulesIn(plan, party.nextGame),
		host: party.host?.name ?? players[0]?.name ?? '',
		players,
		state: party.record.game ? begun : isFull ? 'full' : 'open',
	};
}
