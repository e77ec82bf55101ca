import {EventEmitter} from 'node:events';
import {refusalOf, refuse} from '../core/errors.js';
import {type GameDefinition, gameCalled} from '../core/game-definition.js';
import type {Places} from '../core/standing.js';
import {resultLine} from '../core/standing.js';
import type {StoryLine} from '../core/story.js';
import {type Message, msg} from '../messages/message.js';
import {type Branch, copyMoves} from '../table/branch.js';
import {unearnedWins} from '../table/credit.js';
import type {ReadonlyLog} from '../table/log.js';
import type {Setup} from '../table/setup.js';
import {Table} from '../table/table.js';
import {itemAt} from '../utils/lists.js';
import {newSeed, randomLetters} from '../utils/random.js';
import {withAvatars} from './avatars.js';
import {afterGame, type Evening, lineUp, type Person, pruned, reconciled, seatFor} from './evening.js';
import type {AnnouncedGame, PartyEvents} from './events.js';
import type {Member} from './member.js';
import {numbered} from './numbers.js';
import type {PartyOptions} from './options.js';
import {isSlow, rulesIn} from './plan.js';
import {rosterOf} from './roster.js';
import type {GameRecord, OpenGame, PartyRecord, Turn} from './store.js';
import {RecentSpeakers} from './talk/recent-speakers.js';
import {Alarms} from './time/alarms.js';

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
	readonly events = new EventEmitter<PartyEvents>();
	/** The `key` of each member whom the host has muted for everybody. */
	readonly silenced: Set<string>;
	readonly speakers = new RecentSpeakers();
	/** By the id of each member who has asked for a seat, the id of its holder. */
	readonly seatRequests = new Map<string, string>();
	/** The ids of those who have said that they are ready, since the last move or the last change of game or rules. */
	readonly ready = new Set<string>();
	/** `time/slow-games.ts` keeps it in step with the table. */
	turn: Turn | undefined;
	/** The turn clock that the members last heard of. */
	announcedClock: number;
	/** By their ids. */
	readonly #members = new Map<string, Member>();

	/** Without the result of the game at the table, which an undo could still take back. */
	#evening: Evening;
	#counted: {readonly before: Evening; readonly outcome: Places; readonly after: Evening} | undefined;
	#hostId: string | undefined;
	#barred: readonly string[];
	#game: GameRecord | undefined;
	/** In memory only while somebody is here, and for a while after. */
	#table: Table | undefined;
	/** For whoever is still looking at its result. */
	#previous: ReadonlyLog | undefined;
	readonly #ids = new WeakMap<ReadonlyLog, string | undefined>();

	#revision = 0;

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
		this.turn = record.turn;
		this.announcedClock = record.evening.plan.clock;
		if (opened) this.#openTable(opened);
		else this.#complete();
	}

	get record(): PartyRecord {
		const {code, turn} = this;
		const silenced = [...this.silenced].slice(-MAX_BARRED);
		return {code, evening: this.#evening, host: this.#hostId, barred: this.#barred, silenced, game: this.#game, turn};
	}

	/** At one keyboard, one member speaks for everybody, and nobody can be kept waiting. */
	get isLocal(): boolean {
		return this.code === undefined;
	}

	/** Differs whenever what the members have in common may have changed. */
	get revision(): number {
		return this.#revision;
	}

	get isSlow(): boolean {
		return isSlow(this.#evening.plan);
	}

	get members(): readonly Member[] {
		return [...this.#members.values()];
	}

	/** With the result that is on the table counted. */
	get evening(): Evening {
		const log = this.#table?.log;
		const outcome = log?.standing.outcome;
		const counts = outcome && log.setup.from === undefined;
		if (!counts) return this.#evening;
		// Every member's snapshot asks, several times.
		const counted = this.#counted;
		if (counted?.before === this.#evening && counted.outcome === outcome) return counted.after;
		this.#counted = {before: this.#evening, outcome, after: afterGame(this.#evening, log, outcome)};
		return this.#counted.after;
	}

	/** Unlike `evening.people`, without the result that is on the table. Changes to the people start from these. */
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
		return this.#hostId === undefined ? undefined : this.personOf({id: this.#hostId});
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
		if (!seats) return this.lineUp;
		const {people} = this;
		const holders = new Set(seats.flatMap(seat => this.personOf(seat) ?? []));
		return [...holders].sort((one, other) => people.indexOf(one) - people.indexOf(other));
	}

	/** Whether everybody sees every hand of the game at the table. */
	get hasOpenHands(): boolean {
		return (
			this.isLocal && this.#evening.plan.hasOpenHands === true && this.#table?.log.setup.game.secrets !== undefined
		);
	}

	has(member: Member): boolean {
		return this.#members.get(member.id) === member;
	}

	speaksFor(member: Member, {id}: {readonly id: string}): boolean {
		return this.isLocal ? this.people.some(person => person.id === id && !person.bot) : member.id === id;
	}

	personOf({id}: {readonly id: string}): Person | undefined {
		return rosterOf(this.people).byId.get(id);
	}

	memberOf({id}: {readonly id: string}): Member | undefined {
		return this.isLocal ? this.members[0] : this.#members.get(id);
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

	/** What a game that was played here is saved as. */
	idOf(log: ReadonlyLog): string | undefined {
		return log === this.#table?.log ? this.#game?.id : this.#ids.get(log);
	}

	change(changes: Partial<Evening>): void {
		const evening = {...this.#evening, ...changes};
		// Somebody who has gone is kept while they have a seat, since it may yet win. A visitor is also kept while they
		// must not get a second hand, or can be muted for what they said.
		const log = this.#table?.log;
		const isNeeded = ({id, key}: Person): boolean =>
			key === undefined
				? (log?.seats.some(seat => seat.id === id) ?? false)
				: log?.seatHeldBy(id) !== undefined || this.speakers.has({id});
		this.#evening = {...evening, people: pruned(evening.people, isNeeded)};
		this.#complete();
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

	announce(message: Message, except?: Member): void {
		for (const member of this.members) if (member !== except) member.hear([{kind: 'note', message}]);
	}

	/** Brings the game that is on back into memory. Throws `SaveError`. */
	openTable(): void {
		if (this.#game && !this.#table) this.#openTable(this.options.gameStore.open(this.#game, this.#evening));
	}

	admit(member: Member): void {
		this.#members.set(member.id, member);
		member.clearFeed();
	}

	dismiss(member: Member): void {
		this.#members.delete(member.id);
		this.ready.delete(member.id);
		this.seatRequests.delete(member.id);
		member.clearFeed();
	}

	/** Why the next game cannot start, if so. */
	get whyNotStart(): Message | undefined {
		const {ruleBook, seats} = this.nextGame;
		const {length} = this.lineUp;
		if (this.liveTable) return msg('party.hasBegun');
		if (length < seats.least) return this.isLocal ? msg('party.needsPlayer') : msg('party.needsFriend');
		return refusalOf(() => ruleBook.resolve(rulesIn(this.#evening.plan, this.nextGame), length));
	}

	startGame(): void {
		refuse(this.whyNotStart);
		const game = this.nextGame;
		const rules = rulesIn(this.#evening.plan, game);
		this.#start({game, rules, players: this.lineUp.map(person => seatFor(person, {game, rules}))});
	}

	/** A new game from a position of another. Later shuffles are its own. */
	startFrom(branch: Branch): void {
		const {game, rules, players} = branch.log.setup;
		this.#start({game, rules, players, from: branch.length}, branch);
		this.announce(msg('party.playedFrom', {move: branch.length}));
	}

	/** Counts the result, if there is one, and goes between games. */
	clearTable(): void {
		const table = this.#table;
		const {log} = table ?? {};
		const outcome = log?.standing.outcome;
		const {evening} = this;
		if (outcome && log.setup.from === undefined) {
			const result = resultLine(outcome, log.names);
			this.announce(msg('party.gameResult', {number: evening.games, game: log.setup.game.title, result}));
		}
		if (log && !outcome) this.events.emit('gameAbandoned', this.#announced(log));
		table?.close();
		this.#previous = log ?? this.#previous;
		if (log) this.#ids.set(log, this.#game?.id);
		this.#table = undefined;
		this.#game = undefined;
		this.turn = undefined;
		this.change(evening);
		this.ready.clear();
	}

	/** Sends everybody away, and lets the game leave memory. The record stays as it is. */
	disperse(reason?: Message): void {
		const {members} = this;
		for (const member of members) this.dismiss(member);
		this.#table?.close();
		this.#table = undefined;
		this.#previous = undefined;
		this.events.emit('dispersed');
		for (const member of members) reason ? member.tell(reason) : member.publish();
	}

	/** Call once a change is whole. */
	commit(): void {
		if (this.hasOpenHands) this.liveTable?.noteAid();
		this.events.emit('changed');
		this.#publish();
	}

	/** Gives an avatar, and at one keyboard a number, to whoever lacks one. */
	#complete(): void {
		this.#revision++;
		const people = withAvatars(this.people, this.options.avatarBook);
		this.#evening = {
			...this.#evening,
			people: this.isLocal ? numbered(people, this.#table?.log.seats ?? this.lineUp) : people,
		};
	}

	#publish(): void {
		this.#revision++;
		for (const member of this.members) member.publish();
	}

	#announced(log: ReadonlyLog): AnnouncedGame {
		return {id: (this.#game as GameRecord).id, log};
	}

	#start(choices: Omit<Setup, 'seed' | 'number'>, branch?: Branch): void {
		const {options} = this;
		const {game} = choices;
		this.clearTable();
		const last = this.#previous?.setup;
		const setup = {...choices, seed: last?.seed ?? options.seed ?? newSeed(), number: last ? last.number + 1 : 0};
		this.#game = {id: `${game.id}-${randomLetters(8).toLowerCase()}`, setup};
		const {log, journal} = options.gameStore.open(this.#game, this.#evening, branch?.log.opening);
		if (branch) copyMoves(branch, log, journal);
		this.#openTable({log, journal});
		this.#tell(log.tell(log.length));
		this.events.emit('gameStarted', this.#announced(log));
	}

	#openTable({log, journal}: OpenGame): void {
		this.#table = new Table(
			log,
			{
				...this.options,
				onPlay: lines => this.#onPlay(lines),
				onTip: () => this.#publish(),
				roundTripOf: holder => this.memberOf(holder)?.roundTrip ?? 0,
			},
			journal,
		);
		this.#table.setRaces(!this.isSlow);
		journal?.onRecovery(() => this.commit());
		this.reconcile();
	}

	#tell(lines: readonly StoryLine[]): void {
		const told = lines.map(line => ({...line, kind: 'move', game: this.#game?.setup.number}) as const);
		for (const member of this.members) member.hear(told);
	}

	#onPlay(lines: readonly StoryLine[]): void {
		const {log} = this.#table as Table;
		const {outcome} = log.standing;
		this.ready.clear();
		this.#tell(lines);
		if (outcome) this.#reportEnd(log, outcome);
		this.events.emit(outcome ? 'changed' : 'moved');
		this.#publish();
	}

	#reportEnd(log: ReadonlyLog, outcome: Places): void {
		for (const seat of unearnedWins(log)) {
			this.announce(msg('party.unearnedWin', {name: itemAt(log.names, seat)}));
		}
		this.events.emit('gameEnded', this.#announced(log), outcome);
	}
}
