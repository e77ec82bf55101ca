import {refuse} from '../core/errors.js';
import type {BotLevel} from '../core/levels.js';
import {botName, namesOf} from '../table/setup.js';
import {newSeed} from '../utils/random.js';
import {MAX_PLAYING, type Person, playing, seatFor, withLast, withPerson, withSuccessor} from './evening.js';
import type {Member} from './member.js';
import type {Party} from './party.js';
import {asDrawn, freeSpeaker} from './talk/speaker-names.js';
import {hasPlace, settle} from './waiting.js';

/** No one reads more than this of what they missed. */
const MAX_MOVES_RECAPPED = 60;

export const BARRED = 'The host removed you, so you can only watch.';

export function newPerson(name: string, bot?: BotLevel): Person {
	return {id: newSeed().slice(0, 12), name, bot, role: 'playing', wins: 0};
}

export function newBot(party: Party, level: BotLevel): Person {
	// A seat that was left keeps its name.
	return newPerson(botName([...namesOf(party.people), ...(party.liveTable?.log.names ?? [])].map(asDrawn)), level);
}

/** Their seat in the game that is on. */
export function seatOf(party: Party, {id}: {readonly id: string}): number | undefined {
	const seat = party.liveTable?.log.seats.findIndex(holder => holder.id === id) ?? -1;
	return seat < 0 ? undefined : seat;
}

/** A member comes to a shared party. They get their seat if they have one, even from a stale connection. */
export function enter(party: Party, member: Member): void {
	const stale = party.memberOf(member);
	party.admit(member);
	if (stale && stale !== member) {
		party.dismiss(stale);
		stale.hangUp('You connected again, and your seat has moved there.');
	}
	const known = party.personOf(member);
	const others = namesOf(party.people.filter(person => person !== known));
	const person: Person =
		known && known.role !== 'gone'
			? known
			: {id: member.id, name: freeSpeaker(member.name, others), role: 'watching', wins: known?.wins ?? 0};
	party.change({people: withPerson(party.people, {...person, key: member.key, visited: party.options.clock.date()})});
	if (!stale) party.announceDeed(member, `${person.name} ${person === known ? 'is back' : 'is here'}.`, member);
	endStandIn(party, member, person);
}

function endStandIn(party: Party, member: Member, person: Person): void {
	const table = party.liveTable;
	const seat = seatOf(party, person);
	if (!table || seat === undefined || !table.log.seats[seat]?.isStandIn) return;
	const {log} = table;
	const first = Math.max(0, log.length - MAX_MOVES_RECAPPED);
	let since = log.length;
	while (since > first && log.seatsAt(since - 1)[seat]?.isStandIn) since--;
	member.hear(log.linesBetween(since, log.length).map(line => ({...line, kind: 'missed'})));
	table.reseat(seat, seatFor(person));
}

/** A member goes, and whatever they had at the party is held for them. */
export function stepOut(party: Party, member: Member): void {
	const person = party.personOf(member);
	party.dismiss(member);
	const mayReturn = party.liveTable?.log.seatHeldBy(member.id) !== undefined || party.isHost(member);
	if (person?.role === 'playing') party.announceDeed(member, `${person.name} is away. The seat is held.`);
	else if (person && !mayReturn) party.change({people: withPerson(party.people, {...person, role: 'gone'})});
	settle(party);
	member.publish();
}

export function whyNotSit(party: Party, member: Member): string | undefined {
	if (party.isBarred(member)) return BARRED;
	return playing(party.people).length >= MAX_PLAYING ? `There is room for ${MAX_PLAYING} players.` : undefined;
}

/** Puts somebody down for the next game that has a seat for them. */
export function queueUp(party: Party, member: Member, person: Person): void {
	refuse(whyNotSit(party, member));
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
	return [{id}, ...party.people.filter(other => key !== undefined && other.key === key && other.id !== id)];
}

export function whyNotTakeOver(party: Party, seat: number, person: Person): string | undefined {
	const log = party.liveTable?.log;
	const holder = log?.seats[seat];
	if (!log || !holder) return 'There is no game on.';
	if (!holder.bot || holder.isStandIn) return `That seat is ${holder.name}'s.`;
	if (hasPlace(party, seat)) return `${holder.name} has finished, and keeps that place.`;
	const aliases = withAliases(party, person);
	if (aliases.some(alias => seatOf(party, alias) !== undefined)) return 'One seat each: hand yours to a bot first.';
	// They have seen that hand.
	const held = aliases.map(({id}) => log.seatHeldBy(id)).find(each => each !== undefined && each !== seat);
	if (held === undefined || log.standing.interval !== undefined) return undefined;
	return `Until this round is over, only the seat that is now ${log.seats[held]?.name}'s can be taken back.`;
}

export function replace(party: Party, seat: number, leaver: Person, successor: Person): void {
	party.liveTable?.reseat(seat, seatFor(successor));
	party.change({people: withSuccessor(party.people, leaver, successor)});
}
