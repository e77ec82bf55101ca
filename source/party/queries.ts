import {fail} from '../core/errors.js';
import {msg} from '../messages/message.js';
import {type Answers, type Query, type QueryOf, querySchema} from '../protocol/queries.js';
import {isRated} from '../records/rating.js';
import {resultIn} from '../records/result.js';
import {seatCalled} from '../review/review.js';
import type {ReadonlyLog} from '../table/log.js';
import {replayMoment, taleOf} from '../table/moment.js';
import {itemAt} from '../utils/lists.js';
import type {Sender, Venue} from './commands/handler.js';
import {checkReceived} from './commands/index.js';
import {trainerOf} from './commands/puzzles.js';
import {listingsFor} from './lobby/describe.js';
import type {Member} from './member.js';

/** Far more than a long game has. Everybody else waits while a story is put together. */
const MAX_STORY_LENGTH = 2000;

function logOf({party}: Sender, number: number): ReadonlyLog | undefined {
	return (party ?? fail(msg('party.notAtTable'))).logOf(number);
}

const answerers: {
	readonly [Type in Query['type']]: (sender: Sender, query: QueryOf<Type>) => Answers[Type] | Promise<Answers[Type]>;
} = {
	tables: ({venue, member}) => listingsFor(venue.lobby ?? fail(msg('lobby.noOtherTables')), member),
	leaders: ({venue, member}) =>
		(venue.lobby ?? fail(msg('lobby.noLeaderboard'))).parties.leaderboard.describe(member.id),
	training: sender => trainerOf(sender).training,
	story: (sender, {number}) => (logOf(sender, number) ?? fail(msg('party.noGame'))).lastLines(MAX_STORY_LENGTH),
	tale: (sender, {number}) => taleOf(logOf(sender, number) ?? fail(msg('party.noGame')), MAX_STORY_LENGTH),
	async ratings(sender, {number}) {
		const {venue, party} = sender;
		const log = logOf(sender, number);
		if (!party || !log?.standing.outcome) fail(msg('past.onlyLastGame'));
		const result = resultIn(log, 0);
		return {
			changes: await venue.ratingChanges(log, party.idOf(log)),
			isUnrated: result !== undefined && !isRated(result),
		};
	},
	recall(sender, {number, length, seat}) {
		const log = logOf(sender, number);
		if (!log?.standing.outcome) fail(msg('past.onlyLastGame'));
		const moment = replayMoment(log, length, seat === undefined ? undefined : seatCalled(log, seat));
		const holders = log.seatsAt(moment.length);
		const seats = moment.seats.map((each, index) => ({
			...each,
			avatar: sender.party?.personOf(itemAt(holders, index))?.avatar ?? each.avatar,
		}));
		return {...moment, seats};
	},
};

/** A query that is malformed or refused throws its reason. */
export function answerQuery<Asked extends Query>(
	member: Member,
	venue: Venue,
	received: Asked,
): Answers[Asked['type']] | Promise<Answers[Asked['type']]> {
	const query = checkReceived(querySchema, received);
	const answer = answerers[query.type] as (sender: Sender, query: Query) => Answers[Asked['type']];
	return answer({member, venue, party: venue.partyOf(member)}, query);
}
