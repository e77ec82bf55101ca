import {type Avatar, freeAvatar} from '../../core/avatar.js';
import {explainError, fail, refuse, SaveError} from '../../core/errors.js';
import {gameCalled} from '../../core/game-definition.js';
import type {Places} from '../../core/standing.js';
import {type Message, msg} from '../../messages/message.js';
import {english} from '../../messages/translate.js';
import {inMemory, type ProgressStore} from '../../puzzles/progress.js';
import {Trainer} from '../../puzzles/trainer.js';
import type {RatingChange} from '../../records/rating.js';
import type {ReadonlyLog} from '../../table/log.js';
import {namesOf} from '../../table/setup.js';
import type {Clock} from '../../utils/clock.js';
import {tidyCode} from '../../utils/secrets.js';
import {excerpt, quoted} from '../../utils/text.js';
import {whyNotDealIn} from '../coming-and-going.js';
import {type Person, withPerson} from '../evening.js';
import {guestId, type Member} from '../member.js';
import type {Party} from '../party.js';
import {newPlan} from '../plan.js';
import {enter, giveUp, queueUp, removePerson, seatOf, stepOut, takeName, whyNotSit} from '../seating.js';
import {RecentSpeakers} from '../talk/recent-speakers.js';
import {checkSpeaker, freeSpeaker} from '../talk/speaker-names.js';
import {VisitorStates} from '../talk/visitor-state.js';
import {missedResultLine, resultMissedBy} from '../time/catching-up.js';
import {settle} from '../time/waiting.js';
import {GuessLimit, isSameOrigin, type Origin, TUNNEL} from './guess-limit.js';
import {Parties, type PartiesOptions} from './parties.js';

interface LobbyOptions extends PartiesOptions {
	/** The most connections from one address. It may open as many parties as that many members. */
	readonly maxPerAddress: number;
	/** The names of the server's regulars, but for this member's own. */
	readonly namesKeptFrom?: ((member: Member) => readonly string[]) | undefined;
	/** For a visitor with a key, by their id. A guest's lasts as long as their visit. */
	readonly progressOf?: ((id: string) => ProgressStore) | undefined;
	/** In place of `log`, for what a host at the keyboard must hear of too. */
	readonly notice?: (message: Message) => void;
}

/** What somebody comes to a table for. Whoever has a seat there gets it back either way. */
type Wish = 'playing' | 'watching';

const MAX_PARTIES_EACH = 3;
/** Nobody waits at a slow table, so there can be more of those. */
const MAX_PARTIES_WITH_SLOW = 12;
const MAX_PARTIES = 2000;

/** For all in the tunnel together. Only somebody who is admitted, and changes their name again and again, reaches it. */
const MAX_WRONG_CODES_IN_TUNNEL = 100;

/** Everybody on a server, and their ways to its parties. Refusals throw `IllegalArgumentException`. */
export class Lobby {
	/** Those who spoke last among the people at no table. */
	readonly speakers = new RecentSpeakers();
	readonly parties: Parties;
	readonly #options: LobbyOptions;
	/** Everybody who is connected, with the party that they entered last. */
	readonly #members = new Map<Member, Party | undefined>();
	/** The address that each party was opened from. A guest is somebody new at each login, but an address is not. */
	readonly #openers = new WeakMap<Party, Origin>();
	readonly #guesses = new GuessLimit();
	readonly #states = new VisitorStates();

	constructor(options: LobbyOptions) {
		this.#options = options;
		this.parties = new Parties(options, {
			onChange: () => this.#publish(),
			onTurn: (party, id) => this.#tellTurn(party, id),
			onAdd: party => party.events.on('gameEnded', ({log}, outcome) => this.#tellAbsentPlayers(party, log, outcome)),
		});
		this.tidy();
	}

	get lobby(): this {
		return this;
	}

	get clock(): Clock {
		return this.#options.clock;
	}

	/** Everybody who is connected. */
	get members(): Member[] {
		return [...this.#members.keys()];
	}

	/** Those who are at no table. */
	get idlers(): Member[] {
		return this.members.filter(member => !this.partyOf(member));
	}

	connectionOf(id: string): Member | undefined {
		return this.members.find(member => member.id === id);
	}

	partyOf(member: Member): Party | undefined {
		const party = this.#members.get(member);
		return party?.has(member) ? party : undefined;
	}

	/** Takes a new arrival to the party of a code, or back to their seat. Otherwise they stay in the lobby. */
	welcome(member: Member, code?: string): void {
		const own = this.#partyToResume(member.id);
		member.state = this.#states.of(member.key);
		member.rename(freeSpeaker(member.name, [...this.#namesBeside(member), ...this.#keptFrom(member)]));
		if (!member.ownAvatar) member.setAvatar(own?.personOf(member)?.avatar ?? this.#freeAvatar(member));
		if (code !== undefined) this.follow(member, code, 'playing');
		else if (own) this.#enter(member, own, 'watching');
		// Last, so that one who is turned away leaves nothing behind.
		if (!this.#members.has(member)) this.#members.set(member, undefined);
		tellUnread(member);
		this.#publish();
	}

	/** Their connection has ended. Returns whether a seat is held for them. */
	farewell(member: Member): boolean {
		const party = this.partyOf(member);
		const isHeld = party?.personOf(member)?.role === 'playing';
		this.#members.delete(member);
		if (party) stepOut(party, member);
		this.#publish();
		return isHeld;
	}

	/** The member's own parties first, with their turns before the rest, and then the listed ones that somebody is at. */
	shownTo({id}: Member): Party[] {
		const listed = this.parties.all
			.filter(party => party.members.length > 0 && party.evening.plan.isListed)
			.sort((one, other) => (`${one.code}` < `${other.code}` ? -1 : 1));
		return [...new Set([...this.parties.turnsOf(id), ...this.parties.ownedBy(id), ...listed])];
	}

	/** The party after the member's present one among those where it is their turn. */
	nextTurnOf(member: Member): Party | undefined {
		const [turns, here] = [this.parties.turnsOf(member.id), this.partyOf(member)];
		const next = (here && turns[turns.indexOf(here) + 1]) ?? turns[0];
		return next === here ? undefined : next;
	}

	goToNextTurn(member: Member): void {
		const party = this.nextTurnOf(member);
		if (party) this.#enter(member, party, 'watching');
	}

	newTrainer(member: Member): Trainer {
		const {gameStore, progressOf} = this.#options;
		return new Trainer({
			...this.#options,
			progress: (member.identity.fingerprint && progressOf?.(member.id)) || inMemory(),
			solver: () => ({name: member.name, avatar: member.avatar}),
			readGame: id => gameStore.read(id).log,
			isOwn: (log, seat) => log.seats[seat]?.id === member.id,
		});
	}

	async ratingChanges(log: ReadonlyLog): Promise<readonly RatingChange[]> {
		return this.parties.leaderboard.changesFrom(log);
	}

	setName(member: Member, typed: string): void {
		const party = this.partyOf(member);
		// An absent guest's name is no obstacle, since this may be that guest. The table makes the two differ.
		const atTable = party?.people.filter(({id, key}) => id !== member.id && key !== id) ?? [];
		const name = checkSpeaker(typed, [...this.#namesBeside(member), ...namesOf(atTable)], this.#keptFrom(member));
		if (name === member.name && (party?.personOf(member)?.name ?? name) === name) return;
		if (!member.state.renames.allows(this.clock.now())) fail(msg('name.tooOften'));
		this.#options.log(`${quoted(member.name)} is now called ${quoted(name)}`);
		member.rename(name);
		if (party) takeName(party, member);
		this.#publish();
	}

	setAvatar(member: Member, avatar: Avatar): void {
		member.setAvatar(avatar);
		this.#publish();
	}

	/** Why this member cannot be down to play at one more party, if so. */
	whyNoRoomFor({id}: Member): Message | undefined {
		const seats = this.parties.seatsOf(id);
		if (seats.length >= MAX_PARTIES_WITH_SLOW) return msg('lobby.tooManyTables', {max: MAX_PARTIES_WITH_SLOW});
		const isFull = seats.filter(({isSlow}) => !isSlow).length >= MAX_PARTIES_EACH;
		return isFull ? msg('lobby.tooManySeats', {max: MAX_PARTIES_EACH}) : undefined;
	}

	/** Tells somebody now if they are connected, and otherwise when they next are. */
	leaveWord({id, key = id}: Person, message: Message): void {
		const member = this.connectionOf(id);
		if (member) member.tell(message);
		else this.#states.of(key).unread = message;
	}

	tidy(): void {
		this.parties.tidy();
	}

	close(): void {
		this.parties.close();
	}

	open(member: Member, id: string): void {
		const {games, maxPerAddress} = this.#options;
		const plan = newPlan(gameCalled(id, games));
		refuse(this.whyNoRoomFor(member));
		if (this.parties.all.length >= MAX_PARTIES) fail(msg('lobby.serverFull'));
		const opened = this.parties.all.filter(party => isSameOrigin(this.#openers.get(party), member.origin));
		if (opened.length >= MAX_PARTIES_EACH * maxPerAddress) fail(msg('lobby.addressFull'));
		const party = this.parties.open(member.id, plan);
		this.#openers.set(party, member.origin);
		this.#enter(member, party, 'playing');
	}

	/** A party's code leads to that party, and a guest's code to their seat. */
	follow(member: Member, typed: string, wish: Wish): void {
		const code = tidyCode(typed);
		const party = this.parties.called(code);
		const isShown = party !== undefined && this.shownTo(member).includes(party);
		const isTunnelSpent = member.network === TUNNEL && this.#guesses.wrongInTunnel >= MAX_WRONG_CODES_IN_TUNNEL;
		if (!isShown && (isTunnelSpent || this.#guesses.isBarred(member.origin))) fail(msg('lobby.tooManyGuesses'));
		const held = this.#partyToResume(guestId(code));
		if (party) {
			if (party.evening.plan.isClosed && !this.parties.ownedBy(member.id).includes(party)) fail(msg('lobby.isClosed'));
			this.#enter(member, party, wish);
		} else if (held) {
			if (held.has(member) && member.id === guestId(code)) fail(msg('lobby.alreadyThere'));
			this.#leaveParty(member);
			member.adopt(code);
			const {name = member.name, avatar = member.avatar} = held.personOf(member) ?? {};
			member.rename(freeSpeaker(name, [...this.#namesBeside(member), ...this.#keptFrom(member)]));
			member.setAvatar(avatar);
			member.state = this.#states.of(member.key);
			this.#enter(member, held, 'watching');
			tellUnread(member);
		} else {
			this.#guesses.countWrong(member.origin);
			fail(msg('lobby.unknownCode', {text: excerpt(typed)}));
		}
	}

	/** Gives up a seat at a table that the member is not at. */
	giveUpSeat(member: Member, typed: string): void {
		const code = tidyCode(typed);
		const party = this.parties.ownedBy(member.id).find(own => own.code === code);
		if (!party) fail(msg('lobby.noSeatThere', {text: excerpt(code)}));
		if (party.memberOf(member)) fail(msg('lobby.leaveFromThere'));
		// A seat in a damaged game can be given up too.
		this.#tryToOpen(undefined, party);
		giveUp(party, member);
		settle(party);
	}

	/** Takes away every seat of somebody who is not to come back. */
	removeEverywhere(id: string): void {
		for (const party of this.parties.ownedBy(id)) {
			this.#tryToOpen(undefined, party);
			const [person, member] = [party.personOf({id}), party.memberOf({id})];
			// Otherwise they would stay to watch, and keep any role as host.
			if (member) party.dismiss(member);
			if (person) removePerson(party, person);
			settle(party);
		}
	}

	/** The one that they were at last. If nobody is waiting for them there, any where it is their turn comes first. */
	#partyToResume(id: string): Party | undefined {
		const [last] = this.parties.ownedBy(id);
		return (last?.isSlow && this.parties.turnsOf(id)[0]) || last;
	}

	/** The names that a member cannot have, so that nobody's words can pass for another's. */
	#namesBeside({id}: Member): string[] {
		// A guest who returns is a stranger until they give their code, so a name is held only for somebody with a key.
		const isHeld = ({id: holder, key, role}: Person): boolean =>
			role === 'playing' && key !== undefined && key !== holder;
		const seated = this.parties.all.flatMap(party => party.people.filter(isHeld));
		return [...this.#members.keys(), ...seated].flatMap(other => (other.id === id ? [] : other.name));
	}

	/** Somebody who is connected already keeps what they have there. */
	#freeAvatar({id, name}: Member): Avatar {
		const {members} = this;
		return (
			members.find(other => other.id === id)?.avatar ??
			freeAvatar(
				name,
				members.map(({avatar}) => avatar),
			)
		);
	}

	#keptFrom(member: Member): readonly string[] {
		return this.#options.namesKeptFrom?.(member) ?? [];
	}

	#tellAbsentPlayers(party: Party, log: ReadonlyLog, outcome: Places): void {
		for (const [seat, holder] of log.seats.entries()) {
			const person = party.personOf(holder);
			if (!person || !party.isAway(person)) continue;
			const missedResult = resultMissedBy(seat, log, outcome);
			// The players of a slow game may not be back before the next restart, so their news is saved with the party.
			if (party.isSlow && !this.connectionOf(person.id)) {
				party.change({people: withPerson(party.people, {...person, missedResult})});
			} else {
				this.leaveWord(person, missedResultLine(party, missedResult));
			}
		}
	}

	#tellTurn(party: Party, id: string): void {
		const member = this.connectionOf(id);
		if (party.turn?.id === id)
			member?.hear([{kind: 'nudge', message: msg('lobby.yourTurnAt', {code: `${party.code}`})}]);
		member?.publish();
	}

	#leaveParty(member: Member): void {
		const party = this.partyOf(member);
		if (party) stepOut(party, member);
	}

	#enter(member: Member, party: Party, wish: Wish): void {
		if (party.has(member)) fail(msg('lobby.alreadyThere'));
		if (!this.#tryToOpen(member, party)) return;
		this.#leaveParty(member);
		this.#members.set(member, party);
		enter(party, member);
		const person = party.personOf(member);
		if (wish === 'playing' && person?.role === 'watching') {
			const refusal = this.whyNoRoomFor(member) ?? whyNotSit(party, member);
			if (!refusal) queueUp(party, person);
			const message = refusal ?? greetingFor(party, member);
			if (message) member.hear([{kind: 'alert', message}]);
		}
		settle(party);
	}

	#tryToOpen(member: Member | undefined, party: Party): boolean {
		try {
			party.openTable();
			return true;
		} catch (error) {
			if (!(error instanceof SaveError)) throw error;
			// The reason names a path, which is the operator's business.
			const {log, notice = (message: Message) => log(english(message))} = this.#options;
			const code = `${party.code}`;
			notice(msg('lobby.tableProblem', {code, problem: explainError(error)}));
			member?.tell(msg('lobby.cannotOpen', {code}));
			return false;
		}
	}

	/** Every coming and going changes every screen in the lobby. Drawing them all at once would hold the tables up. */
	#publish(): void {
		for (const member of this.idlers) member.publishInTurn();
	}
}

/** For somebody who came to play, and cannot at once. */
function greetingFor(party: Party, member: Member): Message | undefined {
	if (party.seated.some(({id}) => id === member.id)) return undefined;
	const mayBeBack =
		member.seatCode && party.seated.some(person => party.isAway(person) && seatOf(party, person) !== undefined);
	if (mayBeBack) return msg('lobby.seatMayBeYours');
	if (!whyNotDealIn(party, member)) return undefined;
	return party.liveTable ? msg('lobby.downForNext') : msg('lobby.inQueue');
}

function tellUnread(member: Member): void {
	const {unread} = member.state;
	member.state.unread = undefined;
	if (unread) member.tell(unread);
}
