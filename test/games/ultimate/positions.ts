import {readMove} from '../../../source/core/cells.js';
import {cellOf} from '../../../source/games/ultimate/places.js';
import {Ultimate} from '../../../source/games/ultimate/ultimate.js';
import {gameOf} from '../../../source/games/ultimate/view.js';
import {pick, seededRandom} from '../../../source/utils/random.js';

export const cellNamed = name => cellOf(readMove(name, 9));

const closed = {X: 'xxx......', O: 'ooo......', F: 'xoxxoooxx'};

/** With x to move. Each board is `X` or `O` if won, `F` if full, `-` if empty, or else its nine cells. */
export function position(text, due = undefined) {
	const boards = text.split(' ');
	return gameOf({
		cells: boards.flatMap(board => [...(closed[board] ?? board.padEnd(9, '.')).replace(/[.-]/g, ' ')]),
		boards: boards.map(board => ({X: 'x', O: 'o', F: 'full'})[board] ?? 'open'),
		standing: {turn: 0},
		due,
	});
}

export function after(game, cell) {
	const next = game.clone();
	next.play(cell);
	return next;
}

/** Every position of a random game, but its end. */
export function randomGame(seed) {
	const random = seededRandom(seed);
	const positions = [];
	for (let game = new Ultimate(); game.result === undefined; game = after(game, pick(game.moves(), random)))
		positions.push(game);
	return positions;
}
