import {gridPuzzleWords} from '../../core/cells.js';
import type {Puzzler} from '../../core/coach.js';
import {winningCell} from './bot/search.js';
import type {UltimateEvent} from './events.js';
import {moveOf} from './places.js';
import type {Ultimate} from './ultimate.js';

/** Whether the seat to move wins within so many moves. */
function winsWithin(game: Ultimate, length: number): boolean {
	if (game.result !== undefined) return false;
	return winningCell(game) >= 0 || (length > 1 && game.moves().some(cell => winsBy(game, cell, length)));
}

function winsBy(game: Ultimate, cell: number, length: number): boolean {
	const next = game.after(cell);
	if (next.result !== undefined) return next.result === game.turn;
	if (length === 1 || winningCell(next) >= 0) return false;
	return next.moves().every(reply => winsWithin(next.after(reply), length - 1));
}

export const ultimatePuzzler: Puzzler<Ultimate, UltimateEvent> = {
	...gridPuzzleWords,
	lengths: {easy: 2, normal: 3, hard: 4},
	rulesFor: () => ({}),
	*winningMoves(game, length) {
		const moves: string[] = [];
		for (const cell of game.moves()) {
			if (winsBy(game, cell, length)) moves.push(moveOf(cell));
			yield;
		}
		return moves;
	},
};
