import {refuse} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import {Review, seatCalled, usualSeat, whyNotReview} from '../../review/review.js';
import {type Branch, seatsAtBranch, whyNotBranch} from '../../table/branch.js';
import type {ReadonlyLog} from '../../table/log.js';
import type {Seat} from '../../table/setup.js';
import type {Party} from '../party.js';
import {atTable, type Handlers} from './handler.js';

function whyNotLookBack(log: ReadonlyLog | undefined): Message | undefined {
	return log ? whyNotReview(log) : msg('past.noFinishedGame');
}

function finishedLog(party: Party, number: number | undefined): ReadonlyLog {
	const log = party.logOf(number);
	refuse(whyNotLookBack(log));
	return log as ReadonlyLog;
}

/** At a shared table, every person who had a seat in that position must be there to take it again. */
function whoIsMissing(party: Party, branch: Branch): Message | undefined {
	const isHere = (seat: Seat): boolean =>
		party.memberOf(seat) !== undefined && party.personOf(seat)?.role === 'playing';
	const missing = seatsAtBranch(branch).find(seat => !party.isLocal && !seat.bot && !seat.isGone && !isHere(seat));
	return missing && msg('past.playerMissing', {name: missing.name});
}

/** Reviews and playing on from a position, for the game at the table or the one before. */
export const lookingBackCommands = {
	review: atTable({
		whyNot: ({party}) => whyNotLookBack(party.logOf(undefined)),
		publishesItself: true,
		run({party, member}, {number, player}) {
			const log = finishedLog(party, number);
			const seat = player === undefined ? usualSeat(log, member.id) : seatCalled(log, player);
			member.setReview(new Review(log, seat, () => member.publish()));
			member.publish();
		},
	}),

	stopReview: {
		run({member}) {
			member.setReview(undefined);
			member.publish();
		},
	},

	playFrom: atTable({
		whyNot({party, member}) {
			const notAllowed = party.isHost(member)
				? party.liveTable && msg('past.nextGameBegun')
				: msg('past.onlyHostStarts');
			return whyNotLookBack(party.logOf(undefined)) ?? notAllowed;
		},
		run({party}, {number, length}) {
			const branch = {log: finishedLog(party, number), length};
			refuse(whyNotBranch(branch) ?? whoIsMissing(party, branch));
			party.startFrom(branch);
		},
	}),
} satisfies Partial<Handlers>;
