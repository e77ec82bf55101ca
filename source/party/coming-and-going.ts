import {type Message, msg} from '../messages/message.js';
import type {Table} from '../table/table.js';
import {type Person, seatFor, withLast, withPerson} from './evening.js';
import type {Party} from './party.js';
import {seatOf, withAliases} from './seating.js';
import {hasPlace} from './time/waiting.js';

/** Why nobody can be dealt into the game that is on, or else why this person cannot. */
export function whyNotDealIn(party: Party, person?: Pick<Person, 'id' | 'key' | 'name'>): Message | undefined {
	const log = party.liveTable?.log;
	if (!log) return msg('party.noGame');
	const {title, seating} = log.setup.game;
	if (!seating) return msg('seats.noJoining', {game: title});
	if (person && seatOf(party, person) !== undefined) return msg('seats.isInGame', {name: person.name});
	// Otherwise a bad hand could be traded for a fresh one.
	const hasPlayed =
		person &&
		withAliases(party, person).some(({id}) => log.seatHeldBy(id) !== undefined) &&
		log.standing.interval === undefined;
	return (
		seating.whyNotJoin(log.view(undefined)) ??
		(hasPlayed ? msg('seats.hasPlayedRound', {name: person.name}) : undefined)
	);
}

export function dealIn(party: Party, person: Person): void {
	party.change({people: withLast(party.people, person)});
	const table = party.liveTable as Table;
	table.join(seatFor(person, table.log.setup));
}

export function whyNotDealOut(party: Party, person: Person): Message | undefined {
	const log = party.liveTable?.log;
	const seat = seatOf(party, person);
	if (!log || seat === undefined) return msg('seats.notInGame', {name: person.name});
	if (hasPlace(party, seat)) return msg('seats.hasPlace', {name: person.name});
	const {title, seating} = log.setup.game;
	return seating ? seating.whyNotLeave(log.view(undefined), seat) : msg('seats.noEmptySeat', {game: title});
}

export function dealOut(party: Party, person: Person, seat: number): void {
	const role = person.bot || party.isAway(person) ? 'gone' : 'watching';
	party.change({people: withPerson(party.people, {...person, role})});
	party.liveTable?.leave(seat);
}
