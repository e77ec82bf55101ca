import {fail} from '../../core/errors.js';
import {isSameName} from '../../core/names.js';
import {type Message, msg, orList, sentences} from '../../messages/message.js';
import {TUNNEL} from '../../party/lobby/guess-limit.js';
import type {Lobby} from '../../party/lobby/lobby.js';
import type {Identity, Member} from '../../party/member.js';
import {checkTalk} from '../../party/talk/check-talk.js';
import type {AdminCommand} from '../../protocol/admin.js';
import {tidyCode} from '../../utils/secrets.js';
import {excerpt, quoted} from '../../utils/text.js';
import {type Bans, MAX_BANS} from './bans.js';
import {Countdown} from './countdown.js';

/** In place of a key and a network, for whoever hosts at the server's own keyboard. No key has it for its fingerprint. */
export const KEYBOARD = 'this keyboard';

/** Somebody who has made trouble has often gone by the time that the operator hears of it. */
const DEPARTURES_KEPT = 200;

interface OperatorOptions {
	readonly lobby: Lobby;
	readonly bans: Bans;
	readonly log: (line: string) => void;
	readonly stop: (farewell: Message) => Promise<void>;
}

/** What whoever runs a server can do to it. A refusal throws. */
export class Operator {
	readonly #options: OperatorOptions;
	/** The latest first. */
	#departed: readonly Identity[] = [];
	#countdown: Countdown | undefined;

	constructor(options: OperatorOptions) {
		this.#options = options;
	}

	get secondsToStop(): number | undefined {
		return this.#countdown?.secondsLeft;
	}

	expectNotBanned({identity}: Member): void {
		if (this.#options.bans.has(identity)) fail(msg('farewell.banned'));
	}

	noteArrival(member: Member): void {
		if (this.#countdown) this.#announce(this.#stopWarning(), [member]);
	}

	noteDeparture({identity}: Member): void {
		this.#departed = [identity, ...this.#departed.filter(({id}) => id !== identity.id)].slice(0, DEPARTURES_KEPT);
	}

	/** Resolves to what was done. */
	async perform(command: AdminCommand): Promise<Message> {
		switch (command.type) {
			case 'kick':
				return this.#kick(command.name);
			case 'ban':
				return this.#ban(command.name);
			case 'unban':
				return this.#unban(command.name);
			case 'say':
				this.#announce(msg('operator.says', {text: checkTalk(command.text)}));
				return msg('admin.said', {count: this.#options.lobby.members.length});
			case 'close':
				return this.#closeTable(command.code);
			case 'stop':
				return command.minutes === 0 ? this.#stopNow() : this.#stopAfter(command.minutes);
			case 'cancelStop':
				return this.#cancelStop();
		}
	}

	close(): void {
		this.#countdown?.cancel();
	}

	#announce(message: Message, members = this.#options.lobby.members): void {
		for (const member of members) {
			member.hear([{kind: 'operator', message}]);
			member.publish();
		}
	}

	#visitorCalled(name: string): Member | undefined {
		const {lobby} = this.#options;
		// A table can know somebody under another name, as `ann 2`.
		const member =
			lobby.members.find(each => isSameName(each.name, name)) ??
			lobby.members.find(each => isSameName(lobby.partyOf(each)?.personOf(each)?.name ?? each.name, name));
		if (member?.network === KEYBOARD) fail(msg('admin.isHost', {name: member.name}));
		return member;
	}

	#refuseUnknown(name: string): never {
		const names = this.#options.lobby.members.map(member => member.name);
		fail(
			sentences(
				msg('people.unknown', {text: excerpt(name)}),
				names.length > 0 ? msg('admin.whoIsHere', {names}) : msg('admin.nobodyIsHere'),
			),
		);
	}

	#kick(name: string): Message {
		const member = this.#visitorCalled(name) ?? this.#refuseUnknown(name);
		this.#options.log(`the operator kicked ${quoted(member.name)}`);
		member.hangUp(msg('farewell.kicked'));
		return msg('admin.kicked', {name: member.name});
	}

	#ban(called: string): Message {
		const {lobby, bans, log} = this.#options;
		const identity =
			this.#visitorCalled(called)?.identity ??
			this.#departed.find(each => isSameName(each.name, called)) ??
			this.#refuseUnknown(called);
		const {name, fingerprint, network} = identity;
		if (!fingerprint && network === TUNNEL) fail(msg('admin.guestInTunnel', {name}));
		if (bans.all.length >= MAX_BANS) fail(msg('admin.tooManyBans', {max: MAX_BANS}));
		if (!bans.has(identity)) bans.add(identity);
		log(`the operator banned ${quoted(name)}: ${fingerprint ? `the key ${fingerprint}` : `guests from ${network}`}`);

		// A key can be there under several user names. Other guests from the same address may be innocent, and stay.
		const isTheirs = (other: Identity): boolean =>
			fingerprint ? other.fingerprint === fingerprint : other.id === identity.id;
		const connected = lobby.members.filter(member => isTheirs(member.identity));
		const all = [...connected.map(member => member.identity), ...this.#departed.filter(isTheirs)];
		for (const {id} of all) lobby.removeEverywhere(id);
		for (const member of connected) member.hangUp(msg('farewell.banned'));
		return fingerprint ? msg('admin.bannedKey', {name, fingerprint}) : msg('admin.bannedGuests', {name, network});
	}

	#unban(text: string): Message {
		const {bans, log} = this.#options;
		const lifted = bans.all.filter(ban => isSameName(ban.name, text) || [ban.fingerprint, ban.network].includes(text));
		const [first] = lifted;
		if (!first) {
			const names = [...new Set(bans.all.map(({name}) => name))];
			fail(
				sentences(msg('admin.notBanned', {text: excerpt(text)}), names.length > 0 && msg('admin.whoIsBanned', {names})),
			);
		}
		bans.remove(lifted);
		log(`the operator lifted the ban on ${quoted(first.name)}`);
		return msg('admin.unbanned', {name: first.name});
	}

	#closeTable(typed: string): Message {
		const {lobby, log} = this.#options;
		const code = tidyCode(typed);
		const codes = lobby.parties.all.map(party => `${party.code}`);
		const others = codes.length > 0 ? msg('admin.whichTable', {codes: orList(codes)}) : msg('line.noTables');
		const party =
			lobby.parties.called(code) ?? fail(sentences(msg('admin.unknownTable', {text: excerpt(typed)}), others));
		const news = msg('operator.closedTable', {code});
		log(`table ${code}: the operator closed it`);
		for (const person of party.people) {
			if (person.role === 'playing' && party.isAway(person)) lobby.leaveWord(person, news);
		}
		lobby.parties.remove(party, news);
		return msg('admin.closed', {code});
	}

	async #stopNow(): Promise<Message> {
		this.#options.log('the operator stopped the server');
		await this.#options.stop(msg('farewell.operatorStopped'));
		return msg('admin.stopped');
	}

	#stopAfter(minutes: number): Message {
		const {lobby, log} = this.#options;
		const warn = (): void => this.#announce(this.#stopWarning());
		this.#countdown?.cancel();
		this.#countdown = new Countdown(lobby.clock, minutes, warn, () => void this.#stopNow());
		log(`the operator will stop the server in ${minutes} min`);
		warn();
		return msg('admin.stopsSoon', {count: minutes});
	}

	#cancelStop(): Message {
		if (!this.#countdown) fail(msg('admin.noStop'));
		this.#countdown.cancel();
		this.#countdown = undefined;
		this.#options.log('the operator called the stop off');
		this.#announce(msg('operator.stopCancelled'));
		return msg('operator.stopCancelled');
	}

	#stopWarning(): Message {
		return msg('operator.stopsSoon', {count: Math.max(1, Math.round((this.secondsToStop ?? 0) / 60))});
	}
}
