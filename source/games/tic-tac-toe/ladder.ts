import type {Ladder, Level} from '../../core/levels.js';
import {msg} from '../../messages/message.js';
import {fiveInARow, type TicTacToeRules} from './rule-book.js';

const onLargeBoards: Readonly<Record<Level, number>> = {easy: 400, casual: 800, normal: 1200, tricky: 1600, hard: 2000};
/** Fitted on 3 × 3. Most games there are drawn, so that holding the hard bot proves much less. */
const onSmallBoards: Readonly<Record<Level, number>> = {
	easy: 800,
	casual: 1200,
	normal: 1200,
	tricky: 1210,
	hard: 1210,
};

export const ticTacToeLadder: Ladder<TicTacToeRules> = {
	title: msg('ttt.ladder.title'),
	rules: fiveInARow,
	describe: level => msg(`ttt.ladder.${level}`),
	ratingOf: (level, {size, line}) => (size >= 9 && line === 5 ? onLargeBoards : onSmallBoards)[level],
};
