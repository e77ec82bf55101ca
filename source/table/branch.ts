import {counted} from '../utils/text.js';
import type {Journal} from './journal.js';
import type {Log, ReadonlyLog} from './log.js';
import type {Seat} from './setup.js';

/** A position of a game, for a new game to go on from. */
export interface Branch {
	readonly log: ReadonlyLog;
	readonly length: number;
}

export function whyNotBranch({log, length}: Branch): string | undefined {
	// Even with the hands covered, playing on would show what the pile holds for the game that is still to be finished.
	if (log.setup.game.secrets && !log.standing.outcome)
		return 'The game is not over, and playing on from here would show its cards. Resume it instead.';
	if (!Number.isInteger(length) || length < 0 || length > log.length)
		return `That game has only ${counted(log.length, 'move')}.`;
	return log.standingAt(length).outcome ? 'The game is over by then. Choose an earlier move.' : undefined;
}

/** Who holds the seats there. A seat that a bot only stood in for is its person's again. */
export function seatsAtBranch({log, length}: Branch): Seat[] {
	return log.seatsAt(length).map(seat => (seat.isStandIn ? {id: seat.id, name: seat.name} : seat));
}

/** Copies the moves up to the branch into a new game that has the same opening, and saves them. */
export function copyMoves(branch: Branch, log: Log, journal: Journal | undefined): void {
	const reseat = (players: readonly Seat[]): void => {
		log.reseat(players);
		journal?.write({type: 'seats', moves: log.length, players});
	};
	for (let number = 1; number <= branch.length; number++) {
		const {type, seat, events, seats, seatsAfter} = branch.log.moveAt(number);
		if (seats !== log.seats) reseat(seats);
		log.append({type, seat, events}, seatsAfter);
		journal?.write({
			type,
			seat,
			events,
			moves: number,
			players: seatsAfter === log.setup.players ? undefined : seatsAfter,
		});
	}
	// Also where nothing changes: this game's seed would not deal its opening again, so it needs its file from the start.
	reseat(seatsAtBranch(branch));
}
