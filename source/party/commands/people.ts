import {refuse} from '../../core/errors.js';
import {checkName, freeName} from '../../core/names.js';
import {type Message, msg} from '../../messages/message.js';
import {botName, isBotName, namesOf} from '../../table/setup.js';
import {dealIn, whyNotDealIn} from '../coming-and-going.js';
import {type Person, personCalled, playing, withPerson} from '../evening.js';
import type {Party} from '../party.js';
import {giveUp, newBot, queueUp, removePerson, seatOf, standUp, stepOut, whyNotSit} from '../seating.js';
import {heirsOf, isHostIdle, passHost} from '../time/waiting.js';
import {atTable, type Handlers, type SenderAtTable, whyNotHost} from './handler.js';
import {newcomer, notGone, personNamed, targetsFor} from './whom.js';

function whyNotKeyboard({party}: SenderAtTable): Message | undefined {
	return party.isLocal ? undefined : msg('people.joinByThemselves');
}

/** Whoever spoke or won can be removed after they have gone, or a visit of a few seconds would be safe from it. */
function isRemovable(party: Party, person: Person): boolean {
	return person.role !== 'gone' || (!party.isLocal && (party.speakers.has(person) || person.wins > 0));
}

function personToRemove(party: Party, name = ''): Person {
	const person = personCalled(party.people, name);
	return person && isRemovable(party, person) ? person : personNamed(party, name);
}

/** Who is in the party, and who is its host. */
export const peopleCommands = {
	addBot: atTable({
		whyNot(sender) {
			const {party} = sender;
			if (party.liveTable) return whyNotHost(sender) ?? whyNotDealIn(party);
			const isFull = playing(party.people).length >= party.nextGame.seats.most;
			return whyNotHost(sender) ?? (isFull ? msg('seats.allTaken') : undefined);
		},
		run: ({party}, {level}) => (party.liveTable ? dealIn : queueUp)(party, newBot(party, level)),
	}),

	addPerson: atTable({
		whyNot: sender => whyNotKeyboard(sender) ?? whyNotSit(sender.party, sender.member),
		run: ({party}, {name}) => queueUp(party, newcomer(party, name)),
	}),

	rename: atTable({
		whyNot: sender => whyNotKeyboard(sender) ?? (sender.party.liveTable && msg('party.hasBegun')),
		targets: ({party}) => targetsFor(notGone(party)),
		run({party}, command) {
			const person = personNamed(party, command.name);
			const name = checkName(command.to, namesOf(party.people.filter(other => other !== person)));
			party.change({people: withPerson(party.people, {...person, name})});
			const language = party.options.languageBook?.recallLanguage(person.name);
			if (language) party.options.languageBook?.rememberLanguage(name, language);
		},
	}),

	setLanguage: atTable({
		whyNot: ({party}) => (party.options.languageBook ? undefined : msg('aids.onlyAtKeyboard')),
		targets: ({party}) => targetsFor(notGone(party)),
		whyNotFor: ({party}, {name}) => personNamed(party, name).bot && msg('language.notForBots'),
		run: ({party}, {name, language}) =>
			party.options.languageBook?.rememberLanguage(personNamed(party, name).name, language),
	}),

	setKind: atTable({
		whyNot: whyNotHost,
		targets: ({party}) => targetsFor(notGone(party)),
		whyNotFor(sender, {name}) {
			const person = personNamed(sender.party, name);
			const isInGame = seatOf(sender.party, person) !== undefined;
			return (person.bot ? undefined : whyNotKeyboard(sender)) ?? (isInGame ? msg('party.hasBegun') : undefined);
		},
		run(sender, {name: called, level: bot}) {
			if (!bot) refuse(whyNotKeyboard(sender));
			const {party} = sender;
			const person = personNamed(party, called);
			const others = namesOf(party.people.filter(other => other !== person));
			// A name that Parlor made up follows the kind, and one that somebody chose stays.
			let {name} = person;
			if (bot && /^Player \d+$/.test(name)) name = botName(others);
			if (!bot && person.bot && isBotName(name)) name = freeName(`Player ${party.people.indexOf(person) + 1}`, others);
			party.change({people: withPerson(party.people, {...person, name, bot})});
		},
	}),

	remove: atTable({
		whyNot: whyNotHost,
		targets: ({party}) => targetsFor(party.people.filter(person => isRemovable(party, person))),
		whyNotFor({party, member}, target) {
			const person = personToRemove(party, target.name);
			const {id, key = id, name} = person;
			// A removal holds for the key, under any user name.
			if (key === member.key || id === member.id) return msg('people.removeSelf');
			if (party.isBarred({id, key}) && person.role !== 'playing') return msg('people.removedAlready', {name});
			return person.bot && seatOf(party, person) !== undefined ? msg('seats.isInGame', {name}) : undefined;
		},
		run({party}, command) {
			const person = personToRemove(party, command.name);
			if (person.bot || party.isLocal) {
				standUp(party, person, 'gone');
				return;
			}
			party.bar(person);
			removePerson(party, person);
		},
	}),

	takeHost: atTable({
		whyNot({party, member}) {
			if (party.isHost(member)) return msg('host.isYou');
			if (!heirsOf(party).some(({id}) => id === member.id)) return msg('host.needsPlayer');
			return isHostIdle(party) ? undefined : msg('host.notIdle');
		},
		run: ({party, member}) => passHost(party, party.personOf(member)),
	}),

	stepOut: atTable({run: ({party, member}) => stepOut(party, member)}),

	leave: atTable({
		run({party, member}) {
			giveUp(party, member);
			stepOut(party, member);
		},
	}),

	// Any command shows that its sender is there, so this one has nothing more to do.
	reportActivity: atTable({publishesItself: true, run() {}}),
} satisfies Partial<Handlers>;
