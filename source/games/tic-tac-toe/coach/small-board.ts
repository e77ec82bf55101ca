import type {Advice, Appraisal} from '../../../core/coach.js';
import {best} from '../../../core/lists.js';
import {pick, type Random} from '../../../core/random.js';
import {adviceFor, blockingReason, type Position, winningReason} from './position.js';
import {solvedValue} from './solved.js';

const chanceOf = (value: number): number => (Math.sign(value) + 1) / 2;

export function adviseExactly(position: Position, random: Random): Advice {
	const {board, mark, opponent} = position;
	const strongest = best(board.free, cell => solvedValue(board, mark, cell));
	// Among equals, a block is what a player expects, and open lines give the opponent most ways to go wrong.
	const blocks = best(strongest, cell => Number(board.wins(opponent).includes(cell)));
	const cell = pick(
		best(blocks, each => board.gain(mark, each)),
		random,
	);
	const value = solvedValue(board, mark, cell);
	if (value > 0) return adviceFor(position, cell, winningReason(position, cell));
	const reason = blockingReason(position, cell) ?? (value === 0 ? 'holds the draw' : 'holds out as long as any move');
	return adviceFor(position, cell, reason);
}

export function appraiseExactly(position: Position, cell: number, random: Random): Appraisal {
	const {board, mark} = position;
	const chance = chanceOf(solvedValue(board, mark, cell));
	const highest = chanceOf(Math.max(...board.free.map(other => solvedValue(board, mark, other))));
	if (chance === highest) return {chance};
	const verdict = `threw away a ${highest === 1 ? 'win' : 'draw'}`;
	return {chance, mistake: {verdict, better: adviseExactly(position, random), chance: highest}};
}
