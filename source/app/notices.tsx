import {type ReactNode, useEffect, useMemo, useState} from 'react';
import type {FeedLine, Snapshot} from '../protocol/snapshot.js';
import {useTerminal} from '../terminal/context.js';
import {type Notices, NoticesContext} from '../widgets/surroundings.js';

/** Long enough for someone who presses no key. */
const NEWS_MS = 10_000;

interface Said {
	readonly text: string;
	/** It holds only for as long as the game stands as it did. */
	readonly position: string;
}

/** Puts refusals, and the newest of what the member is told, on the status line of whatever page is up. */
export function NoticesProvider({
	snapshot,
	current,
	children,
}: {
	readonly snapshot: Snapshot;
	readonly current: () => Snapshot;
	readonly children: ReactNode;
}): ReactNode {
	const {ring} = useTerminal();
	const [said, setSaid] = useState<Said>();
	const [read, setRead] = useState(0);
	const unread = (...kinds: FeedLine['kind'][]): FeedLine | undefined =>
		snapshot.feed.findLast(({id, kind}) => id > read && kinds.includes(kind));
	const [alert, note, nudge] = [unread('alert', 'nudge'), unread('note', 'talk'), unread('nudge')];
	const newest = Math.max(read, alert?.id ?? 0, note?.id ?? 0);
	const notice = (said?.position === positionOf(snapshot) ? said.text : undefined) ?? alert?.text;

	useEffect(() => {
		const timer = newest > read ? setTimeout(() => setRead(newest), NEWS_MS) : undefined;
		return () => clearTimeout(timer);
	}, [newest, read]);
	useEffect(() => {
		if (nudge) ring();
	}, [nudge, ring]);

	const notices = useMemo(
		(): Notices => ({
			notice,
			news: note?.speaker === undefined ? note?.text : `${note.speaker}: ${note.text}`,
			isTalk: note?.speaker !== undefined,
			say: text => setSaid({text, position: positionOf(current())}),
			dismiss() {
				if (newest > read) setRead(newest);
				if (said) setSaid(old => (old === said ? undefined : old));
			},
		}),
		[notice, note, newest, read, said, current],
	);
	return <NoticesContext value={notices}>{children}</NoticesContext>;
}

function positionOf({party}: Snapshot): string {
	return `${party?.code} ${party?.table?.number} ${party?.table?.version}`;
}
