import type {BotLevel} from '../../../core/levels.js';
import type {ViewInPlay} from '../../../core/view.js';
import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {inSlices} from '../../../utils/slices.js';
import type {UnoView} from '../view/view.js';
import {isCircling} from './circling.js';
import {playAnything} from './easy.js';
import {availableCall, rate} from './heuristic.js';
import {search} from './search.js';
import {situationFrom} from './situation.js';

/** One of the view's moves. */
export function think(
	level: BotLevel,
	view: ViewInPlay<UnoView>,
	random: Random,
	signal?: AbortSignal,
): string | Promise<string> {
	const {moves} = view;
	if (moves.length === 1) return itemAt(moves, 0);
	if (moves.includes('pass') && isCircling(view, random)) return 'pass';
	if (level === 'easy') return playAnything(view, random);

	const free = availableCall(moves);
	if (free) return free;
	const situation = situationFrom(view);
	// Whether a +4 was a bluff depends on how its player likes to play, which imagined deals cannot show.
	if (level === 'hard' && !moves.includes('challenge')) return inSlices(search(view, situation, random), signal);
	return pick(
		best(moves, move => rate(situation, move)),
		random,
	);
}
