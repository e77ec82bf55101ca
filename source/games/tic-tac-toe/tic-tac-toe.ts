import {cellPiece, refuseOffBoard} from '../../core/cells.js';
import {fail, IllegalArgumentException} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import {chunks, itemAt} from '../../utils/lists.js';
import {quoted} from '../../utils/text.js';
import {type Cell, type Mark, opponentOf, type TicTacToeEvent} from './events.js';
import {type Line, linesOf, type WinningLines} from './lines.js';
import {ticTacToeRuleBook} from './rule-book.js';

interface TicTacToeOptions {
	/** 3 to 15. */
	readonly size?: number;
	/** 3 to 5, and at most the size. The default is 3 on size 3, 4 on sizes 4 to 6, and 5 above. */
	readonly line?: number;
	/** Whether a run that is longer than the line does not win. The default is that it does. */
	readonly exact?: boolean;
}

/**
 * Two players mark free cells in turn, x first. A line across, down or diagonally wins, and a full board without
 * one is a draw. `x` is the column and `y` the row, from 0 at the top left.
 */
export class TicTacToe {
	readonly #size: number;
	readonly #line: number;
	readonly #exact: boolean;
	readonly #lines: WinningLines;
	#cells: Cell[];
	#currentPlayer: Mark = 'x';
	#events: TicTacToeEvent[] = [];

	constructor(options: TicTacToeOptions = {}) {
		const {size, line, exact} = ticTacToeRuleBook.resolve(options as Record<string, unknown>, 2);
		this.#size = size;
		this.#line = line;
		this.#exact = exact;
		this.#lines = linesOf(size, line);
		this.#cells = new Array<Cell>(size * size).fill(' ');
	}

	get size(): number {
		return this.#size;
	}

	get line(): number {
		return this.#line;
	}

	get exact(): boolean {
		return this.#exact;
	}

	clone(): TicTacToe {
		const clone = new TicTacToe({size: this.#size, line: this.#line, exact: this.#exact});
		clone.#cells = [...this.#cells];
		clone.#currentPlayer = this.#currentPlayer;
		clone.#events = [...this.#events];
		return clone;
	}

	indexAt(x: number, y: number): number {
		const isOnBoard = (position: number): boolean =>
			Number.isInteger(position) && position >= 0 && position < this.#size;
		if (isOnBoard(x) && isOnBoard(y)) return x + this.#size * y;
		refuseOffBoard(`${x} ${y}`, this.#size);
	}

	getCell(x: number, y: number): Cell {
		return itemAt(this.#cells, this.indexAt(x, y));
	}

	isOccupied(x: number, y: number): boolean {
		return this.getCell(x, y) !== ' ';
	}

	/** Marks a free cell, without changing the turn. Returns false for an occupied one, which keeps its mark. */
	setCell(mark: Mark, x: number, y: number): boolean {
		checkMark(mark);
		if (this.isOccupied(x, y)) return false;
		this.apply({type: 'marked', mark, x, y});
		return true;
	}

	getCurrentPlayer(): Mark {
		return this.#currentPlayer;
	}

	/** Marks the cell and passes the turn. On an occupied cell, or once the game is finished, nothing changes. */
	play(x: number, y: number): void {
		if (this.isOccupied(x, y) || this.isFinished()) return;
		const mark = this.#currentPlayer;
		this.setCell(mark, x, y);
		this.apply({type: 'turnPassed', mark: opponentOf(mark)});
		const lines = this.#lines.all.filter(line => this.#wins(mark, line));
		if (lines.length > 0) this.apply({type: 'won', mark, cells: [...new Set(lines.flatMap(({cells}) => cells))]});
		else if (this.#isFull()) this.apply({type: 'tied'});
	}

	isWinner(mark: Mark): boolean {
		checkMark(mark);
		return this.#lines.all.some(line => this.#wins(mark, line));
	}

	hasWinner(): boolean {
		return this.isWinner('x') || this.isWinner('o');
	}

	isFinished(): boolean {
		return this.hasWinner() || this.#isFull();
	}

	toString(): string {
		const rows = chunks(this.#cells, this.#size).map(row => row.map(cell => ` ${cell} `).join('|'));
		return rows.join(`\n${'-'.repeat(4 * this.#size - 1)}\n`);
	}

	/** @internal Row by row. */
	get cells(): readonly Cell[] {
		return this.#cells;
	}

	/** @internal All that has happened, oldest first. */
	get events(): readonly TicTacToeEvent[] {
		return this.#events;
	}

	/** @internal The one way in which the board changes, in live play and in a replay alike. It reads no rule. */
	apply(event: TicTacToeEvent): void {
		if (event.type === 'marked') {
			if (this.isOccupied(event.x, event.y)) fail(takenReason(this, event.x, event.y));
			this.#cells[this.indexAt(event.x, event.y)] = event.mark;
		} else if (event.type === 'turnPassed') {
			this.#currentPlayer = event.mark;
		} else if (event.type === 'won' && !this.#holds(event.mark, event.cells)) {
			fail(msg('ttt.damage.falseLine', {mark: event.mark}));
		}
		this.#events.push(event);
	}

	#wins(mark: Mark, {cells, beyond}: Line): boolean {
		return this.#holds(mark, cells) && !(this.#exact && beyond.some(index => this.#cells[index] === mark));
	}

	#holds(mark: Mark, cells: readonly number[]): boolean {
		return cells.every(index => this.#cells[index] === mark);
	}

	#isFull(): boolean {
		return !this.#cells.includes(' ');
	}
}

function checkMark(mark: Mark): void {
	if (mark !== 'x' && mark !== 'o') throw new IllegalArgumentException(`A mark is x or o, not ${quoted(mark)}.`);
}

/** @internal */
export function takenReason(board: TicTacToe, x: number, y: number): Message {
	return msg('ttt.refusal.occupied', {cell: cellPiece(`${x} ${y}`), mark: board.getCell(x, y)});
}
