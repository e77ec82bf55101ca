import {IllegalArgumentException, refuse} from '../../core/errors.js';
import type {LookBackCommand, Reply} from '../../protocol/commands.js';
import {Review, seatCalled, usualSeat, whyNotReview} from '../../review/review.js';
import {type Branch, seatsAtBranch, whyNotBranch} from '../../table/branch.js';
import type {ReadonlyLog} from '../../table/log.js';
import {replayMoment} from '../../table/moment.js';
import type {Member} from '../member.js';
import type {Party} from '../party.js';

/** Replays, reviews and playing on from a position, for the game at the table or the one before. A refusal throws. */
export function obeyAboutThePast(party: Party, member: Member, command: LookBackCommand): Reply | undefined {
	switch (command.type) {
		case 'recall': {
			const log = party.logOf(command.number);
			if (!log?.standing.outcome) throw new IllegalArgumentException('Only the last finished game can be replayed.');
			const seat = command.seat === undefined ? undefined : seatCalled(log, command.seat);
			return {moment: replayMoment(log, command.length, seat)};
		}
		case 'review': {
			const log = finishedLog(party, command.number);
			const seat = command.player === undefined ? usualSeat(log, member.id) : seatCalled(log, command.player);
			member.follow(new Review(log, seat, () => member.publish()));
			member.publish();
			return {};
		}
		case 'stopReview':
			member.follow(undefined);
			member.publish();
			return {};
		case 'playFrom': {
			const branch = {log: finishedLog(party, command.number), length: command.length};
			refuse(whyNotPlayFrom(party, member, branch));
			party.startFrom(branch);
			return undefined;
		}
	}
}

function finishedLog(party: Party, number: number | undefined): ReadonlyLog {
	const log = party.logOf(number);
	if (!log) throw new IllegalArgumentException('There is no finished game at this table to look back on.');
	refuse(whyNotReview(log));
	return log;
}

function whyNotPlayFrom(party: Party, member: Member, branch: Branch): string | undefined {
	if (!party.isHost(member)) return 'Only the host can start a game.';
	if (party.liveTable) return 'The next game has begun.';
	const refusal = whyNotBranch(branch);
	if (refusal || party.isLocal) return refusal;
	const isHere = (seat: {readonly id: string}): boolean =>
		party.memberOf(seat) !== undefined && party.personOf(seat)?.role === 'playing';
	const missing = seatsAtBranch(branch).find(seat => !seat.bot && !seat.isGone && !isHere(seat));
	return missing && `${missing.name} had a seat then, and is not playing now.`;
}
