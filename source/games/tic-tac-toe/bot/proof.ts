import type {Work} from '../../../utils/slices.js';
import {type Mark, opponentOf} from '../events.js';
import {Threat} from './shapes.js';
import type {Threats} from './threats.js';

/** A count, not a time, so that a review is the same on every machine. */
const MAX_POSITIONS = 6000;
const POSITIONS_PER_PAUSE = 200;

/**
 * A threat-space search: the attacker makes only fours and open threes, and the defender tries every answer. Unlike
 * the bot's search it leaves out no defence, so what it finds is certain.
 */
export class Proof {
	readonly #board: Threats;
	readonly #attacker: Mark;
	readonly #defender: Mark;
	/** Positions after an attack that have no defence. Different orders of the same moves reach the same one. */
	readonly #won = new Set<number>();
	/** Those that have one, with the most threes that were allowed. */
	readonly #held = new Map<number, number>();
	#positions = 0;

	constructor(board: Threats, attacker: Mark) {
		this.#board = board;
		this.#attacker = attacker;
		this.#defender = opponentOf(attacker);
	}

	/** If it has not, then finding no win means that there is none with so many threes. There may be a slower one. */
	get hasGivenUp(): boolean {
		return this.#positions > MAX_POSITIONS;
	}

	/** Where the attacker, to move, begins a win with any number of fours and as few threes as can be. */
	*winningCell(maxThrees: number): Work<number | undefined> {
		for (let threes = 0; threes <= maxThrees; threes++) {
			const cell = yield* this.#attack(threes);
			if (cell !== undefined) return cell;
		}
		return undefined;
	}

	/** Whether every answer to the cell loses. The cell itself need not be a threat. */
	*winsAfter(cell: number, maxThrees: number): Work<boolean> {
		if (this.#board.of(this.#attacker).threatAt(cell) === Threat.five) return true;
		this.#board.put(this.#attacker, cell);
		let isWon = false;
		for (let threes = 0; threes <= maxThrees && !isWon; threes++) isWon = yield* this.#hasNoDefence(threes, true);
		this.#board.takeBack(this.#attacker, cell);
		return isWon;
	}

	*#attack(threes: number): Work<number | undefined> {
		const board = this.#board;
		const own = board.of(this.#attacker);
		const [win] = board.wins(this.#attacker);
		if (win !== undefined) return win;
		const blocks = board.wins(this.#defender);
		if (blocks.length > 1) return undefined;
		const cells = blocks.length > 0 ? blocks : own.cellsWith(threes > 0 ? Threat.three : Threat.four);
		const fork = cells.find(cell => own.threatAt(cell) === Threat.fork);
		if (fork !== undefined) return fork;

		for (const cell of cells.sort((one, other) => own.worthAt(other) - own.worthAt(one))) {
			if (++this.#positions > MAX_POSITIONS) return undefined;
			if (this.#positions % POSITIONS_PER_PAUSE === 0) yield;
			const left = blocks.length > 0 || own.threatAt(cell) >= Threat.four ? threes : threes - 1;
			board.put(this.#attacker, cell);
			const isWon = yield* this.#hasNoKnownDefence(left);
			board.takeBack(this.#attacker, cell);
			if (isWon) return cell;
		}
		return undefined;
	}

	*#hasNoKnownDefence(threes: number): Work<boolean> {
		const {key} = this.#board;
		if (!this.#won.has(key) && (this.#held.get(key) ?? -1) < threes) {
			if (yield* this.#hasNoDefence(threes, false)) this.#won.add(key);
			else this.#held.set(key, threes);
		}
		return this.#won.has(key);
	}

	*#hasNoDefence(threes: number, mayBeQuiet: boolean): Work<boolean> {
		const board = this.#board;
		if (board.wins(this.#defender).length > 0) return false;
		const cells = this.#answers(mayBeQuiet);
		for (const cell of cells) {
			board.put(this.#defender, cell);
			const isLost = (yield* this.#attack(threes)) !== undefined;
			board.takeBack(this.#defender, cell);
			if (!isLost) return false;
		}
		return cells.length > 0;
	}

	/** The likeliest defence comes first, since one settles the question. There are none where the attack has ended. */
	#answers(mayBeQuiet: boolean): number[] {
		const board = this.#board;
		const attack = board.of(this.#attacker);
		if (attack.count(Threat.five) > 0) return board.wins(this.#attacker);
		const isForced = attack.count(Threat.fork) > 0;
		const cells = isForced ? board.answersToFork(this.#defender) : mayBeQuiet ? board.free : [];
		return cells.sort((one, other) => attack.worthAt(other) - attack.worthAt(one));
	}
}
