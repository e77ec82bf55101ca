import type {Clock} from '../core/clock.js';

export interface Alarm {
	readonly name: string;
	/** What it is timing. It starts afresh when this changes. */
	readonly occasion?: string;
	readonly milliseconds: number;
	ring(): void;
}

interface Running {
	readonly occasion: string | undefined;
	readonly deadline: number;
	readonly cancel: () => void;
	hasRung: boolean;
}

/** A party's timers. It says which ought to be running, so that none is ever forgotten or left behind. */
export class Alarms {
	readonly #clock: Clock;
	readonly #running = new Map<string, Running>();

	constructor(clock: Clock) {
		this.#clock = clock;
	}

	/** Starts those that are new, and cancels those that are no longer listed. */
	keep(wanted: readonly Alarm[]): void {
		for (const [name, {occasion}] of this.#running) {
			if (!wanted.some(alarm => alarm.name === name && alarm.occasion === occasion)) this.reset(name);
		}
		for (const alarm of wanted) if (!this.#running.has(alarm.name)) this.#start(alarm);
	}

	/** Has the next `keep` start it afresh. */
	reset(name: string): void {
		this.#running.get(name)?.cancel();
		this.#running.delete(name);
	}

	/** When it will ring, if it has yet to. */
	deadlineOf(name: string): number | undefined {
		const running = this.#running.get(name);
		return running?.hasRung ? undefined : running?.deadline;
	}

	hasRung(name: string): boolean {
		return this.#running.get(name)?.hasRung ?? false;
	}

	#start({name, occasion, milliseconds, ring}: Alarm): void {
		const cancel = this.#clock.after(milliseconds, () => {
			running.hasRung = true;
			ring();
		});
		const running: Running = {occasion, deadline: this.#clock.now() + milliseconds, cancel, hasRung: false};
		this.#running.set(name, running);
	}
}
