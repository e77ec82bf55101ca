import {IllegalArgumentException, refuse} from '../core/errors.js';
import type {Table} from '../table/table.js';
import {type Person, seatFor, withLast, withPerson} from './evening.js';
import type {Party} from './party.js';
import {seatOf, withAliases} from './seating.js';
import {hasPlace} from './waiting.js';

/** Why nobody can be dealt into the game that is on, or else why this person cannot. */
export function whyNotDealIn(party: Party, person?: Pick<Person, 'id' | 'key' | 'name'>): string | undefined {
	const log = party.liveTable?.log;
	if (!log) return 'There is no game on.';
	const {title, seating} = log.setup.game;
	if (!seating) return `Nobody can join a game of ${title} once it has begun.`;
	if (person && seatOf(party, person) !== undefined) return `${person.name} is in the game.`;
	// Otherwise a bad hand could be traded for a fresh one.
	const hasPlayed =
		person &&
		withAliases(party, person).some(({id}) => log.seatHeldBy(id) !== undefined) &&
		log.standing.interval === undefined;
	return (
		seating.whyNotJoin(log.view(undefined)) ??
		(hasPlayed ? `${person.name} has had a seat in this round, and must wait for the next.` : undefined)
	);
}

export function dealIn(party: Party, person: Person): void {
	refuse(whyNotDealIn(party, person));
	party.change({people: withLast(party.people, person)});
	(party.liveTable as Table).join(seatFor(person));
}

export function whyNotDealOut(party: Party, person: Person): string | undefined {
	const log = party.liveTable?.log;
	const seat = seatOf(party, person);
	if (!log || seat === undefined) return `${person.name} is not in a game.`;
	if (hasPlace(party, seat)) return `${person.name} has finished, and keeps that place.`;
	const {title, seating} = log.setup.game;
	return seating ? seating.whyNotLeave(log.view(undefined), seat) : `${title} can't go on with a seat empty.`;
}

export function dealOut(party: Party, person: Person): void {
	const seat = seatOf(party, person);
	const refusal = whyNotDealOut(party, person);
	if (refusal || seat === undefined) throw new IllegalArgumentException(refusal);
	const role = person.bot || party.isAway(person) ? 'gone' : 'watching';
	party.change({people: withPerson(party.people, {...person, role})});
	party.liveTable?.leave(seat);
}
