import type {Table} from '../table/table.js';

/** Gives each person's move a time limit. When it runs out, a bot makes that one move. */
export class TurnClock {
	readonly #table: Table;
	readonly #limitMs: number;
	readonly #onTimeUp: (seat: number) => void;
	readonly #onError: (error: unknown) => void;
	#timer: NodeJS.Timeout | undefined;
	#running: {readonly version: number; readonly deadline: number} | undefined;

	constructor(table: Table, seconds: number, onTimeUp: (seat: number) => void, onError: (error: unknown) => void) {
		this.#table = table;
		this.#limitMs = seconds * 1000;
		this.#onTimeUp = onTimeUp;
		this.#onError = onError;
	}

	/** When the time runs out, if it is running. */
	get deadline(): number | undefined {
		return this.#running?.deadline;
	}

	/** Call whenever the table changes, and when it pauses or goes on. */
	update(isPlaying: boolean): void {
		const {log, version, heldMove} = this.#table;
		const {turn} = log.standing;
		const isDue =
			isPlaying && this.#limitMs > 0 && turn !== undefined && (!this.#table.botAt(turn) || heldMove !== undefined);
		if (isDue && this.#running?.version === version) return;
		clearTimeout(this.#timer);
		this.#running = isDue ? {version, deadline: Date.now() + this.#limitMs} : undefined;
		if (isDue) this.#timer = setTimeout(() => this.#moveFor(turn).catch(this.#onError), this.#limitMs);
	}

	async #moveFor(seat: number): Promise<void> {
		const table = this.#table;
		const move = await table.advise(seat, 'normal');
		if (move === undefined) return;
		table.move(seat, move, table.version);
		if (!table.botAt(seat)) this.#onTimeUp(seat);
	}
}
