import {refusalOf} from '../core/errors.js';
import type {View} from '../core/view.js';
import type {PartySnapshot, PersonSnapshot, Snapshot, TableSnapshot} from '../protocol/snapshot.js';
import {MAX_HANDICAP_MS} from '../table/handicap.js';
import {momentOf, viewOfferedTo} from '../table/moment.js';
import {isPerson} from '../table/setup.js';
import type {Table} from '../table/table.js';
import {itemAt} from '../utils/lists.js';
import {shareUnchanged} from '../utils/structural-sharing.js';
import {avatarOf} from './avatars.js';
import {seatAskedFor} from './commands/empty-seats.js';
import type {SenderAtTable, Venue} from './commands/handler.js';
import {offersTo} from './commands/index.js';
import type {Person} from './evening.js';
import {personCalled} from './evening.js';
import {describeLobby} from './lobby/describe.js';
import type {Member} from './member.js';
import {numbered} from './numbers.js';
import type {Party} from './party.js';
import {rulesIn} from './plan.js';
import {deadlinesOf} from './time/waiting.js';

/** Built field by field for one member, so that whatever is added to a party stays secret until it is added here. */
export function snapshotFor(member: Member, venue: Venue): Snapshot {
	const party = venue.partyOf(member);
	return {
		venue: venue.lobby ? 'server' : 'keyboard',
		name: member.name,
		avatar:
			(party?.isLocal &&
				personCalled(
					party.people.filter(({bot}) => !bot),
					member.name,
				)?.avatar) ||
			member.avatar,
		seatCode: venue.lobby && member.seatCode,
		// Rounded, so that the next measurement seldom makes a new snapshot.
		roundTrip: Math.round(Math.min(member.roundTrip, MAX_HANDICAP_MS) / 50) * 50,
		feed: member.feed,
		party: party && describeParty({member, venue, party}),
		lobby: party ? undefined : venue.lobby && describeLobby(venue.lobby, member),
		review: member.findings,
		puzzle: member.trainer?.snapshot,
	};
}

/** What is the same for all of a party's members, as somebody would see it who has no seat and has muted nobody. */
interface Common
	extends Pick<PartySnapshot, 'plan' | 'people' | 'games' | 'draws' | 'whyNotStart' | 'goesOnAt' | 'table'> {
	/** Who each of `people` is. */
	readonly listed: readonly Person[];
}

const commons = new WeakMap<Party, {readonly revision: number; readonly common: Common}>();

/** It is worked out once for each change, and its parts stay the same objects while they can. */
function commonTo(party: Party): Common {
	const known = commons.get(party);
	if (known?.revision === party.revision) return known.common;
	const common = shareUnchanged(known?.common, describeCommon(party));
	commons.set(party, {revision: party.revision, common});
	return common;
}

function describeParty(sender: SenderAtTable): PartySnapshot {
	const {party, member} = sender;
	const {code, evening} = party;
	const {plan, games, draws, whyNotStart, goesOnAt, table} = commonTo(party);
	const details = {
		plan,
		games,
		draws,
		whyNotStart,
		goesOnAt,
		isHost: party.isHost(member),
		people: peopleAsSeenBy(sender),
		offers: offersTo(sender),
		table: table && party.table && withOwnViews(table, party, member, party.table),
	};
	return code === undefined ? {kind: 'keyboard', evening: evening.id, ...details} : {kind: 'shared', code, ...details};
}

const lastSeen = new WeakMap<Member, {readonly inputs: readonly unknown[]; readonly seen: Common['people']}>();

/** A move changes nobody's entry, and so walks nobody's list. */
function peopleAsSeenBy({party, member}: SenderAtTable): Common['people'] {
	const {people, listed} = commonTo(party);
	const {muted} = member.state;
	const inputs = [people, listed, muted];
	const last = lastSeen.get(member);
	if (last?.inputs.every((input, index) => input === inputs[index])) return last.seen;
	const seen = people.map((entry, index) => {
		const person = itemAt(listed, index);
		const [isYours, isMuted] = [party.speaksFor(member, person), muted.has(person.key ?? person.id)];
		return isYours || isMuted ? {...entry, isYours, isMuted} : entry;
	});
	lastSeen.set(member, {inputs, seen});
	return seen;
}

function describeCommon(party: Party): Common {
	const {table, seated, evening} = party;
	const {plan, games, draws} = evening;
	const placeOf = (person: Person): PersonSnapshot['place'] => {
		if (person.role === 'playing') return seated.some(({id}) => id === person.id) ? 'seated' : 'queued';
		return party.isAway(person) ? 'gone' : person.role;
	};
	const partners = partnersIn(party);
	// A result that is still up can bring somebody on from the queue who has no number yet.
	const everybody = party.isLocal ? numbered(evening.people, seated) : evening.people;
	const listed = everybody.filter(
		person => placeOf(person) !== 'gone' || person.wins > 0 || party.speakers.has(person),
	);
	const people = listed.map(person => ({
		name: person.name,
		bot: person.bot,
		avatar: avatarOf(person, everybody),
		number: person.number,
		language: person.bot ? undefined : party.options.languageBook?.recallLanguage(person.name),
		partner: partners.get(person.id),
		aids: {isUnoCalled: person.aids?.isUnoCalled ?? false, handSize: person.aids?.handSize},
		place: placeOf(person),
		wins: person.wins,
		isYours: false,
		isHost: person.id === party.host?.id,
		isAway: party.isAway(person),
		isReady: party.ready.has(person.id),
		asksFor: seatAskedFor(party, person)?.name,
		isMuted: false,
		isSilenced: party.silenced.has(person.key ?? person.id),
	}));
	return {
		plan: {
			game: plan.game,
			rules: rulesIn(plan, party.nextGame),
			clock: plan.clock,
			isSlow: party.isSlow,
			isListed: plan.isListed,
			isClosed: plan.isClosed ?? false,
			hasCurtain: plan.hasCurtain,
			hasOpenHands: plan.hasOpenHands ?? false,
			isLadder: plan.isLadder === true,
		},
		listed,
		people,
		games,
		draws,
		whyNotStart: party.whyNotStart,
		goesOnAt: deadlinesOf(party).ready,
		table: table && describeTable(party, table),
	};
}

/** The name of each person's partner in the next game, by the person's id. */
function partnersIn({nextGame: game, lineUp, evening}: Party): Map<string, string | undefined> {
	const rules = rulesIn(evening.plan, game);
	const partners = lineUp.map(
		({id}, seat) => [id, lineUp[game.partnerOf?.(seat, lineUp.length, rules) ?? -1]?.name] as const,
	);
	const isPlayable = (): boolean => !refusalOf(() => game.ruleBook.resolve(rules, lineUp.length));
	return new Map(partners.some(([, name]) => name) && isPlayable() ? partners : []);
}

function describeTable(party: Party, table: Table): TableSnapshot {
	const {log, version, journal} = table;
	const {people, games} = party.evening;
	const moment = momentOf(log);
	const deadlines = deadlinesOf(party);
	return {
		...moment,
		seats: log.seats.map(({id, name, bot, isStandIn, isGone}, seat) => ({
			isGone,
			name,
			avatar: party.personOf({id})?.avatar ?? itemAt(moment.seats, seat).avatar,
			number: party.personOf({id})?.number,
			bot: isStandIn ? undefined : bot,
			isAway: !isGone && isPerson({bot, isStandIn}) && !party.memberOf({id}),
			wins: games > 0 ? (people.find(person => person.id === id)?.wins ?? 0) : undefined,
		})),
		number: log.setup.number,
		from: log.setup.from,
		version,
		step: table.step,
		lastMover: table.lastMover,
		jumper: table.jumper,
		views: {},
		openViews: undefined,
		saving: journal && {isBegun: journal.reference !== undefined, problem: journal.problem},
		aids: party.isLocal ? {undo: log.moveToUndo, tip: table.tip} : undefined,
		deadline: deadlines.turn,
		standInAt: deadlines.standIn,
	};
}

/** The only part of a table that has secrets. A watcher gets the common one as it is. */
function withOwnViews(common: TableSnapshot, party: Party, member: Member, {log}: Table): TableSnapshot {
	const own = [...log.seats.entries()].filter(
		([, holder]) => !holder.bot && !holder.isGone && party.memberOf(holder) === member,
	);
	if (own.length === 0 && !party.hasOpenHands) return common;
	const shared = (view: View): View => log.setup.game.secrets?.shared(view) ?? view;
	const isOverlooked = own.length > 1 && (party.hasOpenHands || !party.evening.plan.hasCurtain);
	return {
		...common,
		views: Object.fromEntries(
			own.map(([seat]) => [seat, isOverlooked ? shared(viewOfferedTo(log, seat)) : viewOfferedTo(log, seat)]),
		),
		openViews: party.hasOpenHands
			? Object.fromEntries(log.seats.map((_, seat) => [seat, shared(log.view(seat))]))
			: undefined,
	};
}
