import type {BotLevel} from '../../../core/levels.js';
import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {inSlices} from '../../../utils/slices.js';
import {boardOf, completing, placeOf} from '../places.js';
import type {Ultimate} from '../ultimate.js';
import {search, winningCell} from './search.js';

export const HARD_PLAY_OUTS = 20_000;

/** The cell to mark. */
export function think(level: BotLevel, game: Ultimate, random: Random, signal?: AbortSignal): number | Promise<number> {
	const moves = game.moves();
	const win = winningCell(game);
	if (win >= 0) return win;
	if (level === 'hard' && moves.length > 1) {
		return inSlices(search(game, HARD_PLAY_OUTS, random), signal).then(findings => itemAt(findings, 0).cell);
	}
	return pick(
		best(moves, cell => (level === 'easy' ? Number(completes(game, game.turn, cell)) : rate(game, cell))),
		random,
	);
}

/** Whether a seat's mark there would win its small board. */
export function completes(game: Ultimate, seat: number, cell: number): boolean {
	return (completing(game.marksOf(seat, boardOf(cell))) & (1 << placeOf(cell))) !== 0;
}

/** It looks at the move and at the answers to it, and no further. */
function rate(game: Ultimate, cell: number): number {
	const [seat, board] = [game.turn, boardOf(cell)];
	const after = game.clone();
	after.play(cell);
	if (winningCell(after) >= 0) return -100;
	const threatens = completing(after.marksOf(seat, board)) & after.freeIn(board);
	const givesBoard = after.moves().some(answer => completes(after, 1 - seat, answer));
	return (
		(completes(game, seat, cell) ? 10 + Number(board === 4) : Number(threatens !== 0) * 2) +
		Number(completes(game, 1 - seat, cell)) * 3 -
		Number(givesBoard) * 8 -
		Number(after.due === undefined) * 4
	);
}
