import {type Mark, opponentOf} from '../events.js';
import type {Threats} from './threats.js';

/** A 3 × 3 game has only 5,478 positions. */
const known = new Map<number, number>();

/**
 * What marking a cell of a 3 × 3 board leads to under perfect play: above 0 for a win, 0 for a draw and below 0 for a
 * loss. The sooner the end, the further from 0.
 */
export function solvedValue(board: Threats, mark: Mark, cell: number): number {
	if (board.wins(mark).includes(cell)) return board.free.length;
	board.put(mark, cell);
	const {key, free} = board;
	const value =
		known.get(key) ?? (free.length && 0 - Math.max(...free.map(reply => solvedValue(board, opponentOf(mark), reply))));
	known.set(key, value);
	board.takeBack(mark, cell);
	return value;
}
