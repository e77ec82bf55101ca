import type {Clock} from '../../utils/clock.js';

export interface Alarm {
	readonly name: string;
	/** The timer starts afresh when this changes. */
	readonly restartKey?: string;
	readonly milliseconds: number;
	ring(): void;
}

interface Running {
	readonly alarm: Alarm;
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
		for (const [name, running] of this.#running) {
			if (!wanted.some(alarm => alarm.name === name && alarm.restartKey === running.alarm.restartKey)) this.#stop(name);
		}
		for (const alarm of wanted) if (!this.#running.has(alarm.name)) this.#start(alarm);
	}

	/** Starts it afresh, if it is running or has rung. */
	restart(name: string): void {
		const alarm = this.#running.get(name)?.alarm;
		this.#stop(name);
		if (alarm) this.#start(alarm);
	}

	/** When it will ring, if it has yet to. */
	deadlineOf(name: string): number | undefined {
		const running = this.#running.get(name);
		return running?.hasRung ? undefined : running?.deadline;
	}

	hasRung(name: string): boolean {
		return this.#running.get(name)?.hasRung ?? false;
	}

	#stop(name: string): void {
		this.#running.get(name)?.cancel();
		this.#running.delete(name);
	}

	#start(alarm: Alarm): void {
		const {name, milliseconds, ring} = alarm;
		const cancel = this.#clock.after(milliseconds, () => {
			running.hasRung = true;
			ring();
		});
		const running: Running = {alarm, deadline: this.#clock.now() + milliseconds, cancel, hasRung: false};
		this.#running.set(name, running);
	}
}
