import {IllegalArgumentException, refusalOf} from '../core/errors.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import type {Places} from '../core/standing.js';
import {resultLine} from '../core/standing.js';
import type {StoryLine} from '../core/story.js';
import {type Branch, copyMoves} from '../table/branch.js';
import {unearnedWins} from '../table/credit.js';
import type {ReadonlyLog} from '../table/log.js';
import {namesOf, type Setup} from '../table/setup.js';
import {Table} from '../table/table.js';
import {newSeed, randomLetters} from '../utils/random.js';
import {quoted} from '../utils/text.js';
import {Alarms} from './alarms.js';
import {afterGame, type Evening, lineUp, type Person, pruned, reconciled, seatFor} from './evening.js';
import type {Member} from './member.js';
import type {PartyOptions} from './options.js';
import {rulesIn} from './plan.js';
import type {GameRecord, OpenGame, PartyRecord} from './store.js';
import {RecentSpeakers} from './talk/recent-speakers.js';

/** Keeps a record small, however many guests come and are removed. */
const MAX_BARRED = 1000;

/**
 * The people who play together, game after game: who is here, the evening so far, and the table while a game is on.
 * This holds them and keeps them consistent. Who may do what is decided by the commands' handlers.
 */
export class Party {
	readonly code: string | undefined;
	readonly options: PartyOptions;
	readonly alarms: Alarms;
	/** The `key` of each member whom the host has muted for everybody. */
	readonly silenced: Set<string>;
	readonly speakers = new RecentSpeakers();
	readonly #members = new Set<Member>();
	readonly #ready = new Set<string>();
	readonly #listeners = new Set<() => void>();
	/** Without the result of the game at the table, which an undo could still take back. */
	#evening: Evening;
	#hostId: string | undefined;
	#barred: readonly string[];
	#game: GameRecord | undefined;
	/** In memory only while somebody is here, and for a while after. */
	#table: Table | undefined;
	/** For whoever is still looking at its result. */
	#previous: ReadonlyLog | undefined;

	/** `opened` is the record's game, if the caller has it already. */
	constructor(record: PartyRecord, options: PartyOptions, opened?: OpenGame) {
		this.code = record.code;
		this.options = options;
		this.alarms = new Alarms(options.clock);
		this.#evening = record.evening;
		this.#hostId = record.host;
		this.#barred = record.barred ?? [];
		this.silenced = new Set(record.silenced);
		this.#game = record.game;
		if (opened) this.#sit(opened);
	}

	get record(): PartyRecord {
		const {code} = this;
		const silenced = [...this.silenced].slice(-MAX_BARRED);
		return {code, evening: this.#evening, host: this.#hostId, barred: this.#barred, silenced, game: this.#game};
	}

	/** At one keyboard, one member speaks for everybody, and nobody can be kept waiting. */
	get isLocal(): boolean {
		return this.code === undefined;
	}

	get members(): readonly Member[] {
		return [...this.#members];
	}

	/** With the result that is on the table counted. */
	get evening(): Evening {
		const log = this.#table?.log;
		const outcome = log?.standing.outcome;
		const counts = outcome && log.setup.from === undefined;
		return counts ? afterGame(this.#evening, log, outcome) : this.#evening;
	}

	/** The people as they are to be changed: without that result. */
	get people(): readonly Person[] {
		return this.#evening.people;
	}

	get table(): Table | undefined {
		return this.#table;
	}

	/** The table, unless its game is over. */
	get liveTable(): Table | undefined {
		return this.#table?.log.standing.outcome ? undefined : this.#table;
	}

	get host(): Person | undefined {
		return this.people.find(({id}) => id === this.#hostId);
	}

	get nextGame(): GameDefinition {
		return gameCalled(this.#evening.plan.game, this.options.games);
	}

	get lineUp(): Person[] {
		return lineUp(this.evening.people, this.nextGame.seats.most, person => this.isAway(person));
	}

	/** Those with a seat in the game that is on, or else in the next. */
	get seated(): Person[] {
		const seats = this.liveTable?.log.seats;
		return seats ? this.people.filter(({id}) => seats.some(seat => seat.id === id)) : this.lineUp;
	}

	/** The ids of those who have said that they are ready, since the position or the plan last changed. */
	get ready(): Set<string> {
		return this.#ready;
	}

	has(member: Member): boolean {
		return this.#members.has(member);
	}

	speaksFor(member: Member, {id}: {readonly id: string}): boolean {
		return this.isLocal ? this.people.some(person => person.id === id && !person.bot) : member.id === id;
	}

	personOf({id}: {readonly id: string}): Person | undefined {
		return this.people.find(person => person.id === id);
	}

	memberOf({id}: {readonly id: string}): Member | undefined {
		return this.members.find(member => this.isLocal || member.id === id);
	}

	isAway(person: Person): boolean {
		return !person.bot && !this.memberOf(person);
	}

	isHost(member: Member): boolean {
		return this.isLocal || member.id === this.#hostId;
	}

	isBarred({id, key}: Pick<Member, 'id' | 'key'>): boolean {
		return this.#barred.includes(id) || this.#barred.includes(key);
	}

	/** The log of the game at the table, or of the one before it. Without a number, the later one that is finished. */
	logOf(number: number | undefined): ReadonlyLog | undefined {
		const logs = [this.#table?.log, this.#previous];
		if (number === undefined) return logs.find(log => log?.standing.outcome) ?? logs[0];
		return logs.find(log => log?.setup.number === number);
	}

	/** Calls the listener after every change, before any member hears of it. */
	watch(listener: () => void): void {
		this.#listeners.add(listener);
	}

	change(changes: Partial<Evening>): void {
		const evening = {...this.#evening, ...changes};
		// Whoever has a seat may be about to win. A visitor is also known by the hand that they saw, and by their words.
		const log = this.#table?.log;
		const isNeeded = ({id, key}: Person): boolean =>
			key === undefined
				? (log?.seats.some(seat => seat.id === id) ?? false)
				: log?.seatHeldBy(id) !== undefined || this.speakers.has({id});
		this.#evening = {...evening, people: pruned(evening.people, isNeeded)};
	}

	/** Makes the people agree with the seats of the game at the table. */
	reconcile(): void {
		if (this.#table) this.change({people: reconciled(this.people, this.#table.log)});
	}

	setHost(person: Person | undefined): void {
		this.#hostId = person?.id;
	}

	bar({id, key}: Person): void {
		this.#barred = [...this.#barred, id, key ?? id].slice(-MAX_BARRED);
	}

	announce(text: string, except?: Member): void {
		for (const member of this.#members) if (member !== except) member.hear([{kind: 'note', text}]);
	}

	/** For what a member can do again and again. It is as easy to flood a table with as talk, and is muted like it. */
	announceDeed(doer: Member, text: string, except?: Member): void {
		const isQuiet = this.silenced.has(doer.key) || this.isBarred(doer);
		const isForAll = this.isLocal || (!isQuiet && doer.state.announcements.allows(this.options.clock.now()));
		for (const member of this.#members) {
			const hears = member === doer || (isForAll && !member.state.hasMuted(doer.key));
			if (hears && member !== except) member.hear([{kind: 'note', text}]);
		}
	}

	/** Brings the game that is on back into memory. Throws `SaveError`. */
	openTable(): void {
		if (this.#game && !this.#table) this.#sit(this.options.gameStore.open(this.#game, this.#evening));
	}

	admit(member: Member): void {
		this.#members.add(member);
		member.forget();
	}

	dismiss(member: Member): void {
		this.#members.delete(member);
		this.#ready.delete(member.id);
		member.forget();
	}

	/** Why the next game cannot start, if so. */
	get whyNotStart(): string | undefined {
		const {ruleBook, seats} = this.nextGame;
		const {length} = this.lineUp;
		if (this.liveTable) return 'The game has begun.';
		if (length < seats.least) return this.isLocal ? 'Add a player or a bot.' : 'Wait for a friend, or add a bot.';
		return refusalOf(() => ruleBook.resolve(rulesIn(this.#evening.plan, this.nextGame), length));
	}

	startGame(): void {
		const {whyNotStart, nextGame: game} = this;
		if (whyNotStart) throw new IllegalArgumentException(whyNotStart);
		this.#start({game, rules: rulesIn(this.#evening.plan, game), players: this.lineUp.map(seatFor)});
	}

	/** A new game from a position of another. Later shuffles are its own. */
	startFrom(branch: Branch): void {
		const {game, rules, players} = branch.log.setup;
		this.#start({game, rules, players, from: branch.length}, branch);
		this.announce(`On from move ${branch.length}. This game counts in no record.`);
	}

	/** Counts the result, if there is one, and goes between games. */
	clearTable(): void {
		const table = this.#table;
		const {log} = table ?? {};
		const outcome = log?.standing.outcome;
		const {evening} = this;
		if (outcome && log.setup.from === undefined)
			this.announce(`Game ${evening.games}, ${log.setup.game.title}: ${resultLine(outcome, log.names)}`);
		table?.close();
		this.#previous = log ?? this.#previous;
		this.#table = undefined;
		this.#game = undefined;
		this.change(evening);
		this.#ready.clear();
	}

	/** Sends everybody away, and lets the game leave memory. The record stays as it is. */
	disperse(reason?: string): void {
		const {members} = this;
		for (const member of members) this.dismiss(member);
		this.#table?.close();
		this.#table = undefined;
		this.#previous = undefined;
		this.#publish();
		for (const member of members) reason ? member.tell(reason) : member.publish();
	}

	/** Call once a change is whole. */
	commit(): void {
		this.#publish(this.options.onChange);
	}

	#publish(save?: () => void): void {
		for (const listener of this.#listeners) listener();
		save?.();
		for (const member of this.members) member.publish();
	}

	#start(choices: Omit<Setup, 'seed' | 'number'>, branch?: Branch): void {
		const {options} = this;
		const {game, players} = choices;
		this.clearTable();
		const last = this.#previous?.setup;
		const setup = {...choices, seed: last?.seed ?? options.seed ?? newSeed(), number: last ? last.number + 1 : 0};
		this.#game = {id: `${game.id}-${randomLetters(8).toLowerCase()}`, setup};
		options.log(`${game.title} began: ${namesOf(players).map(quoted).join(', ')}`);
		const {log, journal} = options.gameStore.open(this.#game, this.#evening, branch?.log.opening);
		if (branch) copyMoves(branch, log, journal);
		this.#sit({log, journal});
		this.#tell(log.tell(log.length));
	}

	#sit({log, journal}: OpenGame): void {
		this.#table = new Table(
			log,
			{...this.options, onPlay: lines => this.#played(lines), onTip: () => this.#publish()},
			journal,
		);
		journal?.onRecovery(() => this.commit());
		this.reconcile();
	}

	#tell(lines: readonly StoryLine[]): void {
		const told = lines.map(line => ({...line, kind: 'move', game: this.#game?.setup.number}) as const);
		for (const member of this.#members) member.hear(told);
	}

	#played(lines: readonly StoryLine[]): void {
		const {log} = this.#table as Table;
		const {outcome} = log.standing;
		this.#ready.clear();
		this.#tell(lines);
		if (outcome) this.#reportEnd(log, outcome);
		this.#publish(outcome ? this.options.onChange : this.options.onMove);
	}

	#reportEnd(log: ReadonlyLog, outcome: Places): void {
		const {title} = log.setup.game;
		this.options.log(`${title} ended: ${resultLine(outcome, log.names.map(quoted))}`);
		const unearned = log.setup.from === undefined ? unearnedWins(log) : [];
		for (const seat of unearned)
			this.announce(`Bots made most of ${log.names[seat]}'s moves, so the win does not count.`);
		for (const [seat, holder] of log.seats.entries()) {
			const person = this.personOf(holder);
			if (!person || !this.isAway(person)) continue;
			const verdict = unearned.includes(seat)
				? "A bot won it for you, so it doesn't count."
				: resultLine(outcome, log.names);
			this.options.tellAbsent?.(person, `Your game of ${title} ended while you were away. ${verdict}`);
		}
	}
}
