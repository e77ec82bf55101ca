import {ranked} from '../../../core/standing.js';
import {itemAt} from '../../../utils/lists.js';
import {seatsTaken} from '../model/seats.js';
import type {UnoState} from '../model/state.js';
import {teammateOf} from '../rules/mode.js';
import {pointsFrom} from '../rules/scoring.js';

/**
 * Groups of seats, best first: those out so far, or every seat once the round is over. The winner leads the first group.
 * The others go by their scores if the game is over, then by when they went out, then by what their hands are worth.
 * Those who were put out come last, the first of them last of all.
 */
export function placesOf(state: UnoState): number[][] {
	const {phase, out, putOut, gone, scores} = state;
	if (!('winner' in phase)) return out.map(seat => [seat]);

	const teamOf = (seat: number): number[] => [seat, teammateOf(state, seat) ?? []].flat();
	const scoreOf = (seat: number): number => (phase.kind === 'gameOver' ? itemAt(scores, seat) : 0);
	const pointsOf = (seat: number): number => teamOf(seat).reduce((sum, each) => sum + pointsFrom(state, each), 0);
	const finishOf = (seat: number): number => {
		if (out.includes(seat)) return out.indexOf(seat);
		// A pair is out from the moment that both are.
		const outAt = teamOf(seat).map(each => putOut.indexOf(each));
		if (!outAt.includes(-1)) return out.length + putOut.length - Math.max(...outAt);
		// A player who joined after the round holds no cards, but must not rank above those who played it.
		return seat < phase.seats ? out.length : out.length + putOut.length + 1;
	};
	const behind = (one: number, other: number): number =>
		scoreOf(other) - scoreOf(one) || finishOf(one) - finishOf(other) || pointsOf(one) - pointsOf(other);

	const winners = teamOf(phase.winner).filter(seat => !gone.includes(seat));
	const losers = seatsTaken(state).filter(seat => !winners.includes(seat));
	return [winners, ...ranked(losers, behind), [...gone]].filter(group => group.length > 0);
}
