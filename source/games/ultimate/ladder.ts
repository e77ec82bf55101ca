import type {Ladder, Level} from '../../core/levels.js';
import {msg} from '../../messages/message.js';

const ratings: Readonly<Record<Level, number>> = {easy: 810, casual: 1060, normal: 1200, tricky: 1600, hard: 2000};

export const ultimateLadder: Ladder = {
	title: msg('ultimate.ladder.title'),
	rules: {},
	describe: level => msg(`ultimate.ladder.${level}`),
	ratingOf: level => ratings[level],
};
