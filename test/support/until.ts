import {setImmediate, setTimeout} from 'node:timers/promises';

/** Enough for a machine that is very busy. A smaller one makes failing tests quicker to work on. */
const WAIT_MS = Number(process.env.WAIT_MS ?? 30_000);

/** Waits for a condition, and returns its value. `describe` says what there was to see if it never held. */
export async function until(condition, describe = () => '') {
	const deadline = Date.now() + WAIT_MS;
	for (let tries = 0; ; tries++) {
		const value = await condition();
		if (value) return value;
		if (Date.now() > deadline) throw new Error(`Gave up waiting for ${condition}\n${describe()}`);
		// Less and less often, so that a long wait leaves the cores to other tests.
		await (tries < 3 ? setImmediate() : setTimeout(Math.min(tries - 1, 20)));
	}
}
