import {useEffect, useState} from 'react';
import {startTimer} from '../../core/clock.js';
import type {FeedLine} from '../../party/snapshot.js';

const SHOWN_MS = 6000;

/** By name, what each has said in the last few seconds. */
export function useSaid(feed: readonly FeedLine[]): ReadonlyMap<string | undefined, string> {
	const [, wake] = useState(0);
	const now = performance.now();
	const fresh = feed.filter(({time}) => time !== undefined && now - time < SHOWN_MS);
	const oldest = fresh[0]?.time;
	useEffect(() => {
		const timer =
			oldest === undefined
				? undefined
				: startTimer(() => wake(performance.now()), oldest + SHOWN_MS + 5 - performance.now());
		return () => clearTimeout(timer);
	}, [oldest]);
	return new Map(fresh.map(({speaker, text}) => [speaker, text]));
}
