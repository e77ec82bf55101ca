import {describeValue, expectFunction} from '../../../core/arguments.js';
import {moveAt} from '../../../core/cells.js';
import {IllegalArgumentException} from '../../../core/errors.js';
import {type BotLevel, checkLevel, type Level, usualLevels} from '../../../core/levels.js';
import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {inSlices} from '../../../utils/slices.js';
import {opponentOf} from '../events.js';
import type {TicTacToe} from '../tic-tac-toe.js';
import {gain} from './open-lines.js';
import {positionsSearched, Search} from './search.js';
import {solvedValue} from './solved.js';
import {Threats} from './threats.js';

/** A casual bot takes any of so many cells that do most for its own lines. */
const CASUAL_CHOICES = 4;

/** A player that answers a board with a move's text, and leaves the board as it was. */
export function ticTacToeBot(
	level: BotLevel,
	random: () => number = Math.random,
): (board: TicTacToe) => string | Promise<string> {
	checkLevel(level, usualLevels);
	expectFunction('random', random);
	return board => {
		if (typeof board?.isFinished !== 'function')
			throw new IllegalArgumentException(`The argument board must be a TicTacToe, not ${describeValue(board)}.`);
		return think(level, board, random);
	};
}

/** @internal */
export function think(level: Level, board: TicTacToe, random: Random, signal?: AbortSignal): string | Promise<string> {
	if (board.isFinished()) throw new IllegalArgumentException('The game is over, so there is no move to make.');
	const mark = board.getCurrentPlayer();
	const threats = new Threats(board);
	const anyOf = (cells: readonly number[]): string => moveAt(pick(cells, random), board.size);

	const wins = threats.wins(mark);
	if (wins.length > 0) return anyOf(wins);
	if (level === 'easy') return anyOf(threats.free);
	const blocks = threats.wins(opponentOf(mark));
	if (blocks.length > 0) return anyOf(blocks);
	const worthOf = (cell: number, ownWeight: number): number =>
		ownWeight * gain(board, mark, cell) + gain(board, opponentOf(mark), cell);
	if (level === 'casual') {
		const cells = threats.free.sort((one, other) => gain(board, mark, other) - gain(board, mark, one));
		return anyOf(cells.slice(0, CASUAL_CHOICES));
	}
	// It looks at one cell at a time and cares more for its own lines, so it does not see a fork coming.
	if (level === 'normal') return anyOf(best(threats.free, cell => worthOf(cell, 3)));
	if (board.size === 3) {
		const cells = threats.free.sort((one, other) => worthOf(other, 1) - worthOf(one, 1));
		return anyOf(best(cells, cell => solvedValue(threats, mark, cell)));
	}
	const ranking = inSlices(new Search(threats, positionsSearched[level]).rank(mark, random), signal);
	return ranking.then(cells => moveAt(itemAt(cells, 0), board.size));
}
