import {fail} from '../../core/errors.js';
import {type Message, msg} from '../../messages/message.js';
import type {UltimateEvent} from './events.js';
import {
	ALL,
	boardOf,
	cellAt,
	cornersOf,
	hasLine,
	letteredCell,
	membersOf,
	moveOf,
	placeName,
	placeOf,
	pointOf,
} from './places.js';

const ANYWHERE = -1;

/**
 * Nine small boards make a large one. The cell that is marked sends the opponent to the board in the same position,
 * or, if that is won or full, to any open board. Three won boards in a line win. Seats are 0 for x and 1 for o.
 * Everything is a set of bits, since the bots play thousands of games with this class for each move.
 */
export class Ultimate {
	/** At `9 * seat + board`, the places that the seat has marked. */
	readonly #marks = new Uint16Array(18);
	/** By seat, the boards that it has won. */
	readonly #won = new Uint16Array(2);
	#closed = 0;
	#due = ANYWHERE;
	#turn = 0;
	#result: number | 'draw' | undefined;
	#last: number | undefined;

	get turn(): number {
		return this.#turn;
	}

	/** The seat that won, or a draw; `undefined` until the game is over. */
	get result(): number | 'draw' | undefined {
		return this.#result;
	}

	/** The cell that was marked last. */
	get last(): number | undefined {
		return this.#last;
	}

	/** The board that the seat to move was sent to; `undefined` if it has the choice. */
	get due(): number | undefined {
		return this.#due === ANYWHERE ? undefined : this.#due;
	}

	/** The set of boards that can be played in now. */
	get playable(): number {
		if (this.#result !== undefined) return 0;
		return this.#due === ANYWHERE ? this.open : 1 << this.#due;
	}

	/** The set of boards that are neither won nor full. */
	get open(): number {
		return ALL & ~this.#closed;
	}

	wonBy(seat: number): number {
		return this.#won[seat] as number;
	}

	marksOf(seat: number, board: number): number {
		return this.#marks[9 * seat + board] as number;
	}

	freeIn(board: number): number {
		return ALL & ~(this.marksOf(0, board) | this.marksOf(1, board));
	}

	moves(): number[] {
		return (membersOf[this.playable] ?? []).flatMap(board =>
			(membersOf[this.freeIn(board)] ?? []).map(place => 9 * board + place),
		);
	}

	/** Why a cell cannot be marked now, if so. */
	whyNot(cell: number): Message | undefined {
		const board = boardOf(cell);
		if (this.#result !== undefined) return msg('game.isOver');
		if (this.#due !== ANYWHERE && board !== this.#due)
			return msg('ultimate.refusal.wrongBoard', {place: placeName(this.#due), ...cornersOf(this.#due)});
		if (this.#closed & (1 << board)) return msg('ultimate.refusal.closed', {place: placeName(board)});
		return this.freeIn(board) & (1 << placeOf(cell))
			? undefined
			: msg('ultimate.refusal.occupied', {cell: letteredCell(cell)});
	}

	/** Marks a cell that `whyNot` allows. What happens is added to `events`, which a search leaves out. */
	play(cell: number, events?: UltimateEvent[]): void {
		const seat = this.#turn;
		const board = boardOf(cell);
		const place = placeOf(cell);
		this.#mark(seat, cell);
		events?.push({type: 'marked', seat, ...pointOf(cell)});
		const winner = hasLine(this.marksOf(seat, board)) ? seat : undefined;
		if (winner !== undefined || this.freeIn(board) === 0) {
			this.#close(board, winner);
			events?.push({type: 'boardClosed', board, seat: winner});
		}
		const hasWon = hasLine(this.wonBy(seat));
		if (hasWon || this.#closed === ALL) {
			this.#result = hasWon ? seat : 'draw';
			events?.push({type: 'ended', seat: hasWon ? seat : undefined});
		} else {
			this.#turn = 1 - seat;
			this.#due = this.#closed & (1 << place) ? ANYWHERE : place;
			events?.push({type: 'sent', seat: this.#turn, board: this.due});
		}
	}

	/** Replays an event from `play`, consulting no rule. One that cannot have happened throws `IllegalArgumentException`. */
	apply(event: UltimateEvent): void {
		switch (event.type) {
			case 'marked': {
				const cell = cellAt(event.x, event.y);
				if (!(this.freeIn(boardOf(cell)) & (1 << placeOf(cell))))
					fail(msg('ultimate.damage.markedTwice', {cell: moveOf(cell)}));
				if (event.seat !== this.#turn) fail(msg('ultimate.damage.outOfTurn', {cell: moveOf(cell)}));
				this.#mark(event.seat, cell);
				break;
			}
			case 'boardClosed':
				if (this.#closed & (1 << event.board)) fail(msg('ultimate.damage.closedTwice', {board: event.board}));
				this.#close(event.board, event.seat);
				break;
			case 'sent':
				this.#turn = event.seat;
				this.#due = event.board ?? ANYWHERE;
				break;
			case 'ended':
				this.#result = event.seat ?? 'draw';
		}
	}

	/** Takes another's position, in place. */
	copy(other: Ultimate): this {
		this.#marks.set(other.#marks);
		this.#won.set(other.#won);
		this.#closed = other.#closed;
		this.#due = other.#due;
		this.#turn = other.#turn;
		this.#result = other.#result;
		this.#last = other.#last;
		return this;
	}

	clone(): Ultimate {
		return new Ultimate().copy(this);
	}

	/** A copy in which the cell has been marked. */
	after(cell: number): Ultimate {
		const next = this.clone();
		next.play(cell);
		return next;
	}

	#mark(seat: number, cell: number): void {
		this.#marks[9 * seat + boardOf(cell)] = this.marksOf(seat, boardOf(cell)) | (1 << placeOf(cell));
		this.#last = cell;
	}

	#close(board: number, winner: number | undefined): void {
		this.#closed |= 1 << board;
		if (winner !== undefined) this.#won[winner] = this.wonBy(winner) | (1 << board);
	}
}
