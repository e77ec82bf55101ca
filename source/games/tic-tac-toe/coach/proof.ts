import type {Work} from '../../../utils/slices.js';
import type {Threats} from '../bot/threats.js';
import {type Mark, opponentOf} from '../events.js';

/** `none` means only that no run of threats wins. There may still be a slower win. */
type Finding = 'proved' | 'none' | 'unknown';

/** A count, not a time, so that a review is the same on every machine. */
const MAX_POSITIONS = 2000;
const POSITIONS_PER_PAUSE = 20;

/** Whether the mark, if it were to move, would win by threats that must each be blocked. */
export function* winsByThreats(board: Threats, mark: Mark): Work<Finding> {
	const proof = new Proof(board, mark);
	return proof.finding(yield* proof.attacks());
}

/** Whether the opponent wins by threats once the mark has taken the cell. */
export function* losesAfter(board: Threats, mark: Mark, cell: number): Work<Finding> {
	if (board.wins(mark).includes(cell)) return 'none';
	board.put(mark, cell);
	const finding = yield* winsByThreats(board, opponentOf(mark));
	board.takeBack(mark, cell);
	return finding;
}

/** Whether every answer to the cell loses to threats. The cell itself need not be one. */
export function* winsAfter(board: Threats, mark: Mark, cell: number): Work<boolean> {
	return board.wins(mark).includes(cell) || (yield* new Proof(board, mark).attacksAt(cell));
}

/** Unlike the bot's search it leaves out no defence, so what it finds is certain. */
class Proof {
	readonly #board: Threats;
	readonly #attacker: Mark;
	readonly #defender: Mark;
	/** Results by position, since different orders of the same moves reach the same one. */
	readonly #known = new Map<string, boolean>();
	#positions = 0;

	constructor(board: Threats, attacker: Mark) {
		this.#board = board;
		this.#attacker = attacker;
		this.#defender = opponentOf(attacker);
	}

	finding(isWon: boolean): Finding {
		if (isWon) return 'proved';
		return this.#positions > MAX_POSITIONS ? 'unknown' : 'none';
	}

	*attacks(): Work<boolean> {
		const board = this.#board;
		if (board.wins(this.#attacker).length > 0) return true;
		const blocks = board.wins(this.#defender);
		if (blocks.length > 1) return false;
		const cells = blocks.length > 0 ? blocks : board.forcingCells(this.#attacker);
		if (cells.some(cell => board.threatsAfter(this.#attacker, cell) > 1)) return true;
		for (const cell of cells) if (yield* this.attacksAt(cell)) return true;
		return false;
	}

	*attacksAt(cell: number): Work<boolean> {
		if (++this.#positions > MAX_POSITIONS) return false;
		if (this.#positions % POSITIONS_PER_PAUSE === 0) yield;
		this.#board.put(this.#attacker, cell);
		const {key} = this.#board;
		const isWon = this.#known.get(key) ?? (yield* this.#hasNoDefence());
		this.#known.set(key, isWon);
		this.#board.takeBack(this.#attacker, cell);
		return isWon;
	}

	*#hasNoDefence(): Work<boolean> {
		const board = this.#board;
		if (board.wins(this.#defender).length > 0) return false;
		const blocks = board.wins(this.#attacker);
		if (blocks.length > 1) return true;
		// Where the attacker would go next is the likeliest defence, and one defence settles the question.
		const cells = blocks.length > 0 ? blocks : new Set([...board.forcingCells(this.#attacker), ...board.free]);
		for (const cell of cells) {
			board.put(this.#defender, cell);
			const isLost = yield* this.attacks();
			board.takeBack(this.#defender, cell);
			if (!isLost) return false;
		}
		return board.free.length > 0;
	}
}
