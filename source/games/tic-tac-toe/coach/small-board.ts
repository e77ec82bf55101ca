import type {Advice, Appraisal} from '../../../core/coach.js';
import {msg} from '../../../messages/message.js';
import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import {gain} from '../bot/open-lines.js';
import {solvedValue} from '../bot/solved.js';
import {adviceFor, blockingReason, holdsDraw, type Position, winningReason} from './position.js';

const chanceOf = (value: number): number => (Math.sign(value) + 1) / 2;

export function adviseExactly(position: Position, random: Random): Advice {
	const {board, mark, opponent} = position;
	const strongest = best(board.free, cell => solvedValue(board, mark, cell));
	// Among equals, a block is what a player expects, and open lines give the opponent most ways to go wrong.
	const blocks = best(strongest, cell => Number(board.wins(opponent).includes(cell)));
	const richest = best(blocks, cell => gain(position.view, mark, cell));
	return explained(position, pick(richest, random));
}

function explained(position: Position, cell: number): Advice {
	const {board, mark, opponent} = position;
	const value = solvedValue(board, mark, cell);
	if (value > 0) return adviceFor(position, cell, winningReason(position, cell));
	if (board.wins(opponent).includes(cell)) return adviceFor(position, cell, blockingReason(position));
	return adviceFor(position, cell, value === 0 ? holdsDraw : move => msg('ttt.reason.holdsOut', {move}));
}

export function appraiseExactly(position: Position, cell: number): Appraisal {
	const {board, mark} = position;
	const chanceAfter = (each: number): number => chanceOf(solvedValue(board, mark, each));
	// A win on the spot, or else the first of the equals in reading order, so that a saved game always reads the same.
	const better = board.free.find(each => board.wins(mark).includes(each)) ?? itemAt(best(board.free, chanceAfter), 0);
	const [chance, highest] = [chanceAfter(cell), chanceAfter(better)];
	if (chance === highest) return {chance};
	const verdict = highest === 1 ? msg('ttt.verdict.lostWin') : msg('ttt.verdict.lostDraw');
	return {chance, mistake: {verdict, better: explained(position, better), chance: highest}};
}
