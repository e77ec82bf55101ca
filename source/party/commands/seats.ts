import {fail} from '../../core/errors.js';
import {msg, sentences} from '../../messages/message.js';
import {isPerson} from '../../table/setup.js';
import {dealIn, dealOut, whyNotDealIn, whyNotDealOut} from '../coming-and-going.js';
import {type Person, playing} from '../evening.js';
import type {Party} from '../party.js';
import {queueUp, replace, seatOf, standUp, whyNotSit, whyNotTakeOver} from '../seating.js';
import {announceAction} from '../talk/announce-action.js';
import {hasPlace} from '../time/waiting.js';
import {atTable, type Handlers, type SenderAtTable, whyNoRoom, whyNotEnterGame, whyNotHost} from './handler.js';
import {entrant, entrantTargets, ownPeople, ownPerson, personNamed, targetsFor} from './whom.js';

/** People take themselves out of a game, and the host takes out a bot or somebody who is away. */
function onlyHostMayDealOut(party: Party, person: Person): boolean {
	return person.bot !== undefined || party.isAway(person);
}

function personToDealOut(sender: SenderAtTable, name: string | undefined): Person {
	const named = name === undefined ? undefined : personNamed(sender.party, name);
	return named && onlyHostMayDealOut(sender.party, named) ? named : ownPerson(sender, name);
}

function seatToTakeOver(party: Party, botName: string | undefined): {readonly bot: Person; readonly seat: number} {
	const bot = personNamed(party, botName);
	return {bot, seat: seatOf(party, bot) ?? fail(msg('seats.noneToTakeOver', {name: bot.name}))};
}

/** Who sits, queues and watches. */
export const seatCommands = {
	sit: atTable({
		whyNot: whyNoRoom,
		targets: sender => targetsFor(ownPeople(sender)),
		whyNotFor(sender, target) {
			const {name, role} = ownPerson(sender, target.name);
			return role === 'playing' ? msg('seats.alreadyDown', {name}) : whyNotSit(sender.party, sender.member);
		},
		run: (sender, {name}) => queueUp(sender.party, ownPerson(sender, name)),
	}),

	watch: atTable({
		targets: sender => targetsFor(playing(ownPeople(sender))),
		run: (sender, {name}) => leaveSeat(sender, name),
	}),

	handOver: atTable({
		targets: sender => targetsFor(ownPeople(sender)),
		whyNotFor(sender, target) {
			const person = ownPerson(sender, target.name);
			const seat = seatOf(sender.party, person);
			if (seat === undefined) return msg('seats.hasNone', {name: person.name});
			return hasPlace(sender.party, seat) ? msg('seats.hasPlace', {name: person.name}) : undefined;
		},
		run: (sender, {name}) => leaveSeat(sender, name),
	}),

	dealIn: atTable({
		whyNot: whyNotEnterGame,
		targets: entrantTargets,
		whyNotFor(sender, {name, isNewcomer}) {
			const {party, member} = sender;
			const person = isNewcomer ? undefined : entrant(sender, name);
			const isQueued = person !== undefined && playing(party.people).includes(person);
			return (isQueued ? undefined : whyNotSit(party, member)) ?? whyNotDealIn(party, person);
		},
		run: (sender, {name}) => dealIn(sender.party, entrant(sender, name)),
	}),

	dealOut: atTable({
		targets({party, member}) {
			const isCandidate = (person: Person): boolean =>
				onlyHostMayDealOut(party, person) || party.speaksFor(member, person);
			return targetsFor(party.seated.filter(person => isCandidate(person) && !whyNotDealOut(party, person)));
		},
		whyNotFor(sender, {name}) {
			const {party} = sender;
			const person = personToDealOut(sender, name);
			const seat = seatOf(party, person);
			const canGoToBot = !person.bot && seat !== undefined && !hasPlace(party, seat);
			const notAllowed = onlyHostMayDealOut(party, person) ? whyNotHost(sender) : undefined;
			return notAllowed ?? (canGoToBot ? undefined : whyNotDealOut(party, person));
		},
		run(sender, command) {
			const {party} = sender;
			const person = personToDealOut(sender, command.name);
			const whyNotEmpty = whyNotDealOut(party, person);
			if (!whyNotEmpty) return dealOut(party, person, seatOf(party, person) as number);
			// Where no seat may be empty, a bot takes it.
			const bot = standUp(party, person, 'watching') as Person;
			party.announce(sentences(whyNotEmpty, msg('seats.botHasIt', {botName: bot.name, name: person.name})));
		},
	}),

	takeOver: atTable({
		whyNot: whyNotEnterGame,
		targets(sender) {
			const bots = sender.party.liveTable?.log.seats.filter(seat => !isPerson(seat)) ?? [];
			return bots.flatMap(bot => entrantTargets(sender).map(target => ({...target, bot: bot.name})));
		},
		whyNotFor(sender, {bot, name, isNewcomer}) {
			const {seat} = seatToTakeOver(sender.party, bot);
			return whyNotTakeOver(sender.party, seat, isNewcomer ? undefined : entrant(sender, name));
		},
		run(sender, command) {
			const {party, member} = sender;
			const {bot, seat} = seatToTakeOver(party, command.bot);
			const person = entrant(sender, command.name);
			replace(party, seat, {...bot, role: 'gone'}, person);
			announceAction(party, member, msg('seats.tookOver', {name: person.name, botName: bot.name}));
		},
	}),
} satisfies Partial<Handlers>;

function leaveSeat(sender: SenderAtTable, name: string | undefined): void {
	const {party, member} = sender;
	const person = ownPerson(sender, name);
	const bot = standUp(party, person, 'watching');
	if (bot) announceAction(party, member, msg('seats.handedOver', {name: person.name, botName: bot.name}));
}
