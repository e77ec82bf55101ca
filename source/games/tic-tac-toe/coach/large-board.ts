import type {Advice, Appraisal} from '../../../core/coach.js';
import {type Message, msg} from '../../../messages/message.js';
import {best, itemAt} from '../../../utils/lists.js';
import {pick, type Random} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import {Search} from '../bot/search.js';
import type {Mark} from '../events.js';
import {linesOf} from '../lines.js';
import {adviceFor, blockingReason, holdsDraw, type Position, type Reason, winningReason} from './position.js';
import {losesAfter, winsAfter, winsByThreats} from './proof.js';

/** A proved win counts as less than 1, since its player has yet to find it. A guess stays within `MAX_GUESS` of even. */
const PROVED = 0.97;
const MAX_GUESS = 0.35;
/** The lead in open lines at which a guess is three quarters of the way to its limit. */
const CLEAR_LEAD = 30;

export function* adviseByThreats(position: Position, random: Random): Work<Advice> {
	const {board, mark, opponent} = position;
	const win = yield* winningCell(position);
	if (win !== undefined) return adviceFor(position, win, winningReason(position, win));
	const [block] = board.wins(opponent);
	if (block !== undefined) return adviceFor(position, block, blockingReason(position));

	const liked = yield* new Search(board).bestCells(mark);
	const isThreatened = (yield* winsByThreats(board, opponent)) === 'proved';
	const defence = isThreatened ? yield* defendingCell(position, liked) : undefined;
	if (defence !== undefined) return adviceFor(position, defence, defendingReason(position));
	const cell = pick(liked, random);
	const isWon = yield* winsAfter(board, mark, cell);
	return adviceFor(position, cell, isWon ? winningReason(position, cell) : quietReason(position, cell));
}

/** A mistake always rests on a proof: of a win that was there, or of one that the move gave the opponent. */
export function* appraiseByThreats(position: Position, cell: number): Work<Appraisal> {
	const {board, mark, opponent} = position;
	const chance = yield* chanceAfter(position, cell);
	function* mistaken(verdict: Message, better: number, reason: Reason): Work<Appraisal> {
		const mistake = {
			verdict,
			better: adviceFor(position, better, reason),
			chance: yield* chanceAfter(position, better),
		};
		return mistake.chance > chance ? {chance, mistake} : {chance};
	}

	const win = yield* winningCell(position);
	if (win !== undefined) {
		const verdict = board.wins(mark).length > 0 ? msg('ttt.verdict.missedWin') : msg('ttt.verdict.missedForcedWin');
		return yield* mistaken(verdict, win, winningReason(position, win));
	}
	const [block] = board.wins(opponent);
	if (block !== undefined) return yield* mistaken(msg('ttt.verdict.missedBlock'), block, blockingReason(position));
	const defence = chance <= 1 - PROVED ? yield* defendingCell(position, []) : undefined;
	if (defence === undefined) return {chance};
	return yield* mistaken(msg('ttt.verdict.allowedWin'), defence, defendingReason(position));
}

/** A cell that wins at once, or begins a run of threats that does. */
function* winningCell({board, mark, opponent}: Position): Work<number | undefined> {
	const [win] = board.wins(mark);
	if (win !== undefined) return win;
	const blocks = board.wins(opponent);
	const cells = blocks.length > 0 ? blocks : board.forcingCells(mark);
	cells.sort((one, other) => board.threatsAfter(mark, other) - board.threatsAfter(mark, one));
	for (const cell of cells) if (yield* winsAfter(board, mark, cell)) return cell;
	return undefined;
}

/** A cell after which the opponent has no winning run of threats. A threat of one's own would only put the run off. */
function* defendingCell({board, mark, opponent}: Position, first: readonly number[]): Work<number | undefined> {
	const worthOf = (cell: number): number => board.gain(mark, cell) + board.gain(opponent, cell);
	for (const cell of new Set([...first, ...board.free.sort((one, other) => worthOf(other) - worthOf(one))])) {
		const finding = yield* losesAfter(board, mark, cell);
		if (finding !== 'none') continue;
		if (board.threatsAfter(mark, cell) === 0) return cell;
		board.put(mark, cell);
		const block = itemAt(board.wins(mark), 0);
		board.put(opponent, block);
		const isOver = (yield* winsByThreats(board, opponent)) === 'none';
		board.takeBack(opponent, block);
		board.takeBack(mark, cell);
		if (isOver) return cell;
	}
	return undefined;
}

function* chanceAfter({board, mark, opponent}: Position, cell: number): Work<number> {
	if (board.wins(mark).includes(cell)) return 1;
	if (board.wins(opponent).some(other => other !== cell)) return 0;
	if (yield* winsAfter(board, mark, cell)) return PROVED;
	if ((yield* losesAfter(board, mark, cell)) === 'proved') return 1 - PROVED;

	board.put(mark, cell);
	const before = board.lead(mark);
	const blocks = board.wins(mark);
	const leadAfter = (reply: number): number => {
		board.put(opponent, reply);
		const lead = board.lead(mark);
		board.takeBack(opponent, reply);
		return lead;
	};
	const [reply] = blocks.length > 0 ? blocks : best(board.free, other => -leadAfter(other));
	// Whoever has just moved always seems to lead. Averaging with the best reply keeps the graph from zigzagging.
	const lead = reply === undefined ? before : (before + leadAfter(reply)) / 2;
	board.takeBack(mark, cell);
	return 0.5 + MAX_GUESS * Math.tanh(lead / CLEAR_LEAD);
}

function defendingReason({rival}: Position): Reason {
	return move => msg('ttt.reason.defends', {move, name: rival});
}

/** The search values a position by the lines that each mark can still complete. */
function quietReason({view, board, mark, opponent, rival: name}: Position, cell: number): Reason {
	if (board.threatsAfter(mark, cell) > 0) return move => msg('ttt.reason.threatens', {move, name});
	const holds = (line: readonly number[], held: Mark): boolean => line.some(index => view.cells[index] === held);
	const {all, through} = linesOf(view.size, view.line);
	if (all.every(line => holds(line, mark) && holds(line, opponent))) return holdsDraw;
	const lines = itemAt(through, cell);
	const built = lines.filter(line => !holds(line, opponent)).length;
	const cut = lines.filter(line => holds(line, opponent) && !holds(line, mark)).length;
	if (built > 0) return move => msg('ttt.reason.builds', {move, built, cut, name});
	if (cut > 0) return move => msg('ttt.reason.cuts', {move, cut, name});
	return move => msg('ttt.reason.asGood', {move});
}
