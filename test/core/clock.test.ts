import {expect, onTestFinished, test, vi} from 'vitest';
import {Guard} from '../../source/terminal/input/guard.js';
import {systemClock} from '../../source/utils/clock.js';

test('a time that has passed is never given to Node as a negative delay, of which newer versions warn on the screen', () => {
	const timers = vi.spyOn(globalThis, 'setTimeout');
	const now = vi.spyOn(performance, 'now').mockReturnValueOnce(0).mockReturnValue(5000);
	onTestFinished(() => [timers, now].forEach(spy => void spy.mockRestore()));
	const guard = new Guard(systemClock);
	guard.raise();
	guard.close();
	systemClock.after(-20, () => {})();
	expect(timers.mock.calls.map(([, delay]) => delay)).toEqual([0, 0]);
});
