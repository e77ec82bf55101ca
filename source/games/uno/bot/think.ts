import type {Level} from '../../../core/levels.js';
import type {ViewInPlay} from '../../../core/view.js';
import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {inSlices} from '../../../utils/slices.js';
import {type Move, moveText, parseMove} from '../model/move.js';
import type {UnoView} from '../view/view.js';
import {isCircling} from './circling.js';
import {playAnything, saveWilds} from './easy.js';
import {availableCall, rate, ratePoints} from './heuristic.js';
import {search} from './search.js';
import {situationFrom} from './situation.js';

/** One of the view's moves. */
export function think(
	level: Level,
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
	if (level === 'casual') return moveText(saveWilds(view, moves, random));
	const situation = situationFrom(view);
	// Whether a +4 was a bluff depends on how its player likes to play, which imagined deals cannot show.
	if (level === 'hard' && !view.moves.includes('challenge'))
		return inSlices(search(view, moves, situation, random), signal).then(moveText);
	const worthOf = (move: Move): number =>
		rate(situation, move) + (level === 'normal' ? 0 : ratePoints(situation, move));
	return moveText(pick(best(moves, worthOf), random));
}
