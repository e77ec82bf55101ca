import type {Advice, Appraisal} from '../../../core/coach.js';
import {type Message, msg} from '../../../messages/message.js';
import {best, itemAt} from '../../../utils/lists.js';
import type {Random} from '../../../utils/random.js';
import type {Work} from '../../../utils/slices.js';
import {LEAD_UNIT} from '../bot/crossings.js';
import {Proof} from '../bot/proof.js';
import {positionsSearched, Search} from '../bot/search.js';
import type {Mark} from '../events.js';
import {type Line, linesOf} from '../lines.js';
import {adviceFor, blockingReason, holdsDraw, type Position, type Reason, winningReason} from './position.js';

/** A proved win counts as less than 1, since its player has yet to find it. A guess stays within `MAX_GUESS` of even. */
const PROVED = 0.97;
const MAX_GUESS = 0.35;
/** How many open threes a win may need, beside any number of fours, for the coach to see it. */
const MAX_THREES = 2;

export function* adviseByThreats(position: Position, random: Random): Work<Advice> {
	const {board, mark, opponent} = position;
	const win = yield* new Proof(board, mark).winningCell(MAX_THREES);
	if (win !== undefined) return adviceFor(position, win, winningReason(position, win));
	const [block] = board.wins(opponent);
	if (block !== undefined) return adviceFor(position, block, blockingReason(position));

	const liked = yield* new Search(board, positionsSearched.hard).rank(mark, random);
	const isThreatened = (yield* new Proof(board, opponent).winningCell(MAX_THREES)) !== undefined;
	const defence = isThreatened ? yield* defendingCell(position, liked) : undefined;
	if (defence !== undefined) return adviceFor(position, defence, defendingReason(position));
	const cell = itemAt(liked, 0);
	const isWon = yield* new Proof(board, mark).winsAfter(cell, MAX_THREES);
	return adviceFor(position, cell, isWon ? winningReason(position, cell) : quietReason(position, cell));
}

/** A mistake always rests on a proof: of a win that was there, or of one that the move gave the opponent. */
export function* appraiseByThreats(position: Position, cell: number, random: Random): Work<Appraisal> {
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

	const win = yield* new Proof(board, mark).winningCell(MAX_THREES);
	if (win !== undefined) {
		const verdict = board.wins(mark).length > 0 ? msg('ttt.verdict.missedWin') : msg('ttt.verdict.missedForcedWin');
		return yield* mistaken(verdict, win, winningReason(position, win));
	}
	const [block] = board.wins(opponent);
	if (block !== undefined) return yield* mistaken(msg('ttt.verdict.missedBlock'), block, blockingReason(position));
	if (chance > 1 - PROVED) return {chance};
	const defence = yield* defendingCell(position, yield* new Search(board, positionsSearched.tricky).rank(mark, random));
	if (defence === undefined) return {chance};
	return yield* mistaken(msg('ttt.verdict.allowedWin'), defence, defendingReason(position));
}

/** The first of the cells after which the opponent has no winning run of threats. */
function* defendingCell({board, mark, opponent}: Position, cells: readonly number[]): Work<number | undefined> {
	for (const cell of cells) {
		board.put(mark, cell);
		// A four of one's own may only put the run off.
		const [block] = board.wins(mark);
		if (block !== undefined) board.put(opponent, block);
		const proof = new Proof(board, opponent);
		const isSafe = (yield* proof.winningCell(MAX_THREES)) === undefined && !proof.hasGivenUp;
		if (block !== undefined) board.takeBack(opponent, block);
		board.takeBack(mark, cell);
		if (isSafe) return cell;
	}
	return undefined;
}

function* chanceAfter({board, mark, opponent}: Position, cell: number): Work<number> {
	if (board.wins(mark).includes(cell)) return 1;
	if (board.wins(opponent).some(other => other !== cell)) return 0;
	// With one three more, so that a move which keeps the win but takes longer is not blamed.
	if (yield* new Proof(board, mark).winsAfter(cell, MAX_THREES + 1)) return PROVED;

	board.put(mark, cell);
	const isLost = (yield* new Proof(board, opponent).winningCell(MAX_THREES)) !== undefined;
	const before = -board.lead(opponent);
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
	return isLost ? 1 - PROVED : 0.5 + MAX_GUESS * Math.tanh(lead / LEAD_UNIT / 2);
}

function defendingReason({rival}: Position): Reason {
	return move => msg('ttt.reason.defends', {move, name: rival});
}

/** The search values a position by the lines that each mark can still complete. */
function quietReason({view, board, mark, opponent, rival: name}: Position, cell: number): Reason {
	if (board.threatsAfter(mark, cell) > 0) return move => msg('ttt.reason.threatens', {move, name});
	const holds = ({cells}: Line, held: Mark): boolean => cells.some(index => view.cells[index] === held);
	const {all, through} = linesOf(view.size, view.line);
	if (all.every(line => holds(line, mark) && holds(line, opponent))) return holdsDraw;
	const lines = itemAt(through, cell);
	const built = lines.filter(line => !holds(line, opponent)).length;
	const cut = lines.filter(line => holds(line, opponent) && !holds(line, mark)).length;
	if (built > 0) return move => msg('ttt.reason.builds', {move, built, cut, name});
	if (cut > 0) return move => msg('ttt.reason.cuts', {move, cut, name});
	return move => msg('ttt.reason.asGood', {move});
}
