import {type BotLevel, checkLevel} from '../../../core/levels.js';
import {completeView} from '../view/complete.js';
import type {PublishedView} from '../view/view.js';
import {think} from './think.js';

/** A player that is given a view and nothing else, and answers with one of its `moves`. */
export function unoBot(
	level: BotLevel,
	random: () => number = Math.random,
): (view: PublishedView) => string | Promise<string> {
	checkLevel(level);
	return view => think(level, completeView(view), random);
}
