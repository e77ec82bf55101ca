import {ranked} from '../../../core/standing.js';
import {itemAt} from '../../../utils/lists.js';
import {seatsTaken} from '../model/seats.js';
import {handOf, type UnoState} from '../model/state.js';
import {teammateOf} from '../rules/mode.js';
import {pointsOf} from '../rules/scoring.js';

/**
 * Groups of seats, best first: those out so far, or every seat once the round is over. The winner leads the first group.
 * The others go by their scores if the game is over, then by when they went out, then by what their hands are worth.
 */
export function placesOf(state: UnoState): number[][] {
	const {phase, out, gone, scores} = state;
	if (!('winner' in phase)) return out.map(seat => [seat]);

	const sideOf = (seat: number): number[] => [seat, teammateOf(state, seat) ?? []].flat();
	const scoreOf = (seat: number): number => (phase.kind === 'gameOver' ? itemAt(scores, seat) : 0);
	const worthOf = (seat: number): number => pointsOf(sideOf(seat).flatMap(each => handOf(state, each)));
	const finishOf = (seat: number): number => {
		if (out.includes(seat)) return out.indexOf(seat);
		// A player who joined after the round holds no cards, but must not rank above those who played it.
		return seat < phase.seats ? out.length : out.length + 1;
	};
	const behind = (one: number, other: number): number =>
		scoreOf(other) - scoreOf(one) || finishOf(one) - finishOf(other) || worthOf(one) - worthOf(other);

	const winners = sideOf(phase.winner).filter(seat => !gone.includes(seat));
	const losers = seatsTaken(state).filter(seat => !winners.includes(seat));
	return [winners, ...ranked(losers, behind), [...gone]].filter(group => group.length > 0);
}
