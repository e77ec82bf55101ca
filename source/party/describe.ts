import type {Offers, PartySnapshot, PersonSnapshot, TableSnapshot} from '../protocol/snapshot.js';
import {momentOf} from '../table/moment.js';
import {namesOf} from '../table/setup.js';
import type {Table} from '../table/table.js';
import {whyNotDealIn, whyNotDealOut} from './coming-and-going.js';
import {whyNotAddBot, whyNotTakeHost} from './commands/people.js';
import {nudgeable, whyNotHurry, whyNotReady} from './commands/play.js';
import type {Person} from './evening.js';
import type {Member} from './member.js';
import type {Party} from './party.js';
import {rulesIn} from './plan.js';
import {whyNotSit, whyNotTakeOver} from './seating.js';
import {deadlinesOf, mover} from './waiting.js';

/** Built field by field for one member, so that whatever is added to a party stays secret until it is added here. */
export function describeParty(party: Party, member: Member): PartySnapshot {
	const {code, table, seated, evening} = party;
	const {plan, games, draws} = evening;
	const placeOf = (person: Person): PersonSnapshot['place'] => {
		if (person.role === 'playing') return seated.some(({id}) => id === person.id) ? 'seated' : 'queued';
		return party.isAway(person) ? 'gone' : person.role;
	};
	const isListed = (person: Person): boolean =>
		placeOf(person) !== 'gone' || person.wins > 0 || party.speakers.has(person);
	const people = evening.people.filter(isListed).map(person => ({
		name: person.name,
		bot: person.bot,
		place: placeOf(person),
		wins: person.wins,
		isYours: party.speaksFor(member, person),
		isHost: person.id === party.host?.id,
		isAway: party.isAway(person),
		isReady: party.ready.has(person.id),
		isMuted: member.state.hasMuted(person.key ?? person.id),
		isSilenced: party.silenced.has(person.key ?? person.id),
		isBarred: party.isBarred({id: person.id, key: person.key ?? person.id}),
	}));
	return {
		code,
		isHost: party.isHost(member),
		plan: {
			game: plan.game,
			rules: rulesIn(plan, party.nextGame),
			clock: plan.clock,
			isListed: plan.isListed,
			hasCurtain: plan.hasCurtain,
		},
		people,
		games,
		draws,
		whyNotStart: party.whyNotStart,
		offers: offersTo(party, member),
		goesOnAt: deadlinesOf(party).ready,
		table: table && describeTable(party, member, table),
	};
}

function offersTo(party: Party, member: Member): Offers {
	const own = party.people.filter(person => person.role !== 'gone' && party.speaksFor(member, person));
	const takeOver = (party.liveTable?.log.seats ?? []).flatMap(({name, bot, isStandIn}, seat) => {
		if (!bot || isStandIn || party.isBarred(member)) return [];
		const by = own.filter(person => !whyNotTakeOver(party, seat, person)).map(person => person.name);
		// At one keyboard somebody new can always turn up.
		return by.length > 0 || party.isLocal ? {bot: name, by} : [];
	});
	const isToTakeOut = (person: Person): boolean =>
		person.bot || party.isAway(person) ? party.isHost(member) : own.includes(person);
	const maySit = !whyNotSit(party, member);
	return {
		addBot: !whyNotAddBot(party, member),
		addPerson: party.isLocal && maySit,
		sit: maySit && own.some(({role}) => role === 'watching'),
		ready: !party.ready.has(member.id) && !whyNotReady(party, member),
		takeHost: !whyNotTakeHost(party, member),
		nudge: nudgeable(party, member).map(({name}) => name),
		hurry: whyNotHurry(party, member) ? undefined : mover(party)?.name,
		takeOver,
		dealIn:
			whyNotDealIn(party) || party.isBarred(member)
				? undefined
				: namesOf(own.filter(person => !whyNotDealIn(party, person))),
		dealOut: namesOf(
			party.liveTable ? party.seated.filter(person => isToTakeOut(person) && !whyNotDealOut(party, person)) : [],
		),
	};
}

function describeTable(party: Party, member: Member, table: Table): TableSnapshot {
	const {log, version, journal} = table;
	const {people, games} = party.evening;
	const moment = momentOf(log);
	const own = [...log.seats.entries()].filter(
		([, holder]) => !holder.bot && !holder.isGone && party.memberOf(holder) === member,
	);
	const deadlines = deadlinesOf(party);
	return {
		...moment,
		seats: log.seats.map(({id, name, bot, isStandIn, isGone}) => ({
			isGone,
			name,
			bot: isStandIn ? undefined : bot,
			isAway: !isGone && (!bot || isStandIn === true) && !party.memberOf({id}),
			wins: games > 0 ? (people.find(person => person.id === id)?.wins ?? 0) : undefined,
		})),
		number: log.setup.number,
		from: log.setup.from,
		version,
		step: table.step,
		lastMover: table.lastMover,
		jumper: table.jumper,
		views: Object.fromEntries(own.map(([seat]) => [seat, log.view(seat)])),
		saving: journal && {isBegun: journal.reference !== undefined, problem: journal.problem},
		aids: party.isLocal ? {undo: log.toldUndo, canRedo: log.redoLength !== undefined, tip: table.tip} : undefined,
		deadline: deadlines.turn,
		standInAt: deadlines.standIn,
	};
}
