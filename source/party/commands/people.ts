import {IllegalArgumentException, refuse} from '../../core/errors.js';
import {type BotLevel, checkLevel} from '../../core/levels.js';
import {checkName, freeName} from '../../core/names.js';
import type {PeopleCommand} from '../../protocol/commands.js';
import {botName, isBotName, namesOf} from '../../table/setup.js';
import {quoted} from '../../utils/text.js';
import {dealIn, dealOut, whyNotDealIn, whyNotDealOut} from '../coming-and-going.js';
import {type Person, personCalled, playing, withLast, withPerson} from '../evening.js';
import type {Member} from '../member.js';
import type {Party} from '../party.js';
import {
	BARRED,
	newBot,
	newPerson,
	queueUp,
	replace,
	seatOf,
	standUp,
	stepOut,
	whyNotSit,
	whyNotTakeOver,
} from '../seating.js';
import {hasPlace, isHostIdle, passHost} from '../waiting.js';

export function whyNotHost(party: Party, member: Member): string | undefined {
	return party.isHost(member) ? undefined : `Only the host${party.host ? `, ${party.host.name},` : ''} can do that.`;
}

export function whyNotAddBot(party: Party, member: Member): string | undefined {
	if (party.liveTable) return whyNotHost(party, member) ?? whyNotDealIn(party);
	const isFull = playing(party.people).length >= party.nextGame.seats.most;
	return whyNotHost(party, member) ?? (isFull ? 'Every seat is taken.' : undefined);
}

export function whyNotTakeHost(party: Party, member: Member): string | undefined {
	if (party.isHost(member)) return 'You are the host.';
	if (party.personOf(member)?.role !== 'playing') return "Only a player can take the host's role.";
	return isHostIdle(party) ? undefined : "The host's role can be taken once the host has been idle for two minutes.";
}

/** Who sits, queues and watches. A refusal throws. */
export function obeyAboutPeople(party: Party, member: Member, command: PeopleCommand): void {
	switch (command.type) {
		case 'addBot': {
			refuse(whyNotAddBot(party, member));
			const bot = newBot(party, checkLevel(command.level));
			if (party.liveTable) dealIn(party, bot);
			else party.change({people: withLast(party.people, bot)});
			break;
		}
		case 'addPerson':
			queueUp(party, member, newcomer(party, command.name));
			break;
		case 'rename': {
			const person = editable(party, command.name);
			const name = checkName(command.to, namesOf(party.people.filter(other => other !== person)));
			party.change({people: withPerson(party.people, {...person, name})});
			break;
		}
		case 'setKind':
			setKind(party, member, command.name, command.level && checkLevel(command.level));
			break;
		case 'remove':
			remove(party, member, stillListed(party, command.name) ?? named(party, command.name));
			break;
		case 'sit': {
			const person = own(party, member, command.name);
			if (person.role === 'playing') refuse(`${person.name} is already down to play.`);
			queueUp(party, member, person);
			break;
		}
		case 'watch':
		case 'handOver': {
			const person = own(party, member, command.name);
			const seat = seatOf(party, person);
			if (command.type === 'handOver' && seat === undefined) refuse(`${person.name} has no seat.`);
			if (command.type === 'handOver' && hasPlace(party, seat))
				refuse(`${person.name} has finished, and keeps that place.`);
			const bot = standUp(party, person, 'watching');
			if (bot) party.announceDeed(member, `${person.name} handed the seat to a bot, ${bot.name}.`);
			break;
		}
		case 'dealIn': {
			const person = entrant(party, member, command.name);
			if (person.role !== 'playing') refuse(whyNotSit(party, member));
			dealIn(party, person);
			break;
		}
		case 'dealOut':
			leaveGame(party, member, command.name);
			break;
		case 'takeOver':
			takeOver(party, member, named(party, command.bot), command.name);
			break;
		case 'takeHost':
			refuse(whyNotTakeHost(party, member));
			passHost(party, party.personOf(member));
			break;
		case 'leave':
			giveUp(party, member);
			stepOut(party, member);
			break;
		case 'stepOut':
			stepOut(party, member);
			break;
		case 'reportActivity':
	}
}

/** For good. The member need not be at the party. */
export function giveUp(party: Party, member: Member): void {
	const person = party.personOf(member);
	if (!person) return;
	const bot = standUp(party, person, 'gone');
	party.announceDeed(member, `${person.name} left${bot ? `, and ${bot.name} has the seat` : ''}.`, member);
}

function named(party: Party, name: string): Person {
	const person = personCalled(party.people, name);
	if (person && person.role !== 'gone') return person;
	throw new IllegalArgumentException(`Nobody here is called ${quoted(name)}.`);
}

/** Whoever spoke or won can be removed after they have gone, or a visit of a few seconds would be safe from it. */
function stillListed(party: Party, name: string): Person | undefined {
	const person = personCalled(party.people, name);
	return person && (party.speakers.has(person) || person.wins > 0) && !party.isLocal ? person : undefined;
}

/** The person that a member means by a name, or by none. */
function own(party: Party, member: Member, name: string | undefined): Person {
	const people = party.people.filter(person => person.role !== 'gone' && party.speaksFor(member, person));
	const [person, other] = name === undefined ? people : [named(party, name)];
	if (!person || other) throw new IllegalArgumentException('Say whom you mean.');
	if (!people.includes(person)) refuse(`You can't speak for ${person.name}.`);
	return person;
}

function expectKeyboard(party: Party): void {
	if (!party.isLocal) refuse('Here everybody joins by themselves, under a name of their own.');
}

/** Somebody who comes back finds their wins. */
function newcomer(party: Party, text: string): Person {
	expectKeyboard(party);
	const known = personCalled(party.people, text.trim());
	if (known && !known.bot && known.role !== 'playing') return known;
	return newPerson(checkName(text, namesOf(party.people)));
}

function editable(party: Party, name: string): Person {
	expectKeyboard(party);
	if (party.liveTable) refuse('The game has begun.');
	return named(party, name);
}

/** A name that was made up follows the kind; one that somebody chose stays. */
function setKind(party: Party, member: Member, called: string, bot: BotLevel | undefined): void {
	refuse(whyNotHost(party, member));
	const person = named(party, called);
	if (!person.bot || !bot) expectKeyboard(party);
	const seat = seatOf(party, person);
	if (seat !== undefined) refuse('The game has begun.');
	const others = namesOf(party.people.filter(other => other !== person));
	let {name} = person;
	if (bot && /^Player \d+$/.test(name)) name = botName(others);
	if (!bot && person.bot && isBotName(name)) name = freeName(`Player ${party.people.indexOf(person) + 1}`, others);
	party.change({people: withPerson(party.people, {...person, name, bot})});
}

function remove(party: Party, member: Member, person: Person): void {
	refuse(whyNotHost(party, member));
	if (person.id === member.id) refuse("You can't remove yourself. Leave instead.");
	if (person.bot && seatOf(party, person) !== undefined) refuse(`${person.name} is in the game.`);
	const theirs = party.isLocal ? undefined : party.memberOf(person);
	const bot = standUp(party, person, theirs ? 'watching' : 'gone');
	if (person.bot || party.isLocal) return;
	party.bar(person);
	party.announce(`${person.name} was removed${bot ? `, and ${bot.name} has the seat` : ''}.`, theirs);
	theirs?.hear([{kind: 'alert', text: 'The host removed you. You are watching.'}]);
}

/** Whoever is to get a seat in the game that is on. At one keyboard that can be somebody new. */
function entrant(party: Party, member: Member, name: string | undefined): Person {
	if (party.isBarred(member)) refuse(BARRED);
	const isNew =
		party.isLocal && name !== undefined && (personCalled(party.people, name.trim())?.role ?? 'gone') === 'gone';
	return isNew ? newcomer(party, name) : own(party, member, name?.trim());
}

/** People take themselves out, and the host a bot or somebody who is away. Where no seat may be empty, a bot takes it. */
function leaveGame(party: Party, member: Member, name: string | undefined): void {
	const other = name === undefined ? undefined : named(party, name);
	const isHostsToDo = other !== undefined && (other.bot !== undefined || party.isAway(other));
	if (isHostsToDo) refuse(whyNotHost(party, member));
	const person = isHostsToDo ? other : own(party, member, name);
	const refusal = whyNotDealOut(party, person);
	const seat = seatOf(party, person);
	if (refusal && !person.bot && seat !== undefined && !hasPlace(party, seat)) {
		party.announce(`${refusal} ${standUp(party, person, 'watching')?.name} has ${person.name}'s seat.`);
	} else {
		dealOut(party, person);
	}
}

function takeOver(party: Party, member: Member, bot: Person, name: string | undefined): void {
	const person = entrant(party, member, name);
	const seat = seatOf(party, bot);
	if (seat === undefined) throw new IllegalArgumentException(`${bot.name} has no seat to take over.`);
	refuse(whyNotTakeOver(party, seat, person));
	replace(party, seat, {...bot, role: 'gone'}, person);
	party.announceDeed(member, `${person.name} took over ${bot.name}'s seat.`);
}
