import {describeValue, expectFunction} from '../../../core/arguments.js';
import {moveAt} from '../../../core/cells.js';
import {IllegalArgumentException} from '../../../core/errors.js';
import {type BotLevel, checkLevel} from '../../../core/levels.js';
import {best} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {inSlices} from '../../../utils/slices.js';
import {opponentOf} from '../events.js';
import type {TicTacToe} from '../tic-tac-toe.js';
import {Search} from './search.js';
import {Threats} from './threats.js';

/** A player that answers a board with a move's text, and leaves the board as it was. */
export function ticTacToeBot(
	level: BotLevel,
	random: () => number = Math.random,
): (board: TicTacToe) => string | Promise<string> {
	checkLevel(level);
	expectFunction('random', random);
	return board => {
		if (typeof board?.isFinished !== 'function')
			throw new IllegalArgumentException(`The argument board must be a TicTacToe, not ${describeValue(board)}.`);
		return think(level, board, random);
	};
}

/** @internal */
export function think(
	level: BotLevel,
	board: TicTacToe,
	random: Random,
	signal?: AbortSignal,
): string | Promise<string> {
	if (board.isFinished()) throw new IllegalArgumentException('The game is over, so there is no move to make.');
	const mark = board.getCurrentPlayer();
	const threats = new Threats(board);
	const anyOf = (cells: readonly number[]): string => moveAt(pick(cells, random), board.size);

	const wins = threats.wins(mark);
	if (wins.length > 0) return anyOf(wins);
	if (level === 'easy') return anyOf(threats.free);
	const blocks = threats.wins(opponentOf(mark));
	if (blocks.length > 0) return anyOf(blocks);
	if (level === 'hard') return inSlices(new Search(threats).bestCells(mark), signal).then(anyOf);

	// It looks at one cell at a time and cares more for its own lines, so it does not see a fork coming.
	return anyOf(best(threats.free, cell => 3 * threats.gain(mark, cell) + threats.gain(opponentOf(mark), cell)));
}
