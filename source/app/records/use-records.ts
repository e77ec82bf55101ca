import {useEffect, useState} from 'react';
import type {Home} from '../../home/home.js';
import type {Records} from '../../storage/games/records.js';
import {inSlices} from '../../utils/slices.js';
import {useIsShown} from '../../widgets/page/layer.js';

interface Reading {
	readonly percent?: number;
	readonly records?: Records;
	readonly error?: unknown;
}

/** Reads a little at a time, so that keys work meanwhile, and afresh whenever its screen comes back into view. */
export function useRecords(home: Home): Reading {
	const [reading, setReading] = useState<Reading>({});
	const isShown = useIsShown();
	useEffect(() => {
		if (!isShown) return undefined;
		const stop = new AbortController();
		let shown = 0;
		const onProgress = (done: number, total: number): void => {
			const percent = 10 * Math.floor((10 * done) / total);
			if (percent > shown) setReading(before => (before.records ? before : {percent}));
			shown = percent;
		};
		inSlices(home.records(onProgress), stop.signal).then(
			records => setReading({records}),
			(error: unknown) => stop.signal.aborted || setReading({error}),
		);
		return () => stop.abort();
	}, [home, isShown]);
	return reading;
}
