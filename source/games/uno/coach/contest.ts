import type {Work} from '../../../utils/slices.js';
import {rate} from '../bot/heuristic.js';
import type {Outlook} from '../bot/outlook.js';
import {TRUST} from '../bot/search.js';
import {isCall} from '../model/move.js';
import type {UnoView} from '../view/view.js';
import type {Trial} from './trial.js';

/** How many moves go into each stage. Counts, not times, so that the answer is the same on every machine. */
const STAGES = [8, 4, 2];

/** The moves that imagined deals can compare. Calls are races, and a challenge turns on the other player's nerve. */
export function choicesIn({moves}: UnoView): string[] {
	return moves.filter(move => !isCall(move) && move !== 'challenge');
}

/** The choices, best first, by their play-outs and, where those are close, the heuristic. `kept` is in every stage. */
export function* contest(
	trial: Trial,
	choices: readonly string[],
	outlook: Outlook,
	dealsPerStage: number,
	kept: readonly string[] = [],
): Work<string[]> {
	const ranking = choices.toSorted((one, other) => rate(outlook, other) - rate(outlook, one));
	const worthOf = (move: string): number => trial.chanceOf(move) + TRUST * rate(outlook, move);
	for (const count of STAGES) {
		const leaders = ranking.slice(0, count);
		yield* trial.run([...leaders, ...kept], dealsPerStage);
		ranking.splice(0, count, ...leaders.sort((one, other) => worthOf(other) - worthOf(one)));
	}
	return ranking;
}
