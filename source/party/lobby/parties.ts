import {messageOf} from '../../core/errors.js';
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

export interface PartiesOptions extends Omit<PartyOptions, 'onChange' | 'onMove' | 'onError'> {
	readonly store: PartyStore;
	readonly isSaving: boolean;
}

const CODE_LETTERS = 5;

/** How long a party that everybody has left stays in memory. */
const IDLE_MS = 300_000;

/** All the parties of a server. This stores them, counts their results, and lets the idle ones leave memory. */
export class Parties {
	readonly leaderboard: Leaderboard;
	readonly #options: PartiesOptions;
	readonly #onChange: () => void;
	/** By a digest of the code, so that the time of a search says nothing about any code. */
	readonly #parties = new Map<string, Party>();
	readonly #resting = new Map<Party, () => void>();
	readonly #listings = new WeakMap<Party, Omit<Listing, 'isOwn'>>();

	/** `onChange` is called when a listing or the leaderboard may have changed. */
	constructor(options: PartiesOptions, onChange: () => void) {
		this.#options = options;
		this.#onChange = onChange;
		this.leaderboard = new Leaderboard(options);
		for (const record of options.store.readAll()) this.#restSoon(this.#add(record));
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
		void this.leaderboard.recount(isSaving ? gameStore.results() : undefined).then(() => this.#onChange());
	}

	/** Syncs every game to disk. The parties stay there for the next start. */
	close(): void {
		this.leaderboard.stop();
		for (const party of this.#parties.values()) {
			this.#stopResting(party);
			this.#catchUp(party);
			party.disperse();
		}
	}

	#add(record: PartyRecord): Party {
		const party: Party = new Party(record, {
			...this.#options,
			log: line => this.#options.log(`table ${record.code}: ${line}`),
			onChange: () => this.#changed(party),
			onMove: () => this.#catchUp(party),
			onError: error => this.#fail(party, error),
		});
		this.#parties.set(digestOf(`${record.code}`), party);
		return keepTime(party);
	}

	#changed(party: Party): void {
		const {table, record} = party;
		if (table && record.game) this.leaderboard.add(record.game.id, table.log);
		if (!this.#parties.has(digestOf(`${party.code}`))) return;
		if (party.people.every(({bot, role}) => bot || role === 'gone') && !isPlaceAtStake(party)) {
			this.#close(party);
			return;
		}
		this.#options.store.write(party.record);
		if (party.members.length > 0) this.#stopResting(party);
		else this.#restSoon(party);
		this.#listings.delete(party);
		this.#onChange();
	}

	/** A game's moves are of no use without its party. */
	#catchUp(party: Party): void {
		if (this.#options.store.isBehind(`${party.code}`)) this.#options.store.write(party.record);
	}

	/** Only a game under way is worth coming back to. It stays on disk. */
	#restSoon(party: Party): void {
		const {clock, isSaving} = this.#options;
		const rest = (): void => {
			this.#resting.delete(party);
			if (party.table?.journal?.problem) return;
			if (isSaving && isUnderWay(party)) party.disperse();
			else this.#close(party);
		};
		if (!this.#resting.has(party)) this.#resting.set(party, clock.after(IDLE_MS, rest));
	}

	#stopResting(party: Party): void {
		this.#resting.get(party)?.();
		this.#resting.delete(party);
	}

	#close(party: Party): void {
		if (party.liveTable) party.options.log('closed in the middle of its game');
		this.#stopResting(party);
		this.#parties.delete(digestOf(`${party.code}`));
		this.#options.store.remove(`${party.code}`);
		party.disperse();
		this.#onChange();
	}

	#fail(party: Party, error: unknown): void {
		party.options.log(`failed: ${messageOf(error)}`);
		party.disperse(`Something went wrong at table ${party.code}. Its game is kept.`);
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
		state: party.record.game ? begun : isFull ? 'full' : 'seats free',
	};
}
