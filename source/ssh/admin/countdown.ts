import type {Clock} from '../../utils/clock.js';

const MINUTE = 60_000;

/** The minutes before the end at which the warning is given again. */
const REMINDERS = [15, 5, 1];

/** The time until a server stops. */
export class Countdown {
	readonly #clock: Clock;
	readonly #end: number;
	readonly #timers: readonly (() => void)[];

	constructor(clock: Clock, minutes: number, onReminder: () => void, onEnd: () => void) {
		this.#clock = clock;
		this.#end = clock.now() + minutes * MINUTE;
		this.#timers = [
			...REMINDERS.filter(left => left < minutes).map(left => clock.after((minutes - left) * MINUTE, onReminder)),
			clock.after(minutes * MINUTE, onEnd),
		];
	}

	get secondsLeft(): number {
		return Math.max(0, Math.round((this.#end - this.#clock.now()) / 1000));
	}

	cancel(): void {
		for (const cancel of this.#timers) cancel();
	}
}
