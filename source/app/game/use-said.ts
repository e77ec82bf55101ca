import {useEffect, useState} from 'react';
import type {FeedLine} from '../../protocol/snapshot.js';
import {startTimer} from '../../utils/clock.js';
import {useTranslate} from '../../widgets/text/translation.js';

const SHOWN_MS = 6000;

/** By name, what each has said in the last few seconds. */
export function useSaid(feed: readonly FeedLine[]): ReadonlyMap<string | undefined, string> {
	const t = useTranslate();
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
	return new Map(fresh.map(({speaker, message}) => [speaker, t(message)]));
}
