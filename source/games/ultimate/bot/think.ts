import {isSearching, type Level} from '../../../core/levels.js';
import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {inSlices} from '../../../utils/slices.js';
import {boardOf, completing, placeOf} from '../places.js';
import type {Ultimate} from '../ultimate.js';
import {search, winningCell} from './search.js';

export const HARD_PLAY_OUTS = 20_000;
const TRICKY_PLAY_OUTS = 1000;

/** The cell to mark. */
export function think(level: Level, game: Ultimate, random: Random, signal?: AbortSignal): number | Promise<number> {
	const moves = game.moves();
	const win = winningCell(game);
	if (win >= 0) return win;
	if (isSearching(level) && moves.length > 1) {
		const playOuts = level === 'hard' ? HARD_PLAY_OUTS : TRICKY_PLAY_OUTS;
		return inSlices(search(game, playOuts, random), signal).then(findings => itemAt(findings, 0).cell);
	}
	const worthOf = (cell: number): number => {
		if (level === 'easy') return Number(completes(game, game.turn, cell));
		return level === 'casual' ? rateBoard(game, cell) : rate(game, cell);
	};
	return pick(best(moves, worthOf), random);
}

/** Whether a seat's mark there would win its small board. */
export function completes(game: Ultimate, seat: number, cell: number): boolean {
	return (completing(game.marksOf(seat, boardOf(cell))) & (1 << placeOf(cell))) !== 0;
}

/** What a move does for its own small board, whatever it leads to. */
function rateBoard(game: Ultimate, cell: number): number {
	const [seat, board, place] = [game.turn, boardOf(cell), 1 << placeOf(cell)];
	const threatens = completing(game.marksOf(seat, board) | place) & game.freeIn(board) & ~place;
	return (
		(completes(game, seat, cell) ? 10 + Number(board === 4) : Number(threatens !== 0) * 2) +
		Number(completes(game, 1 - seat, cell)) * 3
	);
}

/** It looks at the move and at the answers to it, and no further. */
function rate(game: Ultimate, cell: number): number {
	const next = game.after(cell);
	if (winningCell(next) >= 0) return -100;
	const givesBoard = next.moves().some(answer => completes(next, 1 - game.turn, answer));
	return rateBoard(game, cell) - Number(givesBoard) * 8 - Number(next.due === undefined) * 4;
}
