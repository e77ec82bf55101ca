import {systemClock} from '../../source/utils/clock.js';
/** For the key guard, in tests that are not about it: every wait is over at once. */
export const impatientClock = {...systemClock, after: (_milliseconds, action) => systemClock.after(0, action)};
