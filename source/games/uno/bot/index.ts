import {describeValue, expectFunction} from '../../../core/arguments.js';
import {IllegalArgumentException} from '../../../core/errors.js';
import {type BotLevel, checkLevel, usualLevels} from '../../../core/levels.js';
import {isInPlay} from '../../../core/view.js';
import {completeView} from '../view/complete.js';
import type {PublishedView} from '../view/view.js';
import {think} from './think.js';

/** A player that is given a view and nothing else, and answers with one of its `moves`. */
export function unoBot(
	level: BotLevel,
	random: () => number = Math.random,
): (view: PublishedView) => string | Promise<string> {
	checkLevel(level, usualLevels);
	expectFunction('random', random);
	return view => {
		if (![view?.hand, view?.handSizes, view?.moves].every(Array.isArray) || !view.rules || !view.phase) {
			throw new IllegalArgumentException(
				`The argument view must be what game.view(seat) gives, not ${describeValue(view)}.`,
			);
		}
		const complete = completeView(view);
		if (isInPlay(complete) && complete.moves.length > 0) return think(level, complete, random);
		throw new IllegalArgumentException("It is not this seat's turn, so there is no move to make.");
	};
}
