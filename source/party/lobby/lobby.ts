import {type Avatar, freeAvatar} from '../../core/avatar.js';
import {explainError, fail, refuse, SaveError} from '../../core/errors.js';
import {gameCalled} from '../../core/game-definition.js';
import {type Places, resultLine} from '../../core/standing.js';
import {type Message, msg, sentences} from '../../messages/message.js';
import {english} from '../../messages/translate.js';
import type {LobbySnapshot} from '../../protocol/snapshot.js';
import type {Leaders} from '../../records/leaderboard.js';
import {unearnedWins} from '../../table/credit.js';
import type {ReadonlyLog} from '../../table/log.js';
import type {Clock} from '../../utils/clock.js';
import {tidyCode} from '../../utils/secrets.js';
import {excerpt} from '../../utils/text.js';
import {whyNotDealIn} from '../coming-and-going.js';
import type {Person} from '../evening.js';
import {guestId, type Member} from '../member.js';
import type {Party} from '../party.js';
import {newPlan} from '../plan.js';
import {enter, giveUp, queueUp, seatOf, stepOut, whyNotSit} from '../seating.js';
import type {Speaker} from '../talk/recent-speakers.js';
import {RecentSpeakers} from '../talk/recent-speakers.js';
import {checkSpeaker, freeSpeaker} from '../talk/speaker-names.js';
import {VisitorStates} from '../talk/visitor-state.js';
import {settle} from '../waiting.js';
import {GuessLimit} from './guess-limit.js';
import {Parties, type PartiesOptions} from './parties.js';

interface LobbyOptions extends PartiesOptions {
	/** The most connections from one address. It may open as many parties as that many members. */
	readonly maxPerAddress: number;
	/** In place of `log`, for what a host at the keyboard must hear of too. */
	readonly notice?: (message: Message) => void;
}

/** What somebody comes to a table for. Whoever has a seat there gets it back either way. */
type Wish = 'playing' | 'watching';

const MAX_PARTIES_EACH = 3;
const MAX_PARTIES = 2000;

/** Everybody on a server, and their ways to its parties. Refusals throw `IllegalArgumentException`. */
export class Lobby {
	/** Those who spoke last among the people at no table. */
	readonly speakers = new RecentSpeakers();
	readonly #options: LobbyOptions;
	readonly #parties: Parties;
	/** Everybody who is connected, with the party that they entered last. */
	readonly #members = new Map<Member, Party | undefined>();
	/** The address that each party was opened from. A guest is somebody new at each login, but an address is not. */
	readonly #openers = new WeakMap<Party, string>();
	readonly #guesses = new GuessLimit();
	readonly #states = new VisitorStates();

	constructor(options: LobbyOptions) {
		this.#options = options;
		this.#parties = new Parties(options, {
			onChange: () => this.#publish(),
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

	partyOf(member: Member): Party | undefined {
		const party = this.#members.get(member);
		return party?.has(member) ? party : undefined;
	}

	/** Takes a new arrival to the party of a code, or back to their seat. Otherwise they stay in the lobby. */
	welcome(member: Member, code?: string): void {
		const [own] = this.#parties.ownedBy(member.id);
		member.state = this.#states.of(member.key);
		member.rename(freeSpeaker(member.name, this.#namesBeside(member)));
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

	/** The member's own parties first, then the listed ones that somebody is at. */
	describe(member: Member): LobbySnapshot {
		const own = this.#parties.ownedBy(member.id);
		const others = this.#parties.all
			.filter(party => party.members.length > 0 && party.evening.plan.isListed && !own.includes(party))
			.sort((one, other) => (`${one.code}` < `${other.code}` ? -1 : 1));
		const people = [...new Set([member, ...this.#members.keys()])].map(each => {
			const party = this.partyOf(each);
			const code = party && (party.evening.plan.isListed || own.includes(party)) ? party.code : undefined;
			return {
				name: each.name,
				avatar: each.avatar,
				isYou: each === member,
				isMuted: member.state.hasMuted(each.key),
				isAtTable: party !== undefined,
				hasLeft: false,
				code,
			};
		});
		const departed = this.#departedSpeakers().map(({name, key, avatar}) => ({
			name,
			avatar,
			isYou: false,
			isMuted: member.state.hasMuted(key),
			isAtTable: false,
			hasLeft: true,
			code: undefined,
		}));
		return {
			tables: [...own, ...others].map(party => ({...this.#parties.listingOf(party), isOwn: own.includes(party)})),
			people: people
				.sort(
					(one, other) => Number(other.isYou) - Number(one.isYou) || Number(one.isAtTable) - Number(other.isAtTable),
				)
				.concat(departed),
			leaderboardRevision: this.#parties.leaderboard.revision,
		};
	}

	leadersFor(member: Member): Leaders {
		return this.#parties.leaderboard.describe(member.id);
	}

	setName(member: Member, name: string): void {
		member.rename(checkSpeaker(name, this.#namesBeside(member)));
		this.#publish();
	}

	setAvatar(member: Member, avatar: Avatar): void {
		member.setAvatar(avatar);
		this.#publish();
	}

	/** Why this member cannot be down to play at one more party, if so. */
	whyNoRoomFor({id}: Member): Message | undefined {
		const isFull = this.#parties.seatsHeldBy(id) >= MAX_PARTIES_EACH;
		return isFull ? msg('lobby.tooManySeats', {max: MAX_PARTIES_EACH}) : undefined;
	}

	tidy(): void {
		this.#parties.tidy();
	}

	close(): void {
		this.#parties.close();
	}

	open(member: Member, id: string): void {
		const {games, maxPerAddress} = this.#options;
		const plan = newPlan(gameCalled(id, games));
		refuse(this.whyNoRoomFor(member));
		if (this.#parties.all.length >= MAX_PARTIES) refuse(msg('lobby.serverFull'));
		const opened = this.#parties.all.filter(party => this.#openers.get(party) === member.network);
		if (opened.length >= MAX_PARTIES_EACH * maxPerAddress) refuse(msg('lobby.addressFull'));
		const party = this.#parties.open(member.id, plan);
		this.#openers.set(party, member.network);
		this.#enter(member, party, 'playing');
	}

	/** A party's code leads to that party, and a guest's code to their seat. */
	follow(member: Member, typed: string, wish: Wish): void {
		const code = tidyCode(typed);
		const party = this.#parties.called(code);
		const isShown = this.describe(member).tables.some(listing => listing.code === code);
		if (!isShown && this.#guesses.isBarred(member.network)) fail(msg('lobby.tooManyGuesses'));
		const [held] = this.#parties.ownedBy(guestId(code));
		if (party) {
			this.#enter(member, party, wish);
		} else if (held) {
			if (held.has(member) && member.id === guestId(code)) fail(msg('lobby.alreadyThere'));
			this.#leaveParty(member);
			member.adopt(code);
			member.setAvatar(held.personOf(member)?.avatar ?? member.avatar);
			member.state = this.#states.of(member.key);
			this.#enter(member, held, 'watching');
			tellUnread(member);
		} else {
			this.#guesses.countWrong(member.network);
			fail(msg('lobby.unknownCode', {text: excerpt(typed)}));
		}
	}

	/** Gives up a seat at a table that the member is not at. */
	giveUpSeat(member: Member, typed: string): void {
		const code = tidyCode(typed);
		const party = this.#parties.ownedBy(member.id).find(own => own.code === code);
		if (!party) fail(msg('lobby.noSeatThere', {text: excerpt(code)}));
		if (party.memberOf(member)) fail(msg('lobby.leaveFromThere'));
		// A seat in a damaged game can be given up too.
		this.#tryToOpen(undefined, party);
		giveUp(party, member);
		settle(party);
	}

	/** The names that a member cannot have, so that nobody's words can pass for another's. */
	#namesBeside({id}: Member): string[] {
		// A guest who returns is a stranger until they give their code, so a name is held only for somebody with a key.
		const isHeld = ({id: holder, key, role}: Person): boolean =>
			role === 'playing' && key !== undefined && key !== holder;
		const seated = this.#parties.all.flatMap(party => party.people.filter(isHeld));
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

	/** Those who spoke in the lobby, and under whose name nobody is connected. */
	#departedSpeakers(): Speaker[] {
		const connected = [...this.#members.keys()];
		return this.speakers.all.filter(({id, name}) => !connected.some(each => each.id === id || each.name === name));
	}

	#tellAbsentPlayers(party: Party, log: ReadonlyLog, outcome: Places): void {
		const unearned = unearnedWins(log);
		for (const [seat, holder] of log.seats.entries()) {
			const person = party.personOf(holder);
			if (!person || !party.isAway(person)) continue;
			const news = sentences(
				msg('lobby.endedWhileAway', {game: log.setup.game.title}),
				unearned.includes(seat) ? msg('lobby.botWonIt') : resultLine(outcome, log.names),
			);
			const connected = this.members.find(({id}) => id === person.id);
			if (connected) connected.tell(news);
			else this.#states.of(person.key ?? person.id).unread = news;
		}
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
