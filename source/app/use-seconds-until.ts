import {useEffect, useState} from 'react';
import {timeUnits, unitForCountdown} from '../messages/times.js';

/** Counts down. It wakes only when what `showCountdown` shows would change, and not at all without a deadline. */
export function useSecondsUntil(deadline: number | undefined): number | undefined {
	const [, wake] = useState(0);
	const left = deadline === undefined ? undefined : Math.max(0, deadline - performance.now());
	const step = timeUnits[unitForCountdown((left ?? 0) / 1000)];
	useEffect(() => {
		const timer = left ? setTimeout(() => wake(performance.now()), (left % (1000 * step)) + 1) : undefined;
		return () => clearTimeout(timer);
	}, [left, step]);
	return left === undefined ? undefined : Math.ceil(left / 1000 / step) * step;
}
