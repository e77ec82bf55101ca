import type {Level} from '../core/levels.js';
import {type Message, msg} from '../messages/message.js';
import type {ReadonlyLog} from '../table/log.js';
import {botName, isPerson, namesOf} from '../table/setup.js';
import {itemAt} from '../utils/lists.js';
import {newSeed} from '../utils/random.js';
import {avatarOf} from './avatars.js';
import {MAX_PLAYING, type Person, playing, seatFor, withLast, withPerson, withSuccessor} from './evening.js';
import type {Member} from './member.js';
import type {Party} from './party.js';
import {rosterOf} from './roster.js';
import {announceAction} from './talk/announce-action.js';
import {asDrawn, freeSpeaker} from './talk/speaker-names.js';
import {noteSeen, tellMissed} from './time/catching-up.js';
import {hasPlace, settle} from './time/waiting.js';

export function newPerson(name: string, bot?: Level): Person {
	return {id: newSeed().slice(0, 12), name, bot, role: 'playing', wins: 0};
}

export function newBot(party: Party, level: Level): Person {
	// A seat that was left keeps its name.
	const name = botName([...namesOf(party.people), ...(party.liveTable?.log.names ?? [])].map(asDrawn));
	return withAvatar(party, newPerson(name, level));
}

/** For somebody who may get a seat before they are among the party's people. */
export function withAvatar(party: Party, person: Person): Person {
	return {...person, avatar: avatarOf(person, party.people, party.options.avatarBook)};
}

/** Their seat in the game that is on. */
export function seatOf(party: Party, {id}: {readonly id: string}): number | undefined {
	const seat = party.liveTable?.log.seats.findIndex(holder => holder.id === id) ?? -1;
	return seat < 0 ? undefined : seat;
}

/** A member comes to a shared party. They get their seat if they have one, even from a stale connection. */
export function enter(party: Party, member: Member): void {
	const stale = party.memberOf(member);
	const isStale = stale !== undefined && stale !== member;
	if (isStale) party.dismiss(stale);
	party.admit(member);
	if (isStale) stale.hangUp(msg('party.connectedAgain'));
	const known = party.personOf(member);
	const others = namesOf(party.people.filter(person => person !== known));
	const person: Person =
		known && known.role !== 'gone'
			? known
			: {id: member.id, name: freeSpeaker(member.name, others), role: 'watching', wins: known?.wins ?? 0};
	const {key, avatar} = member;
	party.change({
		people: withPerson(party.people, {
			...person,
			key,
			avatar,
			visited: party.options.clock.date(),
			seen: undefined,
			missedResult: undefined,
		}),
	});
	if (!stale)
		announceAction(party, member, msg(person === known ? 'party.isBack' : 'party.isHere', {name: person.name}), member);
	tellMissed(party, member, person);
	endStandIns(party, [person]);
}

/** Gives these people back any seats that bots stand in at. */
export function endStandIns(party: Party, people: readonly Person[] = party.people): void {
	const table = party.liveTable;
	for (const person of people) {
		const seat = seatOf(party, person);
		if (seat !== undefined && table?.log.seats[seat]?.isStandIn) table.reseat(seat, seatFor(person, table.log.setup));
	}
}

/** Gives a member's person, and their seat, the name that the member has now. */
export function takeName(party: Party, member: Member): void {
	const person = party.personOf(member);
	if (!person) return;
	const renamed = {...person, name: freeSpeaker(member.name, namesBeside(party, person))};
	if (renamed.name === person.name) return;
	const [table, seat] = [party.liveTable, seatOf(party, person)];
	if (seat !== undefined) table?.reseat(seat, seatFor(renamed, table.log.setup));
	party.change({people: withPerson(party.people, renamed)});
	announceAction(party, member, msg('party.renamed', {name: person.name, newName: renamed.name}), member);
	settle(party);
}

/** A seat that was left keeps its name. */
function namesBeside(party: Party, {id}: Person): string[] {
	return namesOf([...party.people, ...(party.liveTable?.log.seats ?? [])].filter(other => other.id !== id));
}

/** A member goes, and whatever they had at the party is held for them. */
export function stepOut(party: Party, member: Member): void {
	const person = party.personOf(member);
	party.dismiss(member);
	const mayReturn = party.liveTable?.log.seatHeldBy(member.id) !== undefined || party.isHost(member);
	if (person?.role === 'playing') {
		if (!party.isLocal) noteSeen(party, person);
		announceAction(party, member, msg('party.isAway', {name: person.name}));
	} else if (person && !mayReturn) {
		party.change({people: withPerson(party.people, {...person, role: 'gone'})});
	}
	settle(party);
	member.publish();
}

export function whyNotSit(party: Party, member: Member): Message | undefined {
	if (party.isBarred(member)) return msg('party.isBarred');
	return playing(party.people).length >= MAX_PLAYING ? msg('seats.queueFull', {max: MAX_PLAYING}) : undefined;
}

/** Puts somebody down for the next game that has a seat for them. */
export function queueUp(party: Party, person: Person): void {
	party.change({people: withLast(party.people, person)});
}

/** Somebody stops playing. If their seat has yet to finish the game that is on, this returns the bot that takes it. */
export function standUp(party: Party, person: Person, role: 'watching' | 'gone'): Person | undefined {
	const seat = seatOf(party, person);
	party.ready.delete(person.id);
	if (seat === undefined || hasPlace(party, seat)) {
		party.change({people: withPerson(party.people, {...person, role})});
		return undefined;
	}
	const bot = newBot(party, 'normal');
	replace(party, seat, {...person, role}, bot);
	return bot;
}

/** The person, and whoever else has come with their key: anybody can log in again under another user name. */
export function withAliases(party: Party, {id, key}: Pick<Person, 'id' | 'key'>): {readonly id: string}[] {
	const withKey = key === undefined ? undefined : rosterOf(party.people).byKey.get(key);
	return [{id}, ...(withKey ?? []).filter(other => other.id !== id)];
}

/** Why nobody can take that seat over, or else why this person cannot. */
export function whyNotTakeOver(party: Party, seat: number, person?: Person): Message | undefined {
	const log = party.liveTable?.log;
	const holder = log?.seats[seat];
	if (!log || !holder) return msg('party.noGame');
	return isPerson(holder) ? msg('seats.isPersons', {name: holder.name}) : whyNotChangeHands(party, log, seat, person);
}

/** The same whoever holds the seat now. */
export function whyNotChangeHands(party: Party, log: ReadonlyLog, seat: number, person?: Person): Message | undefined {
	if (hasPlace(party, seat)) return msg('seats.hasPlace', {name: itemAt(log.names, seat)});
	const aliases = person ? withAliases(party, person) : [];
	if (aliases.some(alias => seatOf(party, alias) !== undefined)) return msg('seats.oneEach');
	// Whoever has seen one hand of this round must not see another.
	const held = aliases.map(({id}) => log.seatHeldBy(id)).find(each => each !== undefined && each !== seat);
	if (held === undefined || log.standing.interval !== undefined) return undefined;
	return msg('seats.onlyOwnBack', {name: itemAt(log.names, held)});
}

/** For good. The member need not be at the party. */
export function giveUp(party: Party, member: Member): void {
	const person = party.personOf(member);
	if (!person) return;
	const {name} = person;
	const bot = standUp(party, person, 'gone');
	announceAction(
		party,
		member,
		bot ? msg('party.leftToBot', {name, botName: bot.name}) : msg('party.left', {name}),
		member,
	);
}

/** Against their will, at a shared party. If they are there, they stay to watch. */
export function removePerson(party: Party, person: Person): void {
	const {name} = person;
	const theirs = party.memberOf(person);
	const bot = standUp(party, person, theirs ? 'watching' : 'gone');
	party.events.emit('removed', name);
	party.announce(bot ? msg('people.removedForBot', {name, botName: bot.name}) : msg('people.removed', {name}), theirs);
	theirs?.hear([{kind: 'alert', message: msg('people.youWereRemoved')}]);
}

/** Between games there is no seat, and only the place in the order changes hands. */
export function replace(party: Party, seat: number | undefined, leaver: Person, successor: Person): void {
	const table = party.liveTable;
	if (seat !== undefined) table?.reseat(seat, seatFor(successor, table.log.setup));
	party.change({people: withSuccessor(party.people, leaver, successor)});
}
