import {useState} from 'react';
import type {PartySnapshot, TableSnapshot} from '../../protocol/snapshot.js';

export interface ShownTable {
	readonly table: TableSnapshot;
	/** Whether this is a result or a score table that the party has already moved on from. */
	readonly isPast: boolean;
	/** Says that it has been read, so that the screen follows the party from here. */
	markRead(): void;
	/** Also puts a result away, for this member alone. */
	close(): void;
}

interface Pause {
	readonly code: string | undefined;
	readonly table: TableSnapshot;
	readonly state: 'unread' | 'read' | 'closed';
}

const isSame = (one: TableSnapshot, other: TableSnapshot | undefined): boolean =>
	one.number === other?.number && one.version === other.version;

/** The table to show, if any. Each player closes their own result or score table, however the others hurry. */
export function useShownTable(party: PartySnapshot | undefined): ShownTable | undefined {
	const [known, setPause] = useState<Pause>();
	const live = party?.table;
	let pause = party && known?.code === party.code ? known : undefined;
	const isCurrent = pause !== undefined && isSame(pause.table, live);
	// At one keyboard nobody else moves on, and a spectator has no key to press.
	const isHeld = pause?.state === 'unread' && party?.kind === 'shared' && Object.keys(pause.table.views).length > 0;
	if (!isCurrent && !isHeld) pause = undefined;
	if (
		party &&
		live &&
		(live.outcome || live.interval !== undefined) &&
		(!pause || isCurrent) &&
		pause?.table !== live
	) {
		pause = {code: party.code, table: live, state: pause?.state ?? 'unread'};
	}
	if (pause !== known) setPause(pause);

	const table = pause?.table ?? live;
	if (!table || pause?.state === 'closed') return undefined;
	const mark = (state: Pause['state']) => (): void => setPause(old => old && {...old, state});
	return {table, isPast: !isSame(table, live), markRead: mark('read'), close: mark('closed')};
}
