import {fail} from '../../core/errors.js';
import {checkName} from '../../core/names.js';
import {msg} from '../../messages/message.js';
import type {Target} from '../../protocol/snapshot.js';
import {namesOf} from '../../table/setup.js';
import {excerpt} from '../../utils/text.js';
import {type Person, personCalled} from '../evening.js';
import type {Party} from '../party.js';
import {newPerson, withAvatar} from '../seating.js';
import type {SenderAtTable} from './handler.js';
// How a command's `name` leads to a person. A name that leads to nobody is refused.

/** Everybody who has not gone for good. */
export function notGone(party: Party): Person[] {
	return party.people.filter(({role}) => role !== 'gone');
}

/** Those for whom the sender speaks. It does not ask `speaksFor` of each person, as every watcher's snapshot comes here. */
export function ownPeople({party, member}: SenderAtTable): Person[] {
	if (party.isLocal) return notGone(party).filter(({bot}) => !bot);
	const person = party.personOf(member);
	return person && person.role !== 'gone' ? [person] : [];
}

export function targetsFor(people: readonly Person[]): Target[] {
	return people.map(({name}) => ({name}));
}

export function personNamed(party: Party, name = ''): Person {
	const person = personCalled(party.people, name);
	return person && person.role !== 'gone' ? person : fail(msg('people.unknown', {text: excerpt(name)}));
}

/** One of the sender's own people. The name can be left out if there is only one. */
export function ownPerson(sender: SenderAtTable, name: string | undefined): Person {
	const people = ownPeople(sender);
	const [person, other] = name === undefined ? people : [personNamed(sender.party, name.trim())];
	if (!person || other) fail(msg('people.sayWhom'));
	return people.includes(person) ? person : fail(msg('people.notYours', {name: person.name}));
}

/** Somebody who has just come to the keyboard. If they were here earlier, they find their wins. */
export function newcomer(party: Party, name: string): Person {
	const known = personCalled(party.people, name.trim());
	if (known && !known.bot && known.role !== 'playing') return known;
	return withAvatar(party, newPerson(checkName(name, namesOf(party.people))));
}

/** Whoever is to get a seat in the game that is on. At one keyboard that can be somebody new. */
export function entrant(sender: SenderAtTable, name: string | undefined): Person {
	const {party} = sender;
	const isNew =
		party.isLocal && name !== undefined && (personCalled(party.people, name.trim())?.role ?? 'gone') === 'gone';
	return isNew ? newcomer(party, name) : ownPerson(sender, name);
}

/** Those whom `entrant` can find. */
export function entrantTargets(sender: SenderAtTable): Target[] {
	return [...targetsFor(ownPeople(sender)), ...(sender.party.isLocal ? [{isNewcomer: true}] : [])];
}
