import type {PartySnapshot, PersonSnapshot, Snapshot, TableSnapshot} from '../protocol/snapshot.js';
import {momentOf} from '../table/moment.js';
import type {Table} from '../table/table.js';
import type {SenderAtTable, Venue} from './commands/handler.js';
import {offersTo} from './commands/index.js';
import type {Person} from './evening.js';
import type {Member} from './member.js';
import type {Party} from './party.js';
import {rulesIn} from './plan.js';
import {deadlinesOf} from './waiting.js';

/** Built field by field for one member, so that whatever is added to a party stays secret until it is added here. */
export function snapshotFor(member: Member, venue: Venue): Snapshot {
	const party = venue.partyOf(member);
	return {
		venue: venue.lobby ? 'server' : 'keyboard',
		name: member.name,
		seatCode: venue.lobby && member.seatCode,
		feed: member.feed,
		party: party && describeParty({member, venue, party}),
		lobby: party ? undefined : venue.lobby?.describe(member),
		review: member.findings,
	};
}

function describeParty(sender: SenderAtTable): PartySnapshot {
	const {party, member} = sender;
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
	}));
	return {
		...(code === undefined ? {kind: 'keyboard'} : {kind: 'shared', code}),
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
		offers: offersTo(sender),
		goesOnAt: deadlinesOf(party).ready,
		table: table && describeTable(party, member, table),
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
		aids: party.isLocal ? {undo: log.moveToUndo, tip: table.tip} : undefined,
		deadline: deadlines.turn,
		standInAt: deadlines.standIn,
	};
}
