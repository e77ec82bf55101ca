import {useEffect, useState} from 'react';

/** Counts down, waking once for each second shown and not at all without a deadline. */
export function useSecondsUntil(deadline: number | undefined): number | undefined {
	const [, wake] = useState(0);
	const left = deadline === undefined ? undefined : Math.max(0, deadline - performance.now());
	useEffect(() => {
		const timer = left ? setTimeout(() => wake(performance.now()), (left % 1000) + 1) : undefined;
		return () => clearTimeout(timer);
	}, [left]);
	return left === undefined ? undefined : Math.ceil(left / 1000);
}
