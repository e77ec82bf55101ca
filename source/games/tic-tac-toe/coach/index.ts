import {parseMove} from '../../../core/cells.js';
import type {Coach} from '../../../core/coach.js';
import {fail, IllegalArgumentException} from '../../../core/errors.js';
import {msg} from '../../../messages/message.js';
import {inSlices} from '../../../utils/slices.js';
import {excerpt} from '../../../utils/text.js';
import type {TicTacToeView} from '../view.js';
import {adviseByThreats, appraiseByThreats} from './large-board.js';
import {positionOf} from './position.js';
import {adviseExactly, appraiseExactly} from './small-board.js';

/** Only 3 × 3 can be solved on the spot. */
const isSolved = ({size}: TicTacToeView): boolean => size === 3;

export const ticTacToeCoach: Coach<TicTacToeView> = {
	async advise(view, names, random, signal) {
		if (view.moves.length === 0) throw new IllegalArgumentException('There is no move to make.');
		const position = positionOf(view, names);
		return isSolved(view) ? adviseExactly(position, random) : inSlices(adviseByThreats(position, random), signal);
	},
	async appraise(view, move, names, random, signal) {
		const {x, y} = parseMove(move);
		if (!view.moves.includes(`${x} ${y}`)) fail(msg('game.cannotPlay', {text: excerpt(move)}));
		const position = positionOf(view, names);
		const cell = x + y * view.size;
		return isSolved(view)
			? appraiseExactly(position, cell)
			: inSlices(appraiseByThreats(position, cell, random), signal);
	},
};
