import {IllegalArgumentException, refusalOf, refuse, SaveError} from '../../core/errors.js';
import {gameCalled} from '../../core/game-definition.js';
import type {LobbyCommand, Reply, TalkCommand} from '../../protocol/commands.js';
import type {LobbySnapshot} from '../../protocol/snapshot.js';
import {tidyCode} from '../../utils/secrets.js';
import {quoted} from '../../utils/text.js';
import {whyNotDealIn} from '../coming-and-going.js';
import {giveUp, whyNotHost} from '../commands/people.js';
import type {Person} from '../evening.js';
import {guestId, type Member} from '../member.js';
import type {Party} from '../party.js';
import {newPlan} from '../plan.js';
import {BARRED, enter, queueUp, seatOf, stepOut} from '../seating.js';
import type {Speaker} from '../talk/recent-speakers.js';
import {RecentSpeakers} from '../talk/recent-speakers.js';
import {checkSpeaker, freeSpeaker} from '../talk/speaker-names.js';
import {obeyAboutTalk} from '../talk/talk.js';
import {VisitorStates} from '../talk/visitor-state.js';
import {settle} from '../waiting.js';
import {GuessLimit, TOO_MANY_GUESSES} from './guess-limit.js';
import {Parties, type PartiesOptions} from './parties.js';

interface LobbyOptions extends PartiesOptions {
	/** The most connections from one address. It may open as many parties as that many members. */
	readonly maxPerAddress: number;
	/** In place of `log`, for what a host at the keyboard must hear of too. */
	readonly notice?: (line: string) => void;
}

const MAX_PARTIES_EACH = 3;
const MAX_PARTIES = 2000;

/** Everybody on a server, and their ways to its parties. Refusals throw `IllegalArgumentException`. */
export class Lobby {
	readonly #options: LobbyOptions;
	readonly #parties: Parties;
	/** Everybody who is connected, with the party that they entered last. */
	readonly #members = new Map<Member, Party | undefined>();
	/** The address that each party was opened from. A guest is somebody new at each login, but an address is not. */
	readonly #openers = new WeakMap<Party, string>();
	readonly #guesses = new GuessLimit();
	readonly #states = new VisitorStates();
	readonly #speakers = new RecentSpeakers();

	constructor(options: LobbyOptions) {
		this.#options = options;
		this.#parties = new Parties({...options, tellAbsent: (person, text) => this.#tellAbsent(person, text)}, () =>
			this.#publish(),
		);
		this.tidy();
	}

	get lobby(): this {
		return this;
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
		if (code !== undefined) this.#follow(member, code, true);
		else if (own) this.#enter(member, own, false);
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
				isYou: each === member,
				isMuted: member.state.hasMuted(each.key),
				isAtTable: party !== undefined,
				hasLeft: false,
				code,
			};
		});
		const departed = this.#departedSpeakers().map(({name, key}) => ({
			name,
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
		};
	}

	obey(member: Member, command: LobbyCommand): Reply | undefined {
		switch (command.type) {
			case 'open':
				this.#open(member, command.game);
				break;
			case 'join':
			case 'spectate':
				this.#follow(member, command.code, command.type === 'join');
				break;
			case 'giveUp':
				this.#giveUp(member, tidyCode(command.code));
				break;
			case 'setName':
				if (this.partyOf(member)) refuse('A name is changed in the lobby.');
				member.rename(checkSpeaker(command.name, this.#namesBeside(member)));
				this.#publish();
				break;
			case 'lookAround':
				return {lobby: this.describe(member)};
			case 'leaders':
				return {leaders: this.#parties.leaderboard.describe(member.id)};
		}
		// Their next key must meet what this one did.
		if (!this.partyOf(member)) member.publish();
		return undefined;
	}

	/** At their party, or else among those in the lobby. */
	talk(member: Member, command: TalkCommand): undefined {
		const party = this.partyOf(member);
		if (command.type === 'say' && party?.isBarred(member)) refuse(BARRED);
		const present = party?.members ?? [...this.#members.keys()].filter(each => !this.partyOf(each));
		const company = {
			listeners: present.map(each => ({name: party?.personOf(each)?.name ?? each.name, member: each})),
			absent: party
				? party.people.flatMap(({name, id, key = id, bot}) => (bot ? [] : {name, key}))
				: [...this.#members.keys(), ...this.#speakers.all],
			speakers: party?.speakers ?? this.#speakers,
			silenced: party?.silenced,
			whyNotSilence: party ? whyNotHost(party, member) : 'Only the host of a table can mute somebody for all.',
		};
		obeyAboutTalk(company, member, command, this.#options.clock.now());
		if (command.type === 'mute' && command.isForAll) party?.commit();
		return undefined;
	}

	/** Throws unless this member may be down to play at one more party. */
	expectRoomFor({id}: Member): void {
		const count = this.#parties.ownedBy(id).filter(party => party.personOf({id})?.role === 'playing').length;
		if (count >= MAX_PARTIES_EACH) refuse(`You have a seat at ${MAX_PARTIES_EACH} tables already. Give one up first.`);
	}

	tidy(): void {
		this.#parties.tidy();
	}

	close(): void {
		this.#parties.close();
	}

	#open(member: Member, id: string): void {
		const {games, maxPerAddress} = this.#options;
		const plan = newPlan(gameCalled(id, games));
		this.expectRoomFor(member);
		if (this.#parties.all.length >= MAX_PARTIES) refuse('The server has no room for another table.');
		const opened = this.#parties.all.filter(party => this.#openers.get(party) === member.network);
		if (opened.length >= MAX_PARTIES_EACH * maxPerAddress)
			refuse('Too many tables have been opened from your address.');
		const party = this.#parties.open(member.id, plan);
		this.#openers.set(party, member.network);
		this.#enter(member, party, true);
	}

	/** A party's code leads to that party, and a guest's code to their seat. */
	#follow(member: Member, typed: string, wantsToPlay: boolean): void {
		const code = tidyCode(typed);
		const party = this.#parties.called(code);
		const isShown = this.describe(member).tables.some(listing => listing.code === code);
		if (!isShown && this.#guesses.isBarred(member.network)) refuse(TOO_MANY_GUESSES);
		const [held] = this.#parties.ownedBy(guestId(code));
		if (party) {
			this.#enter(member, party, wantsToPlay);
		} else if (held) {
			if (held.has(member) && member.id === guestId(code)) refuse('You are at that table.');
			this.#leaveParty(member);
			member.adopt(code);
			member.state = this.#states.of(member.key);
			this.#enter(member, held, false);
			tellUnread(member);
		} else {
			this.#guesses.countWrong(member.network);
			throw new IllegalArgumentException(`No table or seat has the code ${quoted(typed)}.`);
		}
	}

	/** The names that a member cannot have, so that nobody's words can pass for another's. */
	#namesBeside({id}: Member): string[] {
		// A guest who returns is a stranger until they give their code, so a name is held only for somebody with a key.
		const isHeld = ({id: holder, key, role}: Person): boolean =>
			role === 'playing' && key !== undefined && key !== holder;
		const seated = this.#parties.all.flatMap(party => party.people.filter(isHeld));
		return [...this.#members.keys(), ...seated].flatMap(other => (other.id === id ? [] : other.name));
	}

	/** Those who spoke in the lobby, and under whose name nobody is connected. */
	#departedSpeakers(): Speaker[] {
		const connected = [...this.#members.keys()];
		return this.#speakers.all.filter(({id, name}) => !connected.some(each => each.id === id || each.name === name));
	}

	#tellAbsent({id, key = id}: Person, text: string): void {
		const connected = [...this.#members.keys()].find(member => member.id === id);
		if (connected) connected.tell(text);
		else this.#states.of(key).unread = text;
	}

	#leaveParty(member: Member): void {
		const party = this.partyOf(member);
		if (party) stepOut(party, member);
	}

	#enter(member: Member, party: Party, wantsToPlay: boolean): void {
		if (party.has(member)) refuse('You are at that table.');
		this.#leaveParty(member);
		if (!this.#tryToOpen(member, party)) return;
		this.#members.set(member, party);
		enter(party, member);
		const person = party.personOf(member);
		if (wantsToPlay && person?.role === 'watching') {
			const refusal = refusalOf(() => {
				this.expectRoomFor(member);
				queueUp(party, member, person);
			});
			const text = refusal ?? greetingFor(party, member);
			if (text) member.hear([{kind: 'alert', text}]);
		}
		settle(party);
	}

	#giveUp(member: Member, code: string): void {
		const party = this.#parties.ownedBy(member.id).find(own => own.code === code);
		if (!party) throw new IllegalArgumentException(`You have no seat at table ${quoted(code)}.`);
		if (party.memberOf(member)) refuse('You are at that table. Leave it from there.');
		// A seat in a damaged game can be given up too.
		this.#tryToOpen(undefined, party);
		giveUp(party, member);
		settle(party);
	}

	#tryToOpen(member: Member | undefined, party: Party): boolean {
		try {
			party.openTable();
			return true;
		} catch (error) {
			if (!(error instanceof SaveError)) throw error;
			// The reason names a path, which is the operator's business.
			const {log, notice = log} = this.#options;
			notice(`table ${party.code}: ${error.message}`);
			member?.tell(`The game at table ${party.code} can't be opened. The server's log says why.`);
			return false;
		}
	}

	/** Every coming and going changes every screen in the lobby. Drawing them all at once would hold the tables up. */
	#publish(): void {
		for (const member of this.#members.keys()) if (!this.partyOf(member)) member.publishInTurn();
	}
}

/** For somebody who came to play, and cannot at once. */
function greetingFor(party: Party, member: Member): string | undefined {
	if (party.seated.some(({id}) => id === member.id)) return undefined;
	const mayBeBack =
		member.seatCode && party.seated.some(person => party.isAway(person) && seatOf(party, person) !== undefined);
	if (mayBeBack) return 'If a seat is yours, enter its code in the lobby. Otherwise you play in a later game.';
	if (!whyNotDealIn(party, member)) return undefined;
	return party.liveTable ? 'You are down for the next game.' : 'Every seat is taken, so you are in the queue.';
}

function tellUnread(member: Member): void {
	const {unread} = member.state;
	member.state.unread = undefined;
	if (unread) member.tell(unread);
}
