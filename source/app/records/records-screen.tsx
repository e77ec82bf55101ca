import {type ReactNode, useEffect, useState} from 'react';
import {SaveError} from '../../core/errors.js';
import type {Home} from '../../home/home.js';
import {NO_RECORDS} from '../../records/wording.js';
import type {Records} from '../../storage/games/records.js';
import {inSlices} from '../../utils/slices.js';
import {counted} from '../../utils/text.js';
import type {Binding} from '../../widgets/keys/bindings.js';
import {MenuPage} from '../../widgets/menu/menu-page.js';
import {Reader} from '../../widgets/reader.js';
import {useScreens} from '../../widgets/screens.js';
import {RankingsPage} from './rankings-page.js';

const TITLE = 'Records';
const whyKey: Binding = {keys: ['w'], label: 'w', help: 'Say why a saved game is left out.', rank: 1};

interface Reading {
	readonly percent?: number;
	readonly records?: Records;
	readonly error?: unknown;
}

export function RecordsScreen({home}: {readonly home: Home}): ReactNode {
	const screens = useScreens();
	const {percent = 0, records, error} = useRecords(home);
	if (error && !(error instanceof SaveError)) throw error;
	const {rankings = [], problems = []} = records ?? {};
	const notice = problems.length > 0 ? `Left out: ${counted(problems.length, 'damaged game')}.` : undefined;
	const explain = (): void =>
		screens.push(<Reader title={TITLE} sections={[{heading: 'Left out of the records', paragraphs: problems}]} />);
	const actions = notice ? [{binding: whyKey, hint: 'why', run: explain}] : [];
	if (rankings.length > 0) {
		const people = rankings[0]?.rows.length ?? 0;
		return (
			<RankingsPage
				title={TITLE}
				details={[counted(people, 'player')]}
				rankings={rankings}
				news={notice}
				actions={actions}
			/>
		);
	}
	const waiting = error instanceof SaveError ? error.message : `Reading the saved games: ${percent}%`;
	return (
		<MenuPage
			title={TITLE}
			heading={records ? NO_RECORDS : waiting}
			items={[{label: 'Back', choose: screens.pop}]}
			notice={notice}
			actions={actions}
			onBack={screens.pop}
		/>
	);
}

/** Reads a little at a time, so that keys work meanwhile. */
function useRecords(home: Home): Reading {
	const [reading, setReading] = useState<Reading>({});
	useEffect(() => {
		const stop = new AbortController();
		let shown = 0;
		const onProgress = (done: number, total: number): void => {
			const percent = 10 * Math.floor((10 * done) / total);
			if (percent > shown) setReading({percent});
			shown = percent;
		};
		inSlices(home.records(onProgress), stop.signal).then(
			records => setReading({records}),
			(error: unknown) => stop.signal.aborted || setReading({error}),
		);
		return () => stop.abort();
	}, [home]);
	return reading;
}
