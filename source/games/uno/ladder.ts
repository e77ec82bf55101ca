import type {Ladder, Level} from '../../core/levels.js';
import {msg} from '../../messages/message.js';
import {type UnoRules, unoPresets} from './model/rules.js';

const TARGET = 200;
/** About what a round between two is worth. */
const POINTS_A_ROUND = 35;

const ratings: Readonly<Record<Level, number>> = {easy: 920, casual: 1080, normal: 1200, tricky: 1240, hard: 1280};

export const unoLadder: Ladder<UnoRules> = {
	rules: {...unoPresets.official, target: TARGET},
	describe: level => msg(`uno.ladder.${level}`),
	// Without a target there are no points to mind, which is all that a tricky bot adds.
	ratingOf: (level, {target}) => ratings[level === 'tricky' && target === 0 ? 'normal' : level],
	// Luck evens out with the square root of the number of rounds.
	luckOf: ({target}) => Math.sqrt(TARGET / Math.max(target, POINTS_A_ROUND)),
};
