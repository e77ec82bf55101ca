import type {Work} from '../../../utils/slices.js';
import {rate} from '../bot/heuristic.js';
import {HEURISTIC_WEIGHT} from '../bot/search.js';
import type {Situation} from '../bot/situation.js';
import {isCall, type Move} from '../model/move.js';
import type {Trial} from './trial.js';

/** How many moves go into each stage. Counts, not times, so that the answer is the same on every machine. */
const STAGES = [8, 4, 2];

/** The moves that imagined deals can compare. Calls depend on speed, and a challenge on the other player's habits. */
export function choicesAmong(moves: readonly Move[]): Move[] {
	return moves.filter(({kind}) => !isCall(kind) && kind !== 'challenge');
}

/** The choices, best first, by their play-outs and, where those are close, the heuristic. `kept` is in every stage. */
export function* rankByPlayOuts(
	trial: Trial,
	choices: readonly Move[],
	situation: Situation,
	dealsPerStage: number,
	kept: readonly Move[] = [],
): Work<Move[]> {
	const ranking = choices.toSorted((one, other) => rate(situation, other) - rate(situation, one));
	const worthOf = (move: Move): number => trial.chanceOf(move) + HEURISTIC_WEIGHT * rate(situation, move);
	for (const count of STAGES) {
		const leaders = ranking.slice(0, count);
		yield* trial.run([...leaders, ...kept], dealsPerStage);
		ranking.splice(0, count, ...leaders.sort((one, other) => worthOf(other) - worthOf(one)));
	}
	return ranking;
}
