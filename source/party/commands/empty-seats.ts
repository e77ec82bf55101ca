import {fail, refuse} from '../../core/errors.js';
import {isSameName} from '../../core/names.js';
import {type Message, msg} from '../../messages/message.js';
import {type Person, playing} from '../evening.js';
import type {Party} from '../party.js';
import {replace, seatOf, whyNotChangeHands} from '../seating.js';
import {announceAction} from '../talk/announce-action.js';
import {atTable, type Handlers, type SenderAtTable, whyNotEnterGame, whyNotHost} from './handler.js';
import {ownPerson, personNamed, targetsFor} from './whom.js';

/** During a game, those with a seat in it. Between games, all who are down to play. */
function holders(party: Party): Person[] {
	return party.liveTable ? party.seated : playing(party.people);
}

/** Anybody else has a key, which always leads back to their seat. */
function isGuest({id, key}: Person): boolean {
	return key === id;
}

function whyNotShared({party}: SenderAtTable): Message | undefined {
	return party.isLocal ? msg('seats.onlyOnServer') : undefined;
}

/** Why nobody can have the holder's seat, or else why this person cannot. */
function whyNotPass(party: Party, holder: Person, successor?: Person): Message | undefined {
	const {name} = holder;
	if (!holders(party).includes(holder)) return msg('seats.hasNone', {name});
	if (!party.isAway(holder) && !(holder.bot && party.liveTable)) return msg('seats.notEmpty', {name});
	const [log, seat] = [party.liveTable?.log, seatOf(party, holder)];
	return log && seat !== undefined ? whyNotChangeHands(party, log, seat, successor) : undefined;
}

/** Whose seat this person has asked for, as long as they could be given it. */
export function seatAskedFor(party: Party, person: Person): Person | undefined {
	const id = party.seatRequests.get(person.id);
	const holder = id === undefined ? undefined : party.personOf({id});
	return holder && !whyNotPass(party, holder, person) ? holder : undefined;
}

function giveSeat(sender: SenderAtTable, from: Person, to: Person): void {
	const {party, member, venue} = sender;
	const theirs = party.memberOf(to) ?? fail(msg('seats.notPresent', {name: to.name}));
	refuse(whyNotEnterGame({...sender, member: theirs}) ?? whyNotPass(party, from, to));
	// A result that is still up must be in the tally before any wins change hands.
	if (party.table && !party.liveTable) party.clearTable();
	const [holder = from, successor = to] = [from, to].map(person => party.personOf(person));
	const names = {name: successor.name, otherName: holder.name};
	const hostName = ownPerson(sender, undefined).name;
	const isBack = isGuest(holder) && isSameName(theirs.name, holder.name);
	const given = isBack
		? msg('seats.givenBack', {hostName, name: holder.name})
		: msg('seats.given', {...names, hostName});
	party.announce(theirs === member ? msg('seats.taken', names) : given);
	party.events.emit('seatGiven', holder.name, successor.name);
	party.seatRequests.delete(successor.id);

	const seat = seatOf(party, holder);
	// A guest who has come back under the same name is the same person, and gets that name, its animal and its wins back.
	if (isBack) {
		party.speakers.remove(holder);
		if (holder.avatar) theirs.setAvatar(holder.avatar);
		const whole = {...successor, name: holder.name, avatar: holder.avatar, wins: holder.wins + successor.wins};
		replace(party, seat, {...holder, name: successor.name, wins: 0, role: 'gone'}, whole);
	} else {
		replace(party, seat, {...holder, role: 'gone'}, successor);
		if (!holder.bot) venue.lobby?.leaveWord(holder, msg('seats.givenWhileAway', {code: `${party.code}`, ...names}));
	}
}

/** A name alone never takes a seat, so whoever has lost the way back to theirs needs the host. */
export const emptySeatCommands = {
	askForSeat: atTable({
		whyNot: sender => whyNotShared(sender) ?? whyNotEnterGame(sender),
		targets: ({party}) => targetsFor(holders(party).filter(person => isGuest(person) && party.isAway(person))),
		whyNotFor(sender, {name}) {
			const {party, member} = sender;
			const holder = personNamed(party, name);
			if (!isGuest(holder)) return msg('seats.notGuests', {name: holder.name});
			if (party.seatRequests.get(member.id) === holder.id && !party.isHost(member)) return msg('seats.askedAlready');
			return whyNotPass(party, holder, ownPerson(sender, undefined));
		},
		run(sender, {name}) {
			const {party, member, venue} = sender;
			const [holder, asker] = [personNamed(party, name), ownPerson(sender, undefined)];
			if (party.isHost(member)) return giveSeat(sender, holder, asker);
			party.seatRequests.set(member.id, holder.id);
			announceAction(party, member, msg('seats.asks', {name: asker.name, otherName: holder.name}));
			if (!party.host || !party.isAway(party.host)) return;
			member.hear([{kind: 'alert', message: msg('seats.hostIsAway')}]);
			const host = venue.lobby?.connectionOf(party.host.id);
			if (host && !host.state.hasMuted(member.key))
				host.tell(msg('seats.askedElsewhere', {name: asker.name, code: `${party.code}`}));
		},
	}),

	giveSeat: atTable({
		whyNot(sender) {
			const {party} = sender;
			const hasTaker = (): boolean => party.members.some(member => seatOf(party, member) === undefined);
			return whyNotShared(sender) ?? whyNotHost(sender) ?? (hasTaker() ? undefined : msg('seats.nobodyToGiveTo'));
		},
		targets: ({party}) => targetsFor(holders(party)),
		whyNotFor: ({party}, {name}) => whyNotPass(party, personNamed(party, name)),
		run: (sender, {name, to}) => giveSeat(sender, personNamed(sender.party, name), personNamed(sender.party, to)),
	}),
} satisfies Partial<Handlers>;
