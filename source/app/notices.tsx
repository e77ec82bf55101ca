import {isDeepStrictEqual} from 'node:util';
import {type ReactNode, useEffect, useMemo, useState} from 'react';
import {positionOf} from '../client/table.js';
import {type Message, msg} from '../messages/message.js';
import type {FeedLine, Snapshot} from '../protocol/snapshot.js';
import {useTerminal} from '../terminal/context.js';
import {type Notices, NoticesContext} from '../widgets/page/surroundings.js';
import {useTranslate} from '../widgets/text/translation.js';

/** Long enough for someone who presses no key. */
const NEWS_MS = 10_000;

interface Said {
	readonly message: Message;
	/** It holds only for as long as the game stands as it did. */
	readonly position: unknown;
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
	const t = useTranslate();
	const {ring} = useTerminal();
	const [said, setSaid] = useState<Said>();
	const [read, setRead] = useState(0);
	const unread = (...kinds: FeedLine['kind'][]): FeedLine | undefined =>
		snapshot.feed.findLast(({id, kind}) => id > read && kinds.includes(kind));
	const [alert, note, nudge] = [
		unread('alert', 'nudge', 'operator'),
		unread('note', 'talk'),
		unread('nudge', 'operator'),
	];
	const newest = Math.max(read, alert?.id ?? 0, note?.id ?? 0);
	const notice = (isDeepStrictEqual(said?.position, placeIn(snapshot)) ? said?.message : undefined) ?? alert?.message;

	useEffect(() => {
		const timer = newest > read ? setTimeout(() => setRead(newest), NEWS_MS) : undefined;
		return () => clearTimeout(timer);
	}, [newest, read]);
	useEffect(() => {
		if (nudge) ring();
	}, [nudge, ring]);

	const notices = useMemo(
		(): Notices => ({
			notice: notice && t(notice),
			news:
				note &&
				t(note.speaker === undefined ? note.message : msg('talk.line', {name: note.speaker, text: note.message})),
			isTalk: note?.speaker !== undefined,
			say: message => setSaid({message, position: placeIn(current())}),
			dismiss() {
				if (newest > read) setRead(newest);
				if (said) setSaid(old => (old === said ? undefined : old));
			},
		}),
		[notice, note, newest, read, said, current, t],
	);
	return <NoticesContext value={notices}>{children}</NoticesContext>;
}

function placeIn({party}: Snapshot): unknown {
	return [party?.kind, party?.code, party?.table && positionOf(party.table)];
}
