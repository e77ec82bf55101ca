import {type Message, msg} from '../messages/message.js';
import type {Journal} from './journal.js';
import type {Log, ReadonlyLog} from './log.js';
import type {Seat} from './setup.js';

/** A position of a game, for a new game to go on from. */
export interface Branch {
	readonly log: ReadonlyLog;
	readonly length: number;
}

export function whyNotBranch({log, length}: Branch): Message | undefined {
	// Even with the hands covered, playing on would show what the pile holds for the game that is still to be finished.
	if (log.setup.game.secrets && !log.standing.outcome) return msg('branch.wouldShowCards');
	if (!Number.isInteger(length) || length < 0 || length > log.length) return msg('branch.tooFar', {count: log.length});
	return log.standingAt(length).outcome ? msg('branch.isOver') : undefined;
}

/** Who holds the seats there. A seat that a bot only stood in for is its person's again. */
export function seatsAtBranch({log, length}: Branch): Seat[] {
	return log.seatsAt(length).map(seat => (seat.isStandIn ? {id: seat.id, name: seat.name, avatar: seat.avatar} : seat));
}

/** Copies the moves up to the branch into a new game that has the same opening, and saves them. */
export function copyMoves(branch: Branch, log: Log, journal: Journal | undefined): void {
	const reseat = (players: readonly Seat[]): void => {
		log.reseat(players);
		journal?.write({type: 'seats', moves: log.length, players});
	};
	for (let number = 1; number <= branch.length; number++) {
		const {type, seat, move, events, seats, seatsAfter} = branch.log.moveAt(number);
		if (seats !== log.seats) reseat(seats);
		log.append({type, seat, move, events}, seatsAfter);
		journal?.write({
			type,
			seat,
			move,
			events,
			moves: number,
			players: seatsAfter === log.setup.players ? undefined : seatsAfter,
		});
	}
	// This writes a line even if no seat has changed. The new seed would not deal this opening, so it must be saved at once.
	reseat(seatsAtBranch(branch));
}
