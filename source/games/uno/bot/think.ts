import type {BotLevel} from '../../../core/levels.js';
import type {ViewInPlay} from '../../../core/view.js';
import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {inSlices} from '../../../utils/slices.js';
import {moveText, parseMove} from '../model/move.js';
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
	if (view.moves.length === 1) return itemAt(view.moves, 0);
	if (view.moves.includes('pass') && isCircling(view, random)) return 'pass';
	const moves = view.moves.map(parseMove);
	if (level === 'easy') return moveText(playAnything(view, moves, random));
	const call = availableCall(moves);
	if (call) return call.kind;
	const situation = situationFrom(view);
	// Whether a +4 was a bluff depends on how its player likes to play, which imagined deals cannot show.
	if (level === 'hard' && !view.moves.includes('challenge'))
		return inSlices(search(view, moves, situation, random), signal).then(moveText);
	return moveText(
		pick(
			best(moves, move => rate(situation, move)),
			random,
		),
	);
}
